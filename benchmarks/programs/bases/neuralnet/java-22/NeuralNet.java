import java.util.ArrayList;

class Node
{
    private double[] w = {0.25, 0.25, 0.25, 0.25};

    public int fire(int[] x)
    {
        double s = 0.0;
        for (int k = 0; k < x.length; k++)
            s = s + x[k] * w[k];
        if (s >= 0.5)
            return 1;
        return 0;
    }

    public void adjust(int[] x, double amount)
    {
        for (int k = 0; k < w.length; k++)
        {
            if (x[k] == 1)
                w[k] = w[k] + amount;
        }
    }
}

public class NeuralNet
{
    private ArrayList<Node> nodes = new ArrayList<Node>();

    private boolean allZero(int[] x)
    {
        for (int v : x)
        {
            if (v == 1)
                return false;
        }
        return true;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn)
    {
        nodes.clear();
        for (int j = 0; j < 4; j++)
            nodes.add(new Node());

        if (!allZero(in))
        {
            for (int j = 0; j < nodes.size(); j++)
            {
                Node n = nodes.get(j);
                while (n.fire(in) != out[j])
                {
                    if (out[j] == 1)
                        n.adjust(in, 0.1);
                    else
                        n.adjust(in, -0.1);
                }
            }
        }

        int[] result = new int[4];
        for (int j = 0; j < nodes.size(); j++)
            result[j] = nodes.get(j).fire(testIn);
        return result;
    }
}
