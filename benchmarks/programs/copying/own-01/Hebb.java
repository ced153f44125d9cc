// STATEMENT
import java.io.*;
import java.util.Scanner;

public class Hebb {
    public static void main(String[] args) throws IOException {
        // read the training data
        Scanner input = new Scanner(new File("training_data.txt"));
        int p = input.nextInt();
        int rows = input.nextInt();
        int cols = input.nextInt();
        int n = rows * cols;
        int[][] S = new int[p + 1][n + 1];
        for (int k = 1; k <= p; k++) {
            PrintWriter output = new PrintWriter("s" + k + "i.txt");
            for (int i = 1; i <= n; i++) {
                S[k][i] = input.nextInt();
                S[k][i] = 2 * S[k][i] - 1;
                output.println(i + " " + S[k][i]);
            }
            input.nextInt();
            output.close();
        }

        // read the targets
        input = new Scanner(new File("target_data.txt"));
        int m = input.nextInt();
        int[][] T = new int[p + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            PrintWriter output = new PrintWriter("t" + k + "j.txt");
            for (int j = 1; j <= m; j++) {
                T[k][j] = input.nextInt();
                T[k][j] = 2 * T[k][j] - 1;
                output.println(j + " " + T[k][j]);
            }
            output.close();
        }

        // weights
        int[][] w = new int[n + 1][m + 1];
        PrintWriter wOut = new PrintWriter("w.txt");
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                for (int k = 1; k <= p; k++) {
                    w[i][j] = w[i][j] + S[k][i] * T[k][j];
                }
                wOut.println(i + " " + j + " " + w[i][j]);
            }
        }
        wOut.close();

        // read the test data
        input = new Scanner(new File("test_data.txt"));
        int p_test = input.nextInt();
        rows = input.nextInt();
        cols = input.nextInt();
        int[][] S_new = new int[p_test + 1][n + 1];
        for (int k = 1; k <= p_test; k++) {
            for (int i = 1; i <= n; i++) {
                S_new[k][i] = 2 * input.nextInt() - 1;
            }
            input.nextInt();
        }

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

        // find the letters and print
        String[] y_out = new String[p_test + 1];
        PrintWriter yOut = new PrintWriter("y_out.txt");
        yOut.println("k   outputs   letter");
        for (int k = 1; k <= p_test; k++) {
            y_out[k] = "*";
            for (int c = 1; c <= p; c++) {
                boolean same = true;
                for (int j = 1; j <= m; j++) {
                    if (y[k][j] != T[c][j]) {
                        same = false;
                    }
                }
                if (same) {
                    y_out[k] = "" + (char) (64 + c);
                    break;
                }
            }
            yOut.print(k);
            for (int j = 1; j <= m; j++) {
                yOut.print(" " + y[k][j]);
            }
            yOut.println(" " + y_out[k]);
        }
        yOut.close();
    }
}
