/*
 * Problem: train a Hebb net on letters drawn on a pixel grid, then say
 * which letter each test pattern is, if any.
 */
import java.io.*;
import java.util.Scanner;

public class Hebb {
    public static void main(String[] args) throws IOException {
        // read the training patterns
        Scanner sc = new Scanner(new File("training_data.txt"));
        int p = sc.nextInt();
        int rows = sc.nextInt();
        int cols = sc.nextInt();
        int n = rows * cols;
        int[][] s = new int[p + 1][n + 1];
        for (int k = 1; k <= p; k++) {
            for (int i = 1; i <= n; i++) {
                s[k][i] = sc.nextInt();
                if (s[k][i] == 0) s[k][i] = -1;
            }
            sc.nextInt(); // pattern number
        }
        sc.close();

        // read the targets
        sc = new Scanner(new File("target_data.txt"));
        int m = sc.nextInt();
        int[][] t = new int[p + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            for (int j = 1; j <= m; j++) {
                t[k][j] = sc.nextInt();
                if (t[k][j] == 0) t[k][j] = -1;
            }
        }
        sc.close();

        // write the s and t files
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

        // train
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
            for (int j = 1; j <= m; j++) {
                wf.println(i + " " + j + " " + w[i][j]);
            }
        }
        wf.close();

        // read the test patterns
        sc = new Scanner(new File("test_data.txt"));
        int p_test = sc.nextInt();
        sc.nextInt();
        sc.nextInt();
        int[][] S_new = new int[p_test + 1][n + 1];
        for (int k = 1; k <= p_test; k++) {
            for (int i = 1; i <= n; i++) {
                S_new[k][i] = sc.nextInt();
                if (S_new[k][i] == 0) S_new[k][i] = -1;
            }
            sc.nextInt(); // test number
        }
        sc.close();

        // outputs (loop from the handout)
        int[][] y = new int[p_test + 1][m + 1];
        for (int k = 1; k <= p_test; k++) {
            for (int j = 1; j <= m; j++) {
                int net = 0;
                for (int i = 1; i <= n; i++) {
                    net += S_new[k][i] * w[i][j];
                }
                y[k][j] = net >= 0 ? 1 : -1;
            }
        }

        // name each pattern
        String[] letters = {"", "A", "B", "C", "D"};
        String[] y_out = new String[p_test + 1];
        for (int k = 1; k <= p_test; k++) {
            y_out[k] = "*";
            for (int q = 1; q <= p; q++) {
                boolean same = true;
                for (int j = 1; j <= m; j++) {
                    if (y[k][j] != t[q][j]) same = false;
                }
                if (same) y_out[k] = letters[q];
            }
        }

        PrintWriter yf = new PrintWriter("y_out.txt");
        yf.println("Pattern  Outputs  Letter");
        for (int k = 1; k <= p_test; k++) {
            yf.printf("%2d  ", k);
            for (int j = 1; j <= m; j++) {
                yf.printf("%3d", y[k][j]);
            }
            yf.println("   " + y_out[k]);
        }
        yf.close();
    }
}
