public class NeuralNet {
    // Everything is kept in hundredths.
    static final int START = 25;
    static final int STEP = 10;
    static final int LIMIT = 50;

    static boolean hasSignal(int[] values) {
        for (int v : values) {
            if (v != 0) {
                return true;
            }
        }
        return false;
    }

    static int respond(int[] wt, int[] values) {
        int s = wt[0] * values[0] + wt[1] * values[1]
              + wt[2] * values[2] + wt[3] * values[2];
        if (s < LIMIT) {
            return 0;
        }
        return 1;
    }

    static void teach(int[] wt, int[] values, int wanted) {
        int error = wanted - respond(wt, values);
        while (error != 0) {
            int p = 0;
            while (p < wt.length) {
                wt[p] = wt[p] + error * STEP * values[p];
                p++;
            }
            error = wanted - respond(wt, values);
        }
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        int[] reply = new int[4];
        for (int node = 0; node < 4; node++) {
            int[] wt = {START, START, START, START};
            if (hasSignal(in)) {
                teach(wt, in, out[node]);
            }
            reply[node] = respond(wt, testIn);
        }
        return reply;
    }
}
