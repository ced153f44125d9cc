public class NeuralNet {
    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        double[][] w = new double[4][4];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                w[i][j] = 0.25;
            }
        }

        // training
        int ones = in[0] + in[1] + in[2] + in[3];
        boolean done = (ones == 0);
        while (!done) {
            done = true;
            for (int i = 0; i < 4; i++) {
                double x = 0;
                for (int j = 0; j < 4; j++) {
                    x += in[j] * w[i][j];
                }
                int got = x >= 0.5 ? 1 : 0;
                if (got != out[i]) {
                    done = false;
                    for (int j = 0; j < 4; j++) {
                        if (in[j] == 1) {
                            if (got == 0) {
                                w[i][j] += 0.1;
                            } else {
                                w[j][i] -= 0.1;
                            }
                        }
                    }
                }
            }
        }

        // testing
        int[] answer = new int[4];
        for (int i = 0; i < 4; i++) {
            double total = 0;
            for (int j = 0; j < 4; j++) {
                total += testIn[j] * w[i][j];
            }
            if (total >= 0.5) {
                answer[i] = 1;
            }
        }
        return answer;
    }
}
