import java.util.*;

public class NeuralNet
{
    static final float THRESHOLD = 0.5f, DELTA = 0.1f;

    static class Neuron
    {
        float[] weights = {0.25f, 0.25f, 0.25f, 0.25f};

        boolean isOn(int[] signal)
        {
            float level = 0;
            for (int k = 0; k < signal.length; k++)
                if (signal[k] == 1)
                    level += weights[k];
            return level > THRESHOLD;
        }

        void learn(int[] signal, boolean wanted)
        {
            while (isOn(signal) != wanted)
                for (int k = 0; k < signal.length; k++)
                    weights[k] += signal[k] * (wanted ? DELTA : -DELTA);
        }
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn)
    {
        int[] result = new int[4];
        for (int k = 0; k < 4; k++)
        {
            Neuron cell = new Neuron();
            if (!Arrays.equals(in, new int[4]))
                cell.learn(in, out[k] == 1);
            result[k] = cell.isOn(testIn) ? 1 : 0;
        }
        return result;
    }
}
