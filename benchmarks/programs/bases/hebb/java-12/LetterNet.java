// Letter recognition, Hebb rule
import java.io.*;
import java.util.*;

public class LetterNet {
  static int p, n, m, pTest;
  static int[][] s, t, w, S_new;

  static void readTraining() throws Exception {
    Scanner a = new Scanner(new File("training_data.txt")), b = new Scanner(new File("target_data.txt"));
    p = a.nextInt(); n = a.nextInt() * a.nextInt(); m = b.nextInt();
    s = new int[p][n]; t = new int[p][m];
    for (int k = 0; k < p; k++) {
      for (int i = 0; i < n; i++) s[k][i] = a.nextInt() * 2 - 1;
      a.nextInt();
      for (int j = 0; j < m; j++) t[k][j] = b.nextInt() * 2 - 1;
      try (PrintStream x = new PrintStream("s" + (k + 1) + "i.txt"); PrintStream z = new PrintStream("t" + (k + 1) + "j.txt")) {
        for (int i = 0; i < n; i++) x.println(i + 1 + " " + s[k][i]);
        for (int j = 0; j < m; j++) z.println(j + 1 + " " + t[k][j]);
      }
    }
  }

  static void readTest() throws Exception {
    Scanner a = new Scanner(new File("test_data.txt"));
    pTest = a.nextInt();
    S_new = new int[pTest][a.nextInt() * a.nextInt()];
    for (int k = 0; k < pTest; k++) {
      for (int i = 0; i < n; i++) S_new[k][i] = a.nextInt() * 2 - 1;
    }
  }

  static void train() throws Exception {
    w = new int[n][m];
    try (PrintStream o = new PrintStream("w.txt")) {
      for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
        for (int k = 0; k < p; k++) w[i][j] += s[k][i] * t[k][j];
        o.printf("%d %d %d%n", i + 1, j + 1, w[i][j]);
      }
    }
  }

  public static void main(String[] args) throws Exception {
    readTraining(); train(); readTest();
    String[] names = {"A", "B", "C", "D"};
    try (PrintStream o = new PrintStream("y_out.txt")) {
      o.println("no.  y  name");
      for (int k = 0; k < pTest; k++) {
        int[] y = new int[m];
        o.printf("%2d", k + 1);
        for (int j = 0; j < m; j++) {
          for (int i = 0; i < n; i++) y[j] += S_new[k][i] * w[i][j];
          y[j] = y[j] >= 0 ? 1 : -1;
          o.printf(" %3d", y[j]);
        }
        int c = 0;
        while (c < p && !Arrays.equals(y, t[c])) c++;
        o.println("  " + (c < p ? names[c] : "*"));
      }
    }
  }
}
