import java.util.Arrays;

public class NeuralNet {
    static class Neuron {
        private float[] weights = {0.25f, 0.25f, 0.25f, 0.25f};

        int fire(int[] signal) {
            float x = 0f;
            for (int k = 0; k < signal.length; k++)
                x += signal[k] * weights[k];
            return x >= 0.5f ? 1 : 0;
        }

        void nudge(int[] signal, float amount) {
            for (int k = 0; k < signal.length; k++)
                if (signal[k] == 1)
                    weights[k] += amount;
        }
    }

    private Neuron[] layer = new Neuron[4];

    private int[] respond(int[] signal) {
        int[] answer = new int[4];
        for (int k = 0; k < layer.length; k++)
            answer[k] = layer[k].fire(signal);
        return answer;
    }

    private boolean blank(int[] values) {
        for (int v : values) {
            if (v != 0)
                return false;
        }
        return true;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        for (int k = 0; k < layer.length; k++)
            layer[k] = new Neuron();

        if (blank(in))
            return respond(testIn);

        int[] current = respond(in);
        while (!Arrays.equals(current, out)) {
            for (int k = 0; k < layer.length; k++) {
                if (current[k] < out[k])
                    layer[k].nudge(in, 0.1f);
                else if (current[k] > out[k])
                    layer[k].nudge(in, -0.1f);
            }
            current = respond(in);
        }
        return respond(testIn);
    }
}
