// Tests a Hebb net on new patterns
import java.io.*;
import java.util.*;

class Sheet {
    int count, size;
    int[][] v;

    Sheet(Scanner in, int count, int size, boolean labelled) {
        this.count = count;
        this.size = size;
        v = new int[count][size];
        for (int k = 0; k < count; k++) {
            Arrays.setAll(v[k], i -> 2 * in.nextInt() - 1);
            if (labelled) in.nextInt();
        }
    }

    void write(String format) throws IOException {
        for (int k = 0; k < count; k++) {
            try (var out = new PrintWriter(String.format(format, k + 1))) {
                for (int i = 0; i < size; i++) out.println((i + 1) + " " + v[k][i]);
            }
        }
    }
}

public class PatternTest {
    public static void main(String[] args) throws IOException {
        var in = new Scanner(new File("training_data.txt"));
        var train = new Sheet(in, in.nextInt(), in.nextInt() * in.nextInt(), true);
        in = new Scanner(new File("target_data.txt"));
        var target = new Sheet(in, train.count, in.nextInt(), false);
        in = new Scanner(new File("test_data.txt"));
        var test = new Sheet(in, in.nextInt(), in.nextInt() * in.nextInt(), true);
        train.write("s%di.txt");
        target.write("t%dj.txt");
        int[][] w = new int[train.size][target.size];
        try (var out = new PrintWriter("w.txt")) {
            for (int i = 0; i < train.size; i++) {
                for (int j = 0; j < target.size; j++) {
                    for (int k = 0; k < train.count; k++) w[i][j] += train.v[k][i] * target.v[k][j];
                    out.println((i + 1) + " " + (j + 1) + " " + w[i][j]);
                }
            }
        }
        try (var out = new PrintWriter("y_out.txt")) {
            out.println("#  outputs  string");
            for (int k = 0; k < train.count; k++) {
                int[] y = new int[target.size];
                out.printf("%2d", k + 1);
                for (int j = 0; j < y.length; j++) {
                    int net = 0;
                    for (int i = 0; i < test.size; i++) net += test.v[k][i] * w[i][j];
                    out.printf("%4d", y[j] = net < 0 ? -1 : 1);
                }
                String y_out = "*";
                for (int c = 0; c < target.count; c++)
                    if (Arrays.equals(target.v[c], y)) y_out = Character.toString('A' + c);
                out.println("    " + y_out);
            }
        }
    }
}
