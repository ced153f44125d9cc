/* Each node keeps retraining itself (recursion!) and then answers the test. */
import java.math.BigDecimal;
import java.util.Arrays;

class NeuralNet
{
    final BigDecimal STEP = new BigDecimal("0.1");
    final BigDecimal LIMIT = new BigDecimal("0.5");

    int output(BigDecimal w[], int x[])
    {
        BigDecimal sum = BigDecimal.ZERO;
        for (int i = 0; i < 4; i++)
            if (x[i] == 1) sum = sum.add(w[i]);
        return sum.compareTo(LIMIT) < 0 ? 0 : 1;
    }

    void learn(BigDecimal w[], int x[], int goal)
    {
        if (output(w, x) == goal) return;
        for (int i = 0; i < 4; i++)
            if (x[i] == 1) w[i] = goal == 1 ? w[i].add(STEP) : w[i].subtract(STEP);
        learn(w, x, goal);
    }

    public int[] testTraining(int in[], int out[], int testIn[])
    {
        for (int node = 0; node < 4; node++)
        {
            BigDecimal w[] = new BigDecimal[4];
            Arrays.fill(w, new BigDecimal("0.25"));
            learn(w, in, out[node]);
            out[node] = output(w, testIn); // reuse the array
        }
        return out;
    }
}
