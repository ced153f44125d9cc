// Homework 5: train a Hebb net on letters and name the test patterns.
import java.io.*;
import java.util.*;

public class Hebb {
    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(new File("training_data.txt"));
        int p = sc.nextInt(), n = sc.nextInt() * sc.nextInt();
        int[][] s = new int[p + 1][n + 1];
        for (int k = 1; k <= p; k++) {
            PrintWriter f = new PrintWriter("s" + k + "i.txt");
            for (int i = 1; i <= n; i++) {
                s[k][i] = 2 * sc.nextInt() - 1;
                f.println(i + " " + s[k][i]);
            }
            f.close();
            sc.nextInt();
        }
        sc = new Scanner(new File("target_data.txt"));
        int m = sc.nextInt();
        int[][] t = new int[p + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            PrintWriter f = new PrintWriter("t" + k + "j.txt");
            for (int j = 1; j <= m; j++) {
                t[k][j] = 2 * sc.nextInt() - 1;
                f.println(j + " " + t[k][j]);
            }
            f.close();
        }
        // weights
        int[][] w = new int[n + 1][m + 1];
        PrintWriter f = new PrintWriter("w.txt");
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                for (int k = 1; k <= p; k++) w[i][j] += s[k][i] * t[k][j];
                f.println(i + " " + j + " " + w[i][j]);
            }
        f.close();
        // test
        sc = new Scanner(new File("test_data.txt"));
        int p_test = sc.nextInt();
        sc.nextInt(); sc.nextInt();
        int[][] S_new = new int[p_test + 1][n + 1], y = new int[p_test + 1][m + 1];
        String[] y_out = new String[p_test + 1];
        f = new PrintWriter("y_out.txt");
        f.println("k  outputs  letter");
        for (int k = 1; k <= p_test; k++) {
            for (int i = 1; i <= n; i++) S_new[k][i] = sc.nextInt();
            f.print(sc.nextInt());
            for (int j = 1; j <= m; j++) {
                int net = 0;
                for (int i = 1; i <= n; i++) net += S_new[k][i] * w[i][j];
                y[k][j] = net >= 0 ? 1 : -1;
                f.printf("%4d", y[k][j]);
            }
            y_out[k] = "*";
            for (int c = 1; c <= p; c++) if (Arrays.equals(y[k], t[c])) y_out[k] = "" + "ABCD".charAt(c - 1);
            f.println("   " + y_out[k]);
        }
        f.close();
    }
}
