public class NeuralNet {

    /** dot product compared with the threshold (all in hundredths) */
    private static int step(int[] w, int[] x) {
        int dot = 0;
        for (int i = 0; i < 4; ++i) { dot += w[i] * x[i]; }
        return dot < 50 ? 0 : 1;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        boolean canLearn = (in[0] | in[1] | in[2] | in[3]) != 0;
        int[] y = new int[4];
        for (int j = 0; j < 4; ++j) {
            int[] w = {25, 25, 25, 25};
            do {
                int err = out[j] - step(w, in);
                for (int i = 0; i < 4; ++i) { w[i] += 10 * err * in[i]; }
            } while (canLearn && err != 0);
            y[j] = step(w, testIn);
        }
        return y;
    }
}
