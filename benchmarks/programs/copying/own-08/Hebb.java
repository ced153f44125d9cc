// STATEMENT
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

public class Hebb {
  public static void main(String[] args) throws IOException {
    int i, j, k, n, m, p, numTests;
    Scanner inFile;
    PrintWriter outFile;

    /* training patterns */
    inFile = new Scanner(new File("training_data.txt"));
    p = inFile.nextInt();
    n = inFile.nextInt() * inFile.nextInt();
    int[][] S = new int[p + 1][n + 2]; // the extra spot holds the pattern number
    readInto(inFile, S);

    /* targets */
    inFile = new Scanner(new File("target_data.txt"));
    m = inFile.nextInt();
    int[][] t = new int[p + 1][m + 1];
    readInto(inFile, t);

    /* test patterns */
    inFile = new Scanner(new File("test_data.txt"));
    numTests = inFile.nextInt();
    inFile.next();
    inFile.next();
    int[][] S_new = new int[numTests + 1][n + 2];
    readInto(inFile, S_new);

    for (k = 1; k <= p; k++) {
      list("s" + k + "i.txt", S[k], n);
    }
    for (k = 1; k <= p; k++) {
      list("t" + k + "j.txt", t[k], m);
    }

    /* weights start at zero */
    int[][] w = new int[n + 1][m + 1];
    outFile = new PrintWriter(new File("w.txt"));
    for (i = 1; i <= n; i++) {
      for (j = 1; j <= m; j++) {
        w[i][j] = 0;
        for (k = 1; k <= p; k++) {
          int deltaW = S[k][i] * t[k][j];
          w[i][j] = w[i][j] + deltaW;
        }
        outFile.printf("%5d%5d%5d%n", i, j, w[i][j]);
      }
    }
    outFile.close();

    int[][] y = new int[numTests + 1][m + 1];
    for (k = 1; k <= numTests; k++) {
      for (j = 1; j <= m; j++) {
        int y_in = 0;
        for (i = 1; i <= n; i++) {
          y_in += S_new[k][i] * w[i][j];
        }
        y[k][j] = y_in >= 0 ? 1 : -1;
      }
    }

    String[] y_out = new String[numTests + 1];
    outFile = new PrintWriter(new File("y_out.txt"));
    outFile.println("    k    y values, then the letter");
    for (k = 1; k <= numTests; k++) {
      y_out[k] = "*";
      char letter = 'A';
      for (i = 1; i <= p; i++, letter++) {
        j = 1;
        while (j <= m && t[i][j] == y[k][j]) {
          j++;
        }
        if (j > m && y_out[k].equals("*")) {
          y_out[k] = letter + "";
        }
      }
      outFile.printf("%5d", k);
      for (j = 1; j <= m; j++) {
        outFile.printf("%5d", y[k][j]);
      }
      outFile.printf("%5s%n", y_out[k]);
    }
    outFile.close();
  }

  public static void readInto(Scanner inFile, int[][] a) {
    for (int row = 1; row < a.length; row++) {
      for (int col = 1; col < a[row].length; col++) {
        a[row][col] = inFile.nextInt();
        if (a[row][col] == 0) {
          a[row][col] = -1;
        }
      }
    }
    inFile.close();
  }

  public static void list(String name, int[] a, int last) throws IOException {
    PrintWriter outFile = new PrintWriter(new File(name));
    for (int x = 1; x <= last; x++) {
      outFile.printf("%5d%5d%n", x, a[x]);
    }
    outFile.close();
  }
}
