/* Letter recognition with a Hebb net. */
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

public class HebbNet {
    static int bipolar(int bit) {
        return bit * 2 - 1;
    }

    static int[][] loadPatterns(String name) throws IOException {
        try (Scanner sc = new Scanner(new File(name))) {
            int count = sc.nextInt();
            int height = sc.nextInt();
            int width = sc.nextInt();
            int[][] data = new int[count][height * width];
            for (int a = 0; a < count; a++) {
                for (int r = 0; r < height; r++)
                    for (int c = 0; c < width; c++)
                        data[a][r * width + c] = bipolar(sc.nextInt());
                sc.nextInt();
            }
            return data;
        }
    }

    static int[][] loadTargets(int count) throws IOException {
        try (Scanner sc = new Scanner(new File("target_data.txt"))) {
            int[][] goals = new int[count][sc.nextInt()];
            for (int[] goal : goals)
                for (int b = 0; b < goal.length; b++)
                    goal[b] = bipolar(sc.nextInt());
            return goals;
        }
    }

    static void saveVector(String name, int[] v) throws IOException {
        try (PrintWriter pw = new PrintWriter(name)) {
            for (int a = 0; a < v.length; a++)
                pw.println((a + 1) + "\t" + v[a]);
        }
    }

    static int[][] train(int[][] s, int[][] t) {
        int[][] w = new int[s[0].length][t[0].length];
        for (int i = 0; i < w.length; i++)
            for (int j = 0; j < w[i].length; j++)
                for (int k = 0; k < s.length; k++)
                    w[i][j] += s[k][i] * t[k][j];
        return w;
    }

    static int[] recall(int[] x, int[][] w) {
        int[] y = new int[w[0].length];
        for (int j = 0; j < y.length; j++) {
            int acc = 0;
            for (int i = 0; i < x.length; i++)
                acc += x[i] * w[i][j];
            y[j] = Integer.signum(acc) == -1 ? -1 : 1;
        }
        return y;
    }

    static String letter(int[] y, int[][] t) {
        for (int k = 0; k < t.length; k++) {
            boolean same = true;
            for (int j = 0; j < y.length; j++)
                if (y[j] != t[k][j])
                    same = false;
            if (same)
                return String.valueOf((char) ('A' + k));
        }
        return "*";
    }

    public static void main(String[] args) throws IOException {
        int[][] s = loadPatterns("training_data.txt");
        int[][] t = loadTargets(s.length);
        int[][] S_new = loadPatterns("test_data.txt");
        for (int k = 0; k < s.length; k++) {
            saveVector("s" + (k + 1) + "i.txt", s[k]);
            saveVector("t" + (k + 1) + "j.txt", t[k]);
        }

        int[][] w = train(s, t);
        try (PrintWriter pw = new PrintWriter("w.txt")) {
            for (int i = 0; i < w.length; i++)
                for (int j = 0; j < w[i].length; j++)
                    pw.printf("%d %d %d%n", i + 1, j + 1, w[i][j]);
        }

        String[] y_out = new String[S_new.length];
        try (PrintWriter pw = new PrintWriter("y_out.txt")) {
            pw.println("Results");
            for (int k = 0; k < S_new.length; k++) {
                int[] y = recall(S_new[k], w);
                y_out[k] = letter(y, t);
                pw.print(k + 1);
                for (int v : y)
                    pw.print("\t" + v);
                pw.println("\t" + y_out[k]);
            }
        }
    }
}
