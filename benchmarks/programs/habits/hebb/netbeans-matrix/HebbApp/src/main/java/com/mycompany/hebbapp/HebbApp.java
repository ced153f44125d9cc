package com.mycompany.hebbapp;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.Arrays;
import java.util.Formatter;
import java.util.Scanner;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Recognizes pixel letters with Hebbian learning.
 * @author student
 */
public class HebbApp {

    private final String in = System.getProperty("user.dir") + File.separator + "data" + File.separator;
    private int[][] s, t, w, S_new;

    private int[][] grid(Scanner sc, int rows, int cols, boolean labelled) {
        int[][] g = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                g[r][c] = sc.nextInt() > 0 ? 1 : -1;
            }
            if (labelled) sc.next();
        }
        return g;
    }

    private void show(String name, String format, int[]... rows) throws FileNotFoundException {
        try (Formatter f = new Formatter(name)) {
            for (int[] row : rows) {
                for (int v : row) f.format(format, v);
                f.format("%n");
            }
        }
    }

    private void go() throws FileNotFoundException {
        Scanner sc = new Scanner(new File(in + "training_data.txt"));
        s = grid(sc, sc.nextInt(), sc.nextInt() * sc.nextInt(), true);
        sc = new Scanner(new File(in + "target_data.txt"));
        t = grid(sc, s.length, sc.nextInt(), false);
        sc = new Scanner(new File(in + "test_data.txt"));
        S_new = grid(sc, sc.nextInt(), sc.nextInt() * sc.nextInt(), true);

        // one row of w per pixel
        w = new int[s[0].length][t[0].length];
        for (int k = 0; k < s.length; k++) {
            show("s" + (k + 1) + "i.txt", "%d%n", s[k]);
            show("t" + (k + 1) + "j.txt", "%d%n", t[k]);
            for (int i = 0; i < w.length; i++) {
                for (int j = 0; j < w[i].length; j++) w[i][j] += s[k][i] * t[k][j];
            }
        }
        show("w.txt", "%4d", w);

        try (Formatter f = new Formatter("y_out.txt")) {
            f.format("Results for %d patterns%n%n", S_new.length);
            for (int k = 0; k < S_new.length; k++) {
                int[] y = new int[t[0].length];
                f.format("%-4d", k + 1);
                for (int j = 0; j < y.length; j++) {
                    int acc = 0;
                    for (int i = 0; i < w.length; i++) acc += S_new[k][i] * w[i][j];
                    y[j] = acc > -1 ? 1 : -1;
                    f.format("%3d", y[j]);
                }
                int r = 0;
                while (r < t.length && !Arrays.equals(t[r], y)) r++;
                f.format("   %c%n", r == t.length ? '*' : (char) ('A' + r));
            }
        }
    }

    public static void main(String[] args) {
        try {
            new HebbApp().go();
        } catch (FileNotFoundException ex) {
            Logger.getLogger(HebbApp.class.getName()).log(Level.SEVERE, null, ex);
        }
    }
}
