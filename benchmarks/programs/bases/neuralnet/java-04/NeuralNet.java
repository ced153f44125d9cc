import java.util.Arrays;

public class NeuralNet
{
    // weights are kept in hundredths
    private int[][] table = new int[4][4];

    public int[] testTraining(int[] in, int[] out, int[] testIn)
    {
        for (int[] row : table)
        {
            Arrays.fill(row, 25);
        }
        int[] zeros = {0, 0, 0, 0};
        if (!Arrays.equals(in, zeros))
        {
            int[] current = run(in);
            while (!Arrays.equals(current, out))
            {
                adjust(in, out, current);
                current = run(in);
            }
        }
        return run(testIn);
    }

    private void adjust(int[] input, int[] goal, int[] actual)
    {
        for (int a = 0; a < 4; a++)
        {
            int error = goal[a] - actual[a];
            for (int b = 0; b < 4; b++)
            {
                table[a][b] += 10 * error * input[b];
            }
        }
    }

    private int[] run(int[] v)
    {
        int[] outputs = new int[4];
        for (int a = 0; a < 4; a++)
        {
            int[] r = table[a];
            int s = v[0] * r[0] + v[1] * r[1] + v[2] * r[2] + v[3] * r[3];
            outputs[a] = (s < 50) ? 0 : 1;
        }
        return outputs;
    }
}
