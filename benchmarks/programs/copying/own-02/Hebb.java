// STATEMENT
import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Scanner;

public class Hebb {
    static int n;
    static int m;

    // loads either the training file or the test file
    static int[][] loadPatterns(String fileName) throws FileNotFoundException {
        Scanner reader = new Scanner(new File(fileName));
        int count = reader.nextInt();
        n = reader.nextInt() * reader.nextInt();
        int[][] data = new int[count + 1][n + 1];
        for (int k = 1; k <= count; k++) {
            fillRow(reader, data[k]);
            reader.next(); // pattern number
        }
        reader.close();
        return data;
    }

    // fills one row with bipolar values
    static void fillRow(Scanner reader, int[] row) {
        for (int i = 1; i < row.length; i++) {
            if (reader.nextInt() == 1) {
                row[i] = 1;
            } else {
                row[i] = -1;
            }
        }
    }

    static void saveRow(int[] row, String fileName) throws FileNotFoundException {
        PrintWriter writer = new PrintWriter(fileName);
        for (int i = 1; i < row.length; i++) {
            writer.println(i + "\t" + row[i]);
        }
        writer.close();
    }

    public static void main(String[] args) throws FileNotFoundException {
        int[][] s = loadPatterns("training_data.txt");
        int[][] S_new = loadPatterns("test_data.txt");
        int p_test = S_new.length - 1;
        Scanner targetReader = new Scanner(new File("target_data.txt"));
        m = targetReader.nextInt();
        int[][] t = new int[s.length][m + 1];
        int[][] w = new int[n + 1][m + 1];

        // learn one pattern at a time
        for (int k = 1; k < s.length; k++) {
            fillRow(targetReader, t[k]);
            saveRow(s[k], "s" + k + "i.txt");
            saveRow(t[k], "t" + k + "j.txt");
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= m; j++) {
                    w[i][j] += s[k][i] * t[k][j];
                }
            }
        }
        targetReader.close();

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

        // everything is a star until it matches
        String[] y_out = new String[p_test + 1];
        Arrays.fill(y_out, "*");
        for (int letter = t.length - 1; letter >= 1; letter--) {
            for (int k = 1; k <= p_test; k++) {
                if (Arrays.equals(y[k], t[letter])) {
                    y_out[k] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".substring(letter - 1, letter);
                }
            }
        }

        PrintWriter weights = new PrintWriter("w.txt");
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                weights.println(i + "\t" + j + "\t" + w[i][j]);
            }
        }
        weights.close();

        PrintWriter results = new PrintWriter("y_out.txt");
        results.println("Results of the test");
        for (int k = 1; k <= p_test; k++) {
            String line = k + "\t";
            for (int j = 1; j <= m; j++) {
                line += y[k][j] + "\t";
            }
            results.println(line + y_out[k]);
        }
        results.close();
    }
}
