import java.util.ArrayList;
import java.util.Arrays;

public class NeuralNet
{
    public int[] testTraining(int[] in, int[] out, int[] testIn)
    {
        ArrayList<Node> nodes = new ArrayList<Node>();
        for (int n = 0; n < 4; n++)
            nodes.add(new Node());

        int[] zeros = {0, 0, 0, 0};
        if (!Arrays.equals(in, zeros))
        {
            for (int n = 0; n < nodes.size(); n++)
                nodes.get(n).learn(in, out[n]);
        }

        int[] result = new int[4];
        for (int n = 0; n < nodes.size(); n++)
            result[n] = nodes.get(n).fire(testIn);
        return result;
    }
}

class Node
{
    private double[] weights;

    public Node()
    {
        weights = new double[4];
        Arrays.fill(weights, 0.25);
    }

    public int fire(int[] signal)
    {
        double activation = 0.0;
        for (int k = 0; k < signal.length; k++)
            activation = activation + signal[k] * weights[k];
        return activation < 0.5 ? 0 : 1;
    }

    public void learn(int[] signal, int wanted)
    {
        while (fire(signal) != wanted)
        {
            if (wanted == 1)
                nudge(signal, 0.10);
            else
                nudge(signal, -0.10);
        }
    }

    private void nudge(int[] signal, double amount)
    {
        for (int k = 0; k < weights.length; k++)
        {
            if (signal[k] == 1)
                weights[k] += amount;
        }
    }
}
