public class NeuralNet {
    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        double[][] w = new double[4][4];
        for (int j = 0; j < 4; j++) {
            for (int i = 0; i < 4; i++) {
                w[j][i] = 0.25;
            }
        }
        // training
        boolean done = false;
        if (in[0] == 0 && in[1] == 0 && in[2] == 0 && in[3] == 0) {
            done = true;
        }
        while (!done) {
            done = true;
            for (int j = 0; j < 4; j++) {
                double sum = 0;
                for (int i = 0; i < 4; i++) {
                    sum += in[i] * w[j][i];
                }
                int y = 0;
                if (sum >= 0.5) {
                    y = 1;
                }
                if (y != out[j]) {
                    done = false;
                    for (int i = 0; i < 4; i++) {
                        if (in[i] == 1 && y == 0) {
                            w[j][i] += 0.1;
                        } else if (in[i] == 1) {
                            w[j][i] -= 0.1;
                        }
                    }
                }
            }
        }
        // testing
        int[] answer = new int[4];
        for (int j = 0; j < 4; j++) {
            double total = 0;
            for (int i = 0; i < 4; i++) {
                total += testIn[i] * w[j][i];
            }
            if (total >= 0.5) {
                answer[j] = 1;
            }
        }
        return answer;
    }
}
