import java.io.*;
import java.util.Scanner;

// Hebb net that learns letters and names test patterns.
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
        int count = test.nextInt();
        test.nextInt();
        test.nextInt();
        int[][] S_new = new int[count + 1][n + 1];
        for (int k = 1; k <= count; k++) {
            for (int i = 1; i <= n; i++) {
                S_new[k][i] = 2 * test.nextInt() - 1;
            }
            test.nextInt();
        }

        // outputs
        int[][] y = new int[count + 1][m + 1];
        for (int k = 1; k <= count; k++) {
            int sum = 0;
            for (int j = 1; j <= m; j++) {
                for (int i = 1; i <= n; i++) {
                    sum += w[i][j] * S_new[k][i];
                }
                y[k][j] = sum >= 0 ? 1 : -1;
            }
        }

        // names
        String[] letters = {"", "A", "B", "C", "D"};
        String[] y_out = new String[count + 1];
        for (int k = 1; k <= count; k++) {
            y_out[k] = "*";
            for (int c = 1; c <= p; c++) {
                boolean same = true;
                for (int j = 1; j <= m; j++) {
                    if (y[k][j] != T[c][j]) {
                        same = false;
                    }
                }
                if (same) {
                    y_out[k] = letters[c];
                }
            }
        }

        PrintWriter yf = new PrintWriter("y_out.txt");
        yf.println("k   outputs   name");
        for (int k = 1; k <= count; k++) {
            yf.printf("%2d", k);
            for (int j = 1; j <= m; j++) {
                yf.printf("%4d", y[k][j]);
            }
            yf.println("   " + y_out[k]);
        }
        yf.close();
    }
}
