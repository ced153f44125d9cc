public class NeuralNet
{
    // all amounts are kept in hundredths
    static final int START = 25;
    static final int LIMIT = 50;
    static final int STEP = 10;

    static int output(int[] x, int[] wt)
    {
        int s = x[0] * wt[0] + x[1] * wt[1] + x[2] * wt[2] + x[3] * wt[3];
        if (s < LIMIT)
        {
            return 0;
        }
        return 1;
    }

    static int[] learn(int[] x, int goal)
    {
        int[] wt = {START, START, START, START};
        if (x[0] == 0 && x[1] == 0 && x[2] == 0 && x[3] == 0)
        {
            return wt;
        }
        while (output(x, wt) != goal)
        {
            int error = goal - output(x, wt);
            for (int p = 0; p < 4; p++)
            {
                wt[p] = wt[p] + STEP * error * x[p];
            }
        }
        return wt;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn)
    {
        int[] ans = new int[4];
        for (int node = 0; node < 4; node++)
        {
            int[] learned = learn(in, out[node]);
            ans[node] = output(testIn, learned);
        }
        return ans;
    }
}
