/* Trains a Hebb net on letters and recognises new ones. */
import java.io.*;
import java.util.*;

public class HebbNet {
    static int bipolar(int v) {
        return 2 * v - 1;
    }

    static int[][] readPatterns(String name) throws IOException {
        Scanner sc = new Scanner(new File(name));
        int count = sc.nextInt();
        int height = sc.nextInt();
        int width = sc.nextInt();
        int[][] data = new int[count][height * width];
        for (int k = 0; k < count; k++) {
            for (int r = 0; r < height; r++)
                for (int c = 0; c < width; c++)
                    data[k][r * width + c] = bipolar(sc.nextInt());
            sc.nextInt();
        }
        return data;
    }

    static void save(String name, int[] v) throws IOException {
        FileWriter f = new FileWriter(name);
        for (int i = 0; i < v.length; i++)
            f.write((i + 1) + " " + v[i] + "\n");
        f.close();
    }

    static String letter(int[] y, int[][] targets) {
        for (int k = 0; k < targets.length; k++) {
            if (Arrays.equals(y, targets[k]))
                return "" + (char) ('A' + k);
        }
        return "*";
    }

    public static void main(String[] args) throws IOException {
        int[][] s = readPatterns("training_data.txt");
        int[][] S_new = readPatterns("test_data.txt");
        Scanner sc = new Scanner(new File("target_data.txt"));
        int m = sc.nextInt(), n = s[0].length;
        int[][] t = new int[s.length][m];
        int[][] w = new int[n][m];
        for (int k = 0; k < s.length; k++) {
            for (int j = 0; j < m; j++)
                t[k][j] = bipolar(sc.nextInt());
            save("s" + (k + 1) + "i.txt", s[k]);
            save("t" + (k + 1) + "j.txt", t[k]);
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++)
                    w[i][j] = w[i][j] + s[k][i] * t[k][j];
        }
        PrintWriter out = new PrintWriter("w.txt");
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                out.printf("%d %d %d%n", i + 1, j + 1, w[i][j]);
        out.close();

        int[][] y = new int[S_new.length][m];
        String[] y_out = new String[S_new.length];
        PrintWriter report = new PrintWriter("y_out.txt");
        report.println("Results");
        for (int k = 0; k < S_new.length; k++) {
            report.printf("%2d", k + 1);
            for (int j = 0; j < m; j++) {
                int net = 0;
                for (int i = 0; i < n; i++)
                    net += S_new[k][i] * w[i][j];
                y[k][j] = net >= 0 ? 1 : -1;
                report.printf("%4d", y[k][j]);
            }
            y_out[k] = letter(y[k], t);
            report.println("   " + y_out[k]);
        }
        report.close();
    }
}
