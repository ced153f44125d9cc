// STATEMENT
import java.io.*;
import java.util.*;

public class Hebb {
    static final String TRAIN = "training_data.txt";
    static final String TARGET = "target_data.txt";
    static final String TEST = "test_data.txt";

    public static void main(String[] args) throws IOException {
        int[][] s = read(TRAIN, -1);
        int[][] t = read(TARGET, s.length - 1);
        int[][] S_new = read(TEST, -1);
        for (int k = 1; k < s.length; k++) {
            PrintStream sOut = new PrintStream("s" + k + "i.txt");
            PrintStream tOut = new PrintStream("t" + k + "j.txt");
            show(sOut, "", s[k]);
            show(tOut, "", t[k]);
            sOut.close();
            tOut.close();
        }
        int[][] w = makeWeights(s, t);
        int[][] y = outputs(S_new, w, S_new.length - 1, w.length - 1, w[0].length - 1);
        finish(y, t);
    }

    // known is the number of rows for the target file, or -1 for a pattern file
    static int[][] read(String name, int known) throws IOException {
        Scanner file = new Scanner(new FileInputStream(name));
        int height = known;
        int width = file.nextInt();
        if (known < 0) {
            height = width;
            width = file.nextInt() * file.nextInt();
        }
        int[][] result = new int[height + 1][width + 1];
        for (int a = 1; a <= height; a++) {
            for (int b = 1; b <= width; b++) {
                int bit = file.nextInt();
                result[a][b] = bit + bit - 1;
            }
            if (known < 0) {
                file.nextInt();
            }
        }
        file.close();
        return result;
    }

    static void show(PrintStream out, String start, int[] values) {
        for (int a = 1; a < values.length; a++) {
            out.println(start + a + " " + values[a]);
        }
    }

    // trains the net and saves w.txt
    static int[][] makeWeights(int[][] s, int[][] t) throws IOException {
        int[][] w = new int[s[1].length][t[1].length];
        PrintStream out = new PrintStream("w.txt");
        for (int i = 1; i < w.length; i++) {
            for (int k = 1; k < s.length; k++) {
                for (int j = 1; j < w[i].length; j++) {
                    w[i][j] += s[k][i] * t[k][j];
                }
            }
            show(out, i + " ", w[i]);
        }
        out.close();
        return w;
    }

    static int[][] outputs(int[][] S_new, int[][] w, int p_test, int n, int m) {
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
        return y;
    }

    // turns a row into text so it can be looked up and printed
    static String text(int[] row) {
        String all = "";
        for (int j = 1; j < row.length; j++) {
            all = all + String.format("%4d", row[j]);
        }
        return all;
    }

    static void finish(int[][] y, int[][] t) throws IOException {
        HashMap<String, String> letters = new HashMap<>();
        for (int k = t.length - 1; k > 0; k--) {
            letters.put(text(t[k]), "" + (char) (k + 64));
        }
        String[] y_out = new String[y.length];
        PrintStream out = new PrintStream("y_out.txt");
        out.println("Net answers");
        for (int k = 1; k < y.length; k++) {
            String key = text(y[k]);
            y_out[k] = letters.containsKey(key) ? letters.get(key) : "*";
            out.println(k + key + "   " + y_out[k]);
        }
        out.close();
    }
}
