// STATEMENT
import java.util.Scanner;
import java.io.File;
import java.io.PrintWriter;

public class Hebb {
    public static void main(String[] args) {
        try {
            Scanner trainFile = new Scanner(new File("training_data.txt"));
            Scanner targetFile = new Scanner(new File("target_data.txt"));
            Scanner testFile = new Scanner(new File("test_data.txt"));

            // Sizes
            int p = trainFile.nextInt();
            int n = trainFile.nextInt() * trainFile.nextInt();
            int m = targetFile.nextInt();
            int p_test = testFile.nextInt();
            testFile.nextInt();
            testFile.nextInt();

            // Arrays (position 0 is not used)
            int[][] s = new int[p + 1][n + 1];
            int[][] t = new int[p + 1][m + 1];
            int[][] w = new int[n + 1][m + 1];
            int[][] S_new = new int[p_test + 1][n + 1];
            int[][] y = new int[p_test + 1][m + 1];
            String[] y_out = new String[p_test + 1];

            // Step 1
            for (int k = 1; k <= p; k++) {
                for (int i = 1; i <= n; i++)
                    s[k][i] = 2 * trainFile.nextInt() - 1;
                for (int j = 1; j <= m; j++)
                    t[k][j] = 2 * targetFile.nextInt() - 1;
                System.out.println("Read training pattern " + trainFile.nextInt());
            }
            for (int k = 1; k <= p_test; k++) {
                for (int i = 1; i <= n; i++)
                    S_new[k][i] = 2 * testFile.nextInt() - 1;
                System.out.println("Read test pattern " + testFile.nextInt());
            }

            // Step 2
            for (int k = 1; k <= p; k++)
                for (int i = 1; i <= n; i++)
                    for (int j = 1; j <= m; j++)
                        w[i][j] += s[k][i] * t[k][j];

            // Step 3
            for (int k = 1; k <= p_test; k++) {
                for (int j = 1; j <= m; j++) {
                    int net = 0;
                    for (int i = 1; i <= n; i++) {
                        net += S_new[k][i] * w[i][j];
                    }
                    y[k][j] = net >= 0 ? 1 : -1;
                }
            }

            // Step 4
            for (int k = 1; k <= p_test; k++) {
                for (int row = 1; row <= p; row++) {
                    int matches = 0;
                    for (int j = 1; j <= m; j++)
                        if (y[k][j] == t[row][j])
                            matches++;
                    if (matches == m && y_out[k] == null)
                        y_out[k] = String.valueOf((char) ('A' + row - 1));
                }
                if (y_out[k] == null)
                    y_out[k] = "*";
            }

            // Output files
            PrintWriter pw;
            for (int k = 1; k <= p; k++) {
                pw = new PrintWriter("s" + k + "i.txt");
                for (int i = 1; i <= n; i++)
                    pw.println(i + "  " + s[k][i]);
                pw.close();
                pw = new PrintWriter("t" + k + "j.txt");
                for (int j = 1; j <= m; j++)
                    pw.println(j + "  " + t[k][j]);
                pw.close();
            }
            pw = new PrintWriter("w.txt");
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++)
                    pw.println(i + "  " + j + "  " + w[i][j]);
            pw.close();
            pw = new PrintWriter("y_out.txt");
            pw.println("Hebb output");
            pw.println("-----------");
            for (int k = 1; k <= p_test; k++) {
                pw.printf("%2d ", k);
                for (int j = 1; j <= m; j++)
                    pw.printf("%3d ", y[k][j]);
                pw.println("  " + y_out[k]);
            }
            pw.close();
        } catch (Exception e) {
            System.out.println("Something went wrong: " + e);
        }
    }
}
