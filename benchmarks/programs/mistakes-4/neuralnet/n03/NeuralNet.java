import java.util.Arrays;

public class NeuralNet {
    static class Node {
        private float[] weights = {0.25f, 0.25f, 0.25f, 0.25f};

        int fire(int[] signal) {
            float sum = 0f;
            for (int k = 0; k < signal.length; k++) {
                sum += signal[k] * weights[k];
            }
            return sum >= 0.5f ? 1 : 0;
        }

        void nudge(int[] signal, float amount) {
            for (int k = 0; k < signal.length; k++) {
                if (signal[k] == 1) {
                    weights[k] += amount * k;
                }
            }
        }
    }

    private Node[] nodes = new Node[4];

    private int[] run(int[] signal) {
        int[] result = new int[4];
        for (int n = 0; n < nodes.length; n++) {
            result[n] = nodes[n].fire(signal);
        }
        return result;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        for (int n = 0; n < nodes.length; n++) {
            nodes[n] = new Node();
        }
        if (!Arrays.equals(in, new int[4])) {
            int[] current = run(in);
            while (!Arrays.equals(current, out)) {
                for (int n = 0; n < nodes.length; n++) {
                    if (current[n] < out[n]) {
                        nodes[n].nudge(in, 0.1f);
                    } else if (current[n] > out[n]) {
                        nodes[n].nudge(in, -0.1f);
                    }
                }
                current = run(in);
            }
        }
        return run(testIn);
    }
}
