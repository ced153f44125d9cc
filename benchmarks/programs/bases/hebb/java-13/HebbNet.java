// Hebb net as an object
import java.nio.file.*;
import java.util.*;

public class HebbNet {
    private final int[][] w;

    HebbNet(List<int[]> xs, List<int[]> ts) {
        w = new int[xs.get(0).length][ts.get(0).length];
        for (int k = 0; k < xs.size(); k++)
            for (int i = 0; i < w.length; i++)
                for (int j = 0; j < w[i].length; j++) w[i][j] += xs.get(k)[i] * ts.get(k)[j];
    }

    int[] recall(int[] x) {
        int[] y = new int[w[0].length];
        int yIn = 0;
        for (int j = 0; j < y.length; j++) {
            for (int i = 0; i < x.length; i++) yIn += x[i] * w[i][j];
            y[j] = yIn >= 0 ? 1 : -1;
        }
        return y;
    }

    static List<int[]> load(String file, boolean grid) throws Exception {
        int[] d = Arrays.stream(Files.readString(Path.of(file)).trim().split("\\s+")).mapToInt(Integer::parseInt).toArray();
        int size = grid ? d[1] * d[2] : d[0];
        List<int[]> all = new ArrayList<>();
        for (int at = grid ? 3 : 1; at < d.length; at += grid ? size + 1 : size)
            all.add(Arrays.stream(d, at, at + size).map(v -> 2 * v - 1).toArray());
        return all;
    }

    static String numbered(String prefix, int[] v) {
        String text = "";
        for (int i = 0; i < v.length; i++) text += prefix + (i + 1) + " " + v[i] + "\n";
        return text;
    }

    public static void main(String[] args) throws Exception {
        List<int[]> xs = load("training_data.txt", true), ts = load("target_data.txt", false);
        for (int k = 1; k <= xs.size(); k++) {
            Files.writeString(Path.of("s" + k + "i.txt"), numbered("", xs.get(k - 1)));
            Files.writeString(Path.of("t" + k + "j.txt"), numbered("", ts.get(k - 1)));
        }
        HebbNet net = new HebbNet(xs, ts);
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < net.w.length; i++) sb.append(numbered((i + 1) + " ", net.w[i]));
        Files.writeString(Path.of("w.txt"), sb);
        sb = new StringBuilder("Test results\n");
        int number = 0;
        for (int[] x : load("test_data.txt", true)) {
            int[] y = net.recall(x);
            sb.append(++number);
            for (int v : y) sb.append("  ").append(v);
            String name = "*";
            for (int k = 0; k < ts.size(); k++) if (Arrays.equals(ts.get(k), y)) name = "ABCD".substring(k, k + 1);
            sb.append("  ").append(name).append("\n");
        }
        Files.writeString(Path.of("y_out.txt"), sb);
    }
}
