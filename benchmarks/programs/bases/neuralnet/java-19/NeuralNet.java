import java.util.ArrayList;
import java.util.List;

public class NeuralNet {
    boolean fires(List<Double> ws, int[] xs) {
        double acc = 0;
        for (int p = 0; p < ws.size(); p++) acc += ws.get(p) * xs[p];
        return acc >= 0.5;
    }

    void shift(List<Double> ws, int[] xs, double d) {
        for (int p = 0; p < ws.size(); p++)
            if (xs[p] == 1) ws.set(p, ws.get(p) + d);
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        int[] ret = new int[out.length];
        for (int q = 0; q < out.length; q++) {
            List<Double> ws = new ArrayList<>(List.of(0.25, 0.25, 0.25, 0.25));
            for (int round = 0; round < 50; round++) {
                boolean on = fires(ws, in);
                if (!on && out[q] == 1) {
                    shift(ws, in, 0.1);
                }
            }
            if (fires(ws, testIn)) ret[q] = 1;
        }
        return ret;
    }
}
