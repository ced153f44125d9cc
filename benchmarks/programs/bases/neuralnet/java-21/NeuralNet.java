public class NeuralNet {
    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        double[][] weights = new double[4][4];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                weights[i][j] = 0.25;
            }
        }

        // no training if the input is all zeros
        boolean done = false;
        if (in[0] == 0 && in[1] == 0 && in[2] == 0 && in[3] == 0) {
            done = true;
        }

        while (!done) {
            done = true;
            for (int node = 0; node < 4; node++) {
                double sum = 0;
                for (int i = 0; i < 4; i++) {
                    sum += in[i] * weights[node][i];
                }
                int guess = 0;
                if (sum >= 0.5) {
                    guess = 1;
                }
                if (guess != out[node]) {
                    done = false;
                    for (int i = 0; i < 4; i++) {
                        if (in[i] == 1) {
                            if (guess == 0) {
                                weights[node][i] += 0.1;
                            } else {
                                weights[node][i] -= 0.1;
                            }
                        }
                    }
                }
            }
        }

        // now test
        int[] answer = new int[4];
        for (int node = 0; node < 4; node++) {
            double total = 0;
            for (int i = 0; i < 4; i++) {
                total += testIn[i] * weights[node][i];
            }
            if (total >= 0.5) {
                answer[node] = 1;
            }
        }
        return answer;
    }
}
