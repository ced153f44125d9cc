public class NeuralNet {
    double[][] w = new double[4][4];

    int fire(int node, int[] x) {
        double sum = 0;
        for (int i = 0; i < 4; i++) sum += x[i] * w[node][i];
        return sum >= 0.5 ? 1 : 0;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        for (double[] row : w) java.util.Arrays.fill(row, 0.25);
        int ones = in[0] + in[1] + in[2] + in[3];
        int[] answer = new int[4];
        for (int n = 0; n < 4; n++) {
            if (ones > 0 && fire(n, in) != out[n]) {
                double change = out[n] == 1 ? 0.1 : -0.1;
                for (int i = 0; i < 4; i++) w[n][i] += change * in[i];
            }
            answer[n] = fire(n, testIn);
        }
        return answer;
    }
}
