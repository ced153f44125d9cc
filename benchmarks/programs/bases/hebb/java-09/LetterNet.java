/* Recognise letters with a Hebb net. */
import java.io.*;
import java.util.*;

public class LetterNet {
  static int[] readRow(Scanner sc, int size) {
    int[] row = new int[size];
    for (int a = 0; a < size; a++)
      row[a] = 2 * sc.nextInt() - 1;
    return row;
  }

  static int[][] readPatterns(String file) throws Exception {
    Scanner sc = new Scanner(new File(file));
    int count = sc.nextInt();
    int rows = sc.nextInt();
    int cols = sc.nextInt();
    int[][] all = new int[count][];
    for (int k = 0; k < count; k++) {
      all[k] = readRow(sc, rows * cols);
      sc.nextInt();
    }
    return all;
  }

  static void save(String file, int[] row) throws Exception {
    FileWriter fw = new FileWriter(file);
    for (int a = 0; a < row.length; a++)
      fw.write((a + 1) + "\t" + row[a] + "\n");
    fw.close();
  }

  static String nameOf(int[] outputs, int[][] targets) {
    for (int k = 0; k < targets.length; k++)
      if (Arrays.equals(outputs, targets[k]))
        return "" + (char) ('A' + k);
    return "*";
  }

  public static void main(String[] args) throws Exception {
    int[][] letters = readPatterns("training_data.txt");
    int[][] S_new = readPatterns("test_data.txt");
    Scanner sc = new Scanner(new File("target_data.txt"));
    int m = sc.nextInt(), n = letters[0].length;
    int[][] targets = new int[letters.length][];
    int[][] w = new int[n][m];
    for (int k = 0; k < letters.length; k++) {
      targets[k] = readRow(sc, m);
      save("s" + (k + 1) + "i.txt", letters[k]);
      save("t" + (k + 1) + "j.txt", targets[k]);
      for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
          w[i][j] += letters[k][i] * targets[k][j];
    }
    BufferedWriter bw = new BufferedWriter(new FileWriter("w.txt"));
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++)
        bw.write(String.format("%3d %3d %3d%n", i + 1, j + 1, w[i][j]));
    bw.close();

    int[][] y = new int[S_new.length][m];
    String[] y_out = new String[S_new.length];
    BufferedWriter report = new BufferedWriter(new FileWriter("y_out.txt"));
    report.write("Results\n");
    for (int k = 0; k < S_new.length; k++) {
      String line = "" + (k + 1);
      for (int j = 0; j < m; j++) {
        int net = 0;
        for (int i = 0; i < n; i++)
          net += S_new[k][i] * w[i][j];
        if (net >= 0) y[k][j] = 1;
        else y[k][j] = -1;
        line += "  " + y[k][j];
      }
      y_out[k] = nameOf(y[k], targets);
      report.write(line + "  " + y_out[k] + "\n");
    }
    report.close();
  }
}
