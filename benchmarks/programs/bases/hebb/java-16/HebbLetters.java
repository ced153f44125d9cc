// Names test letters with a Hebb net
import java.io.*;
import java.util.*;

public class HebbLetters {
    Scanner file;

    int open(String name) throws IOException {
        file = new Scanner(new File(name));
        return file.nextInt();
    }

    int[][] block(int count, int len, int extra) {
        int[][] a = new int[count + 1][len + 1];
        for (int k = 1; k < count + 1; k++) {
            for (int i = 1; i < len + 1; i++) a[k][i] = file.nextInt() == 0 ? -1 : 1;
            if (extra == 1) file.nextInt();
        }
        return a;
    }

    void store(int[][] a, String before, String after) throws IOException {
        for (int k = 1; k < a.length; k++) {
            PrintWriter pw = new PrintWriter(before + k + after);
            for (int i = 1; i < a[k].length; i++) pw.println(i + "   " + a[k][i]);
            pw.close();
        }
    }

    void go() throws IOException {
        int p = open("training_data.txt"), n = file.nextInt() * file.nextInt();
        int[][] s = block(p, n, 1);
        int m = open("target_data.txt");
        int[][] t = block(p, m, 0);
        int q = open("test_data.txt");
        int[][] S_new = block(q, file.nextInt() * file.nextInt(), 1);
        store(s, "s", "i.txt");
        store(t, "t", "j.txt");
        int[][] w = new int[n + 1][m + 1];
        PrintWriter pw = new PrintWriter("w.txt");
        for (int i = 1; i < n + 1; i++) for (int j = 1; j < m + 1; j++) {
            for (int k = 1; k < p + 1; k++) w[i][j] = w[i][j] + s[k][i] * t[k][j];
            pw.println(i + "   " + j + "   " + w[i][j]);
        }
        pw.close();
        String[] y_out = new String[q + 1];
        pw = new PrintWriter("y_out.txt");
        pw.println("What the net saw");
        for (int k = 1; k < q + 1; k++) {
            int[] y = new int[m + 1];
            String line = k + "  ";
            for (int j = 1; j < m + 1; j++) {
                int total = 0;
                for (int i = 1; i < n + 1; i++) total += w[i][j] * S_new[k][i];
                if (total < 0) y[j] = -1; else y[j] = 1;
                line += y[j] + "  ";
            }
            if (Arrays.equals(y, t[1])) y_out[k] = "A";
            if (Arrays.equals(y, t[2])) y_out[k] = "B";
            if (Arrays.equals(y, t[3])) y_out[k] = "C";
            if (Arrays.equals(y, t[4])) y_out[k] = "D";
            else y_out[k] = "*";
            pw.println(line + y_out[k]);
        }
        pw.close();
    }

    public static void main(String[] args) throws IOException {
        new HebbLetters().go();
    }
}
