import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

// Homework 5: letter recognition with a Hebb net.
public class Hebb {
    public static void main(String[] args) throws IOException {
        // training patterns
        Scanner sc = new Scanner(new File("training_data.txt"));
        int p = sc.nextInt();
        int rows = sc.nextInt();
        int cols = sc.nextInt();
        int n = rows * cols;
        int[][] s = new int[p + 1][n + 1];
        for (int k = 1; k <= p; k++) {
            for (int i = 1; i <= n; i++) {
                s[k][i] = 2 * sc.nextInt() - 1;
            }
            sc.nextInt();
        }

        // targets
        sc = new Scanner(new File("target_data.txt"));
        int m = sc.nextInt();
        int[][] t = new int[p + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            for (int j = 1; j <= m; j++) {
                t[k][j] = 2 * sc.nextInt() - 1;
            }
        }

        // save both
        for (int k = 1; k <= p; k++) {
            PrintWriter sf = new PrintWriter("s" + k + "i.txt");
            for (int i = 1; i <= n; i++) {
                sf.println(i + " " + s[k][i]);
            }
            sf.close();
            PrintWriter tf = new PrintWriter("t" + k + "j.txt");
            for (int j = 1; j <= m; j++) {
                tf.println(j + " " + t[k][j]);
            }
            tf.close();
        }

        // weights
        int[][] w = new int[n + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= m; j++) {
                    w[i][j] += s[k][i] * t[k][j];
                }
            }
        }
        PrintWriter wf = new PrintWriter("w.txt");
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= p; j++) {
                wf.println(i + " " + j + " " + w[i][j]);
            }
        }
        wf.close();

        // test patterns
        sc = new Scanner(new File("test_data.txt"));
        int tests = sc.nextInt();
        sc.nextInt();
        sc.nextInt();
        int[][] S_new = new int[tests + 1][n + 1];
        for (int k = 1; k <= tests; k++) {
            for (int i = 1; i <= n; i++) {
                int pixel = sc.nextInt();
                S_new[k][i] = pixel * 2 - 1;
            }
            sc.nextInt();
        }

        // outputs
        int[][] y = new int[tests + 1][m + 1];
        for (int k = 1; k <= tests; k++) {
            for (int j = 1; j <= m; j++) {
                int sum = 0;
                for (int i = 1; i <= n; i++) {
                    sum = sum + w[i][j] * S_new[k][i];
                }
                if (sum >= 0) {
                    y[k][j] = 1;
                } else {
                    y[k][j] = -1;
                }
            }
        }

        // letters
        String[] letters = {"", "A", "B", "C", "D"};
        String[] y_out = new String[tests + 1];
        for (int k = 1; k <= tests; k++) {
            y_out[k] = "*";
            for (int c = 1; c <= p; c++) {
                boolean same = true;
                for (int j = 1; j <= m; j++) {
                    if (y[k][j] != t[c][j]) {
                        same = false;
                    }
                }
                if (same) {
                    y_out[k] = letters[c];
                }
            }
        }

        PrintWriter yf = new PrintWriter("y_out.txt");
        yf.println("Pattern, outputs, letter");
        for (int k = 1; k <= tests; k++) {
            yf.printf("%2d ", k);
            for (int j = 1; j <= m; j++) {
                yf.printf("%4d", y[k][j]);
            }
            yf.println("   " + y_out[k]);
        }
        yf.close();
    }
}
