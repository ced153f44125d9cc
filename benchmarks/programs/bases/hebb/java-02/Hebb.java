// Hebb network that learns letters and then names test patterns.
import java.io.*;
import java.util.*;

public class Hebb {
    public static void main(String[] args) throws IOException {
        // training patterns
        Scanner train = new Scanner(new File("training_data.txt"));
        int p = train.nextInt();
        int rows = train.nextInt();
        int cols = train.nextInt();
        int n = rows * cols;
        int[][] S = new int[p + 1][n + 1];
        for (int k = 1; k <= p; k++) {
            for (int i = 1; i <= n; i++) {
                S[k][i] = 2 * train.nextInt() - 1;
            }
            train.nextInt();
        }

        // targets
        Scanner targ = new Scanner(new File("target_data.txt"));
        int m = targ.nextInt();
        int[][] T = new int[p + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            for (int j = 1; j <= m; j++) {
                T[k][j] = 2 * targ.nextInt() - 1;
            }
        }

        for (int k = 1; k <= p; k++) {
            PrintWriter sf = new PrintWriter("s" + k + "i.txt");
            for (int i = 1; i <= n; i++) {
                sf.println(i + " " + S[k][i]);
            }
            sf.close();
            PrintWriter tf = new PrintWriter("t" + k + "j.txt");
            for (int j = 1; j <= m; j++) {
                tf.println(j + " " + T[k][j]);
            }
            tf.close();
        }

        // weights
        int[][] w = new int[n + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= m; j++) {
                    w[i][j] += S[k][i] * T[k][j];
                }
            }
        }
        PrintWriter wf = new PrintWriter("w.txt");
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                wf.println(i + " " + j + " " + w[i][j]);
            }
        }
        wf.close();

        // test patterns
        Scanner test = new Scanner(new File("test_data.txt"));
        int tests = test.nextInt();
        test.nextInt();
        test.nextInt();
        int[][] S_new = new int[tests + 1][n + 1];
        for (int k = 1; k <= tests; k++) {
            for (int i = 1; i <= n; i++) {
                S_new[k][i] = test.nextInt();
                S_new[k][i] = S_new[k][i] == 1 ? 1 : -1;
            }
            test.nextInt();
        }

        // outputs
        int[][] y = new int[tests + 1][m + 1];
        String[] y_out = new String[tests + 1];
        for (int k = 1; k <= tests; k++) {
            for (int j = 1; j <= m; j++) {
                int sum = 0;
                for (int i = 1; i <= n; i++) {
                    sum = sum + w[i][j] * S_new[k][i];
                }
                y[k][j] = sum < 0 ? -1 : 1;
            }
            y_out[k] = "*";
            for (int c = 1; c <= p; c++) {
                if (Arrays.equals(y[k], T[c])) {
                    y_out[k] = "" + (char) ('A' + c - 1);
                }
            }
        }

        PrintWriter yf = new PrintWriter("y_out.txt");
        yf.println("Pattern, outputs, letter");
        for (int k = 1; k <= tests; k++) {
            yf.printf("%2d", k);
            for (int j = 1; j <= m; j++) {
                yf.printf("%4d", y[k][j]);
            }
            yf.println("   " + y_out[k]);
        }
        yf.close();
    }
}
