import java.util.Arrays;
import java.util.stream.IntStream;

public class NeuralNet {
    private final double[][] net = new double[4][4];

    private int[] evaluate(int[] v) {
        return Arrays.stream(net)
            .mapToDouble(row -> IntStream.range(0, 4).mapToDouble(i -> row[i] * v[i]).sum())
            .mapToInt(s -> s >= 0.5 ? 1 : 0)
            .toArray();
    }

    private void trainOnce(int[] v, int[] wanted) {
        int[] now = evaluate(v);
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++)
                net[r][c] += 0.1 * (wanted[r] - now[r]) * v[c];
    }

    public int[] testTraining(int[] in, int[] out, int[] testIn) {
        Arrays.stream(net).forEach(row -> Arrays.fill(row, 0.25));
        if (IntStream.of(in).anyMatch(b -> b == 1)) {
            while (!evaluate(in).equals(out)) {
                trainOnce(in, out);
            }
        }
        return evaluate(testIn);
    }
}
