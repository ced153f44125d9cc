// Hebb net: learns letters on a pixel grid and then names test patterns.
import java.io.*;
import java.util.Scanner;

public class Hebb {
    public static void main(String[] args) throws IOException {
        // read the training patterns
        Scanner in = new Scanner(new File("training_data.txt"));
        int p = in.nextInt();
        int rows = in.nextInt();
        int cols = in.nextInt();
        int n = rows * cols;
        int[][] s = new int[p + 1][n + 1];
        for (int k = 1; k <= p; k++) {
            PrintWriter sf = new PrintWriter("s" + k + "i.txt");
            for (int i = 1; i <= n; i++) {
                s[k][i] = in.nextInt();
                if (s[k][i] == 0) s[k][i] = -1;
                sf.println(i + " " + s[k][i]);
            }
            in.nextInt();
            sf.close();
        }
        // read the targets
        in = new Scanner(new File("target_data.txt"));
        int m = in.nextInt();
        int[][] t = new int[p + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            PrintWriter tf = new PrintWriter("t" + k + "j.txt");
            for (int j = 1; j <= m; j++) {
                t[k][j] = in.nextInt();
                if (t[k][j] == 0) t[k][j] = -1;
                tf.println(j + " " + t[k][j]);
            }
            tf.close();
        }
        // train
        int[][] w = new int[n + 1][m + 1];
        PrintWriter wf = new PrintWriter("w.txt");
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                for (int k = 1; k <= p; k++) {
                    w[i][j] += s[k][i] * t[k][j];
                }
                wf.println(i + " " + j + " " + w[i][j]);
            }
        }
        wf.close();
        // read the test patterns
        in = new Scanner(new File("test_data.txt"));
        int p_test = in.nextInt();
        in.nextInt();
        in.nextInt();
        int[][] S_new = new int[p_test + 1][n + 1];
        for (int k = 1; k <= p_test; k++) {
            for (int i = 1; i <= n; i++) {
                S_new[k][i] = in.nextInt();
                if (S_new[k][i] == 0) S_new[k][i] = -1;
            }
            in.nextInt();
        }
        int[][] y = new int[p_test + 1][m + 1];
        String[] names = {"", "A", "B", "C", "D"};
        String[] y_out = new String[p_test + 1];
        PrintWriter yf = new PrintWriter("y_out.txt");
        yf.println("Pattern, outputs, name");
        for (int k = 1; k <= p_test; k++) {
            yf.print(k);
            for (int j = 1; j <= m; j++) {
                int net = 0;
                for (int i = 1; i <= n; i++) {
                    net += S_new[k][i] * w[i][j];
                }
                y[k][j] = net >= 0 ? 1 : -1;
                yf.print("  " + y[k][j]);
            }
            y_out[k] = "*";
            for (int q = 1; q <= p; q++) {
                boolean same = true;
                for (int j = 1; j <= m; j++) {
                    if (y[k][j] != t[q][j]) same = false;
                }
                if (same) y_out[k] = names[q];
            }
            yf.println("  " + y_out[k]);
        }
        yf.close();
    }
}
