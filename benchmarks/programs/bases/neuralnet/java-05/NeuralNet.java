public class NeuralNet {
    static final float DELTA = 0.1f;
    static final float THRESHOLD = 0.5f;

    static class Node {
        private float[] weights = {0.25f, 0.25f, 0.25f, 0.25f};

        int fire(int[] signal) {
            float sum = 0;
            for (int i = 0; i < signal.length; i++)
                sum += signal[i] * weights[i];
            return sum >= THRESHOLD ? 1 : 0;
        }

        void nudge(int[] signal, float amount) {
            for (int i = 0; i < weights.length; i++) {
                if (signal[i] == 1)
                    weights[i] += amount;
            }
        }

        void learn(int[] signal, int wanted) {
            while (fire(signal) != wanted) {
                if (wanted == 1)
                    nudge(signal, DELTA);
                else
                    nudge(signal, -DELTA);
            }
        }
    }

    private boolean trainable(int[] values) {
        for (int v : values) {
            if (v == 1)
                return true;
        }
        return false;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        Node[] nodes = new Node[4];
        for (int j = 0; j < 4; j++)
            nodes[j] = new Node();

        if (trainable(in)) {
            for (int j = 0; j < 4; j++)
                nodes[j].learn(in, out[j]);
        }

        int[] answer = new int[4];
        for (int j = 0; j < 4; j++)
            answer[j] = nodes[j].fire(testIn);
        return answer;
    }
}
