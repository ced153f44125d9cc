// neural net lab: fix the weights of wrong nodes then run the test input
public class NeuralNet {
    double[] w1 = {0.25, 0.25, 0.25, 0.25};
    double[] w2 = {0.25, 0.25, 0.25, 0.25};
    double[] w3 = {0.25, 0.25, 0.25, 0.25};
    double[] w4 = {0.25, 0.25, 0.25, 0.25};

    public int node(double[] w, int[] x) {
        double total = w[0] * x[0] + w[1] * x[1] + w[2] * x[2] + w[3] * x[3];
        if (total > 0.499) {
            return 1;
        } else {
            return 0;
        }
    }

    public void train(double[] w, int[] x, int want) {
        int got = node(w, x);
        if (got != want) {
            for (int i = 0; i < 4; i++) {
                if (x[i] == 1 && want == 1) {
                    w[i] = w[i] + 0.1;
                }
                if (x[i] == 1 && want == 0) {
                    w[i] = w[i] - 0.1;
                }
            }
        }
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        train(w1, in, out[0]);
        train(w2, in, out[1]);
        train(w3, in, out[2]);
        train(w4, in, out[3]);
        int[] result = {node(w1, testIn), node(w2, testIn), node(w3, testIn), node(w4, testIn)};
        return result;
    }
}
