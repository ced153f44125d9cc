public class NeuralNet {
    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        double[][] w = new double[4][4];
        for (int n = 0; n < 4; n++) {
            for (int i = 0; i < 4; i++) {
                w[n][i] = 0.25;
            }
        }

        int ones = in[0] + in[1] + in[2] + in[3];
        boolean done = (ones == 0);

        // training
        while (!done) {
            done = true;
            for (int n = 0; n < 4; n++) {
                double sum = 0;
                for (int i = 0; i < 4; i++) {
                    sum += in[i] * w[n][i];
                }
                int got = sum >= 0.5 ? 1 : 0;
                if (got != out[n]) {
                    done = false;
                    for (int i = 0; i < 4; i++) {
                        if (in[i] == 1) {
                            w[n][i] += got == 0 ? 0.1 : -0.1;
                        }
                    }
                }
            }
        }

        // testing
        int[] result = new int[4];
        for (int n = 0; n < 4; n++) {
            double total = 0;
            for (int i = 0; i < 4; i++) {
                total += testIn[i] * w[n][i];
            }
            if (total >= 0.5) {
                result[n] = 1;
            }
        }
        return result;
    }
}
