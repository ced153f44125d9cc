import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Scanner;

/** Letter recognition with the Hebb rule. */
public class HebbNet {

    static int bipolar(int bit) {
        return bit == 0 ? -1 : 1;
    }

    static int[][] loadPatterns(String name) throws IOException {
        Scanner sc = new Scanner(new File(name));
        int howMany = sc.nextInt();
        int height = sc.nextInt();
        int width = sc.nextInt();
        int[][] data = new int[howMany][height * width];
        for (int k = 0; k < howMany; k++) {
            for (int r = 0; r < height; r++)
                for (int c = 0; c < width; c++)
                    data[k][r * height + c] = bipolar(sc.nextInt());
            sc.nextInt();
        }
        return data;
    }

    static int[][] loadTargets(int howMany) throws IOException {
        Scanner sc = new Scanner(new File("target_data.txt"));
        int[][] goals = new int[howMany][sc.nextInt()];
        for (int[] goal : goals)
            for (int j = 0; j < goal.length; j++)
                goal[j] = bipolar(sc.nextInt());
        return goals;
    }

    static void saveVector(String name, int[] v) throws IOException {
        try (PrintWriter pw = new PrintWriter(name)) {
            for (int i = 0; i < v.length; i++)
                pw.println((i + 1) + "\t" + v[i]);
        }
    }

    static int[][] train(int[][] s, int[][] t) {
        int[][] w = new int[s[0].length][t[0].length];
        for (int i = 0; i < w.length; i++)
            for (int j = 0; j < w[i].length; j++)
                for (int k = 0; k < s.length; k++)
                    w[i][j] = w[i][j] + s[k][i] * t[k][j];
        return w;
    }

    static int activate(int net) {
        if (net < 0)
            return -1;
        return 1;
    }

    static int[] respond(int[] x, int[][] w) {
        int[] y = new int[w[0].length];
        for (int j = 0; j < y.length; j++) {
            int net = 0;
            for (int i = 0; i < x.length; i++)
                net += x[i] * w[i][j];
            y[j] = activate(net);
        }
        return y;
    }

    static String nameOf(int[] y, int[][] t) {
        for (int k = 0; k < t.length; k++)
            if (Arrays.equals(y, t[k]))
                return String.valueOf((char) ('A' + k));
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
            pw.println("Pattern / outputs / letter");
            for (int k = 0; k < S_new.length; k++) {
                int[] y = respond(S_new[k], w);
                y_out[k] = nameOf(y, t);
                pw.print(k + 1);
                for (int value : y)
                    pw.print("  " + value);
                pw.println("  " + y_out[k]);
            }
        }
    }
}
