public class NeuralNet {
    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        double[][] w = new double[4][4];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                w[i][j] = 0.25;
            }
        }

        // training
        boolean done = in[0] + in[1] + in[2] + in[3] == 0;
        while (!done) {
            done = true;
            for (int n = 0; n < 4; n++) {
                double x = 0;
                for (int k = 0; k < 4; k++) {
                    x += in[k] * w[n][k];
                }
                int got = x >= 0.5 ? 1 : 0;
                if (got != out[n]) {
                    done = false;
                    for (int k = 0; k < 4; k++) {
                        if (in[k] == 1) {
                            if (got == 0) {
                                w[n][k] += 0.1;
                            } else {
                                w[n][k] -= 0.1;
                            }
                        }
                    }
                }
            }
        }

        // testing
        int[] result = new int[4];
        for (int n = 0; n < 4; n++) {
            double total = 0;
            for (int k = 0; k < 4; k++) {
                total += testIn[k] * w[n][k];
            }
            if (total >= 0.5) {
                result[n] = 1;
            }
        }
        return result;
    }
}
