public class NeuralNet {
    static int result(double[] w, int[] x) {
        double num = w[0] * x[0] + w[1] * x[1] + w[2] * x[2] + w[3] * x[3];
        if (num >= 0.5) { return 1; }
        return 0;
    }

    static double[] teach(int[] x, int goal) {
        double[] w = {0.25, 0.25, 0.25, 0.25};
        if (x[0] + x[1] + x[2] + x[3] == 0) { return w; }
        while (result(w, x) != goal) {
            double delta = 0.1;
            if (goal == 0) { delta = -0.1; }
            if (x[0] == 1) { w[0] += delta; }
            if (x[1] == 1) { w[1] += delta; }
            if (x[2] == 1) { w[2] += delta; }
            if (x[3] == 1) { w[3] += delta; }
        }
        return w;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        double[] node1 = teach(in, out[0]);
        double[] node2 = teach(in, out[1]);
        double[] node3 = teach(in, out[1]);
        double[] node4 = teach(in, out[3]);
        int[] done = {result(node1, testIn), result(node2, testIn), result(node3, testIn), result(node4, testIn)};
        return done;
    }
}
