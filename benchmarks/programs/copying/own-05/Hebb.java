// STATEMENT
import java.io.*;
import java.util.Scanner;

public class Hebb {
    private int p;
    private int n;
    private int m;
    private int p_test;
    private int[][] t;
    private int[][] w;
    private int[][] S_new;
    private int[][] y;

    /** Reads the next values in bipolar form and logs them if a file is given. */
    private int[] nextVector(Scanner sc, int length, String log) throws IOException {
        int[] v = new int[length + 1];
        StringBuilder sb = new StringBuilder();
        for (int i = 1; i <= length; i++) {
            v[i] = sc.nextInt() > 0 ? 1 : -1;
            sb.append(String.format("%4d%4d%n", i, v[i]));
        }
        if (log != null) {
            try (Writer out = new FileWriter(log)) {
                out.write(sb.toString());
            }
        }
        return v;
    }

    /** Builds the weights from the two training files. */
    public void train(Scanner patterns, Scanner targets) throws IOException {
        p = patterns.nextInt();
        n = patterns.nextInt();
        n *= patterns.nextInt();
        m = targets.nextInt();
        w = new int[n + 1][m + 1];
        t = new int[p + 1][];
        for (int k = 1; k <= p; k++) {
            int[] x = nextVector(patterns, n, String.format("s%di.txt", k));
            t[k] = nextVector(targets, m, String.format("t%dj.txt", k));
            patterns.nextInt();
            for (int j = 1; j <= m; j++) {
                for (int i = 1; i <= n; i++) {
                    w[i][j] += x[i] == t[k][j] ? 1 : -1;
                }
            }
        }
    }

    /** Runs the test patterns. */
    public void test(Scanner sc) throws IOException {
        p_test = sc.nextInt();
        int size = sc.nextInt() * sc.nextInt();
        S_new = new int[p_test + 1][];
        y = new int[p_test + 1][m + 1];
        for (int k = 1; k <= p_test; k++) {
            S_new[k] = nextVector(sc, size, null);
            sc.nextInt();
        }
        for (int k = 1; k <= p_test; k++) {
            for (int j = 1; j <= m; j++) {
                int net = 0;
                for (int i = 1; i <= n; i++) {
                    net += S_new[k][i] * w[i][j];
                }
                y[k][j] = net >= 0 ? 1 : -1;
            }
        }
    }

    /** Two bipolar vectors are equal when their dot product is m. */
    private String identify(int[] output) {
        for (int k = 1; k <= p; k++) {
            int dot = 0;
            for (int j = 1; j <= m; j++) {
                dot += output[j] * t[k][j];
            }
            if (dot == m) {
                return (char) ('@' + k) + "";
            }
        }
        return "*";
    }

    public void report() throws IOException {
        String[] y_out = new String[p_test + 1];
        try (PrintWriter wf = new PrintWriter("w.txt"); PrintWriter yf = new PrintWriter("y_out.txt")) {
            for (int c = 0; c < n * m; c++) {
                wf.format("%4d%4d%4d%n", c / m + 1, c % m + 1, w[c / m + 1][c % m + 1]);
            }
            yf.format("Recognition report%n");
            for (int k = 1; k <= p_test; k++) {
                y_out[k] = identify(y[k]);
                for (int j = 0; j <= m; j++) {
                    yf.format("%4d", j == 0 ? k : y[k][j]);
                }
                yf.format("%4s%n", y_out[k]);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        Hebb hebb = new Hebb();
        hebb.train(new Scanner(new File("training_data.txt")), new Scanner(new File("target_data.txt")));
        hebb.test(new Scanner(new File("test_data.txt")));
        hebb.report();
    }
}
