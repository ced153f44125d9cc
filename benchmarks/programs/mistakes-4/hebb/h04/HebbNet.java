import java.io.*;
import java.util.*;

/** Trains a Hebb net on four letters and names the test patterns. */
public class HebbNet {
    static int bipolar(int bit) {
        return bit == 1 ? 1 : -1;
    }

    static int[][] readPatterns(String name) throws IOException {
        try (Scanner input = new Scanner(new File(name))) {
            int count = input.nextInt();
            int height = input.nextInt();
            int width = input.nextInt();
            int[][] data = new int[count][height * width];
            for (int a = 0; a < count; a++) {
                for (int r = 0; r < height; r++) {
                    for (int c = 0; c < width; c++) {
                        data[a][r * width + c] = bipolar(input.nextInt());
                    }
                }
                input.nextInt();
            }
            return data;
        }
    }

    static int[][] readTargets(String name, int count) throws IOException {
        try (Scanner input = new Scanner(new File(name))) {
            int[][] data = new int[count][input.nextInt()];
            for (int[] row : data) {
                for (int b = 0; b < row.length; b++) {
                    row[b] = bipolar(input.nextInt());
                }
            }
            return data;
        }
    }

    static void saveVector(String name, int[] v) throws IOException {
        try (PrintWriter file = new PrintWriter(name)) {
            for (int a = 0; a < v.length; a++) {
                file.println((a + 1) + "\t" + v[a]);
            }
        }
    }

    static int[][] train(int[][] samples, int[][] targets) {
        int[][] w = new int[samples[0].length][targets[0].length];
        for (int i = 0; i < w.length; i++) {
            for (int j = 0; j < w[i].length; j++) {
                for (int k = 0; k < samples.length; k++) {
                    w[i][j] += samples[k][i] * targets[k][j];
                }
            }
        }
        return w;
    }

    static int[] respond(int[] x, int[][] w) {
        int[] y = new int[w[0].length];
        for (int j = 0; j < y.length; j++) {
            int net = 0;
            for (int i = 0; i < x.length; i++) {
                net += x[i] * w[i][j];
            }
            y[j] = net < 0 ? -1 : 1;
        }
        return y;
    }

    static String label(int[] y, int[][] targets) {
        for (int k = 0; k < targets.length; k++) {
            if (Arrays.equals(y, targets[k])) {
                return String.valueOf((char) ('A' + k));
            }
        }
        return "*";
    }

    public static void main(String[] args) throws IOException {
        int[][] samples = readPatterns("training_data.txt");
        int[][] targets = readTargets("target_data.txt", samples.length);
        for (int k = 0; k < samples.length; k++) {
            saveVector("s" + k + 1 + "i.txt", samples[k]);
            saveVector("t" + (k + 1) + "j.txt", targets[k]);
        }

        int[][] w = train(samples, targets);
        try (PrintWriter file = new PrintWriter("w.txt")) {
            for (int i = 0; i < w.length; i++) {
                for (int j = 0; j < w[i].length; j++) {
                    file.println((i + 1) + "\t" + (j + 1) + "\t" + w[i][j]);
                }
            }
        }

        int[][] S_new = readPatterns("test_data.txt");
        String[] y_out = new String[S_new.length];
        try (PrintWriter file = new PrintWriter("y_out.txt")) {
            file.println("Results");
            for (int k = 0; k < S_new.length; k++) {
                int[] y = respond(S_new[k], w);
                y_out[k] = label(y, targets);
                file.print(k + 1);
                for (int value : y) {
                    file.print("\t" + value);
                }
                file.println("\t" + y_out[k]);
            }
        }
    }
}
