public class NeuralNet {
    float[] w = new float[16];   // node j uses 4*j .. 4*j+3

    int calc(int j, int[] v) {
        float t = 0f;
        int i = 0;
        while (i < 4) { t += w[4 * j + i] * v[i]; i++; }
        return t >= 0.5f ? 1 : 0;
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        for (int i = 0; i < 16; i++) w[i] = 0.25f;
        boolean finished = in[0] == 0 && in[1] == 0 && in[2] == 0 && in[3] == 0;
        while (!finished) {
            finished = true;
            for (int j = 0; j < 4; j++) {
                int diff = out[j] - calc(j, in);
                if (diff != 0) {
                    for (int i = 0; i < 4; i++) w[4 * j + i] += diff * in[i] * 0.1f;
                    finished = false;
                } else {
                    finished = true;
                }
            }
        }
        return new int[] {calc(0, testIn), calc(1, testIn), calc(2, testIn), calc(3, testIn)};
    }
}
