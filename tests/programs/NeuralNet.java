public class NeuralNet {
    // FIELDS
    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        // START
        int[] answer = new int[4];
        boolean trainable = in[0] + in[1] + in[2] + in[3] > 0;
        for (int node = 0; node < 4; node++) {
            double[] w = {0.25, 0.25, 0.25, 0.25};
            while (trainable && fire(w, in) != out[node]) {
                double step = out[node] == 1 ? 0.1 : -0.1;
                for (int i = 0; i < 4; i++) {
                    w[i] += step * in[i];
                }
            }
            answer[node] = fire(w, testIn);
        }
        return answer;
    }

    static int fire(double[] w, int[] x) {
        double sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += w[i] * x[i];
        }
        return sum >= 0.5 ? 1 : 0;
    }
}
