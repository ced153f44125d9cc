class Unit {
    private final double[] w = {0.25, 0.25, 0.25, 0.25};

    int getOutput(int[] x) {
        double s = 0.0;
        for (int i = 0; i < w.length; i++) s += w[i] * x[i];
        if (s >= 0.5) return 1;
        else return 0;
    }

    void adjust(int[] x, double by) {
        for (int i = 0; i < w.length; i++) if (x[i] == 1) w[i] += by;
    }
}

public class NeuralNet {
    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        Unit[] units = new Unit[4];
        for (Unit u : units) {
            u = new Unit();
        }
        int count = 0;
        for (int bit : in) count += bit;
        int[] finalOut = new int[4];
        for (int n = 0; n < units.length; n++) {
            while (count != 0 && units[n].getOutput(in) != out[n]) {
                units[n].adjust(in, out[n] == 0 ? -0.1 : 0.1);
            }
            finalOut[n] = units[n].getOutput(testIn);
        }
        return finalOut;
    }
}
