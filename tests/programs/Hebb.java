/* A Hebb neural net learns letters from bipolar training patterns. It then reads the test
 * patterns, computes the outputs for each one from the weights, and writes down which
 * letter it recognises, or a star when it recognises none. */
import java.io.*;
import java.util.*;

public class Hebb {
    public static void main(String[] args) throws Exception {
        int[][] s = patterns("training_data.txt");
        int[][] tests = patterns("test_data.txt");
        Scanner in = new Scanner(new File("target_data.txt"));
        int m = in.nextInt(), n = s[0].length;
        int[][] t = new int[s.length][m];
        int[][] w = new int[n][m];
        // Train.
        for (int k = 0; k < s.length; k++) {
            for (int j = 0; j < m; j++) {
                t[k][j] = 2 * in.nextInt() - 1;
                for (int i = 0; i < n; i++) {
                    w[i][j] += s[k][i] * t[k][j];
                }
            }
            save("s" + (k + 1) + "i.txt", s[k]);
            save("t" + (k + 1) + "j.txt", t[k]);
        }
        PrintWriter weights = new PrintWriter("w.txt");
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                weights.println((i + 1) + " " + (j + 1) + " " + w[i][j]);
            }
        }
        weights.close();
        // Test.
        PrintWriter out = new PrintWriter(new FileWriter("y_out.txt"));
        out.println("Results");
        for (int k = 0; k < tests.length; k++) {
            int[] y = new int[m];
            String line = "" + (k + 1);
            for (int j = 0; j < m; j++) {
                int net = 0;
                for (int i = 0; i < n; i++) {
                    net += tests[k][i] * w[i][j];
                }
                y[j] = net >= 0 ? 1 : -1;
                line += " " + y[j];
            }
            char name = '*';
            for (int p = 0; p < t.length; p++) {
                if (Arrays.equals(y, t[p])) name = (char) ('A' + p);
            }
            out.println(line + " " + name);
        }
        out.close();
        // END
    }

    static int[][] patterns(String file) throws IOException {
        Scanner in = new Scanner(new File(file));
        int[][] all = new int[in.nextInt()][in.nextInt() * in.nextInt()];
        for (int[] pattern : all) {
            for (int i = 0; i < pattern.length; i++) {
                pattern[i] = 2 * in.nextInt() - 1;
            }
            in.next();
        }
        return all;
    }

    static void save(String file, int[] values) throws IOException {
        try (PrintWriter writer = new PrintWriter(file)) {
            for (int i = 0; i < values.length; i++) {
                writer.println((i + 1) + " " + values[i]);
            }
        }
    }
}
