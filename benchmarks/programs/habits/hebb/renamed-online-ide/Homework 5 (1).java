// Hebb homework - figure out which letter each test grid is
// (written in the browser and downloaded)
import java.io.*;
import java.util.*;

public class Main {
  static PrintStream screen = System.out;

  static void sendTo(String name) throws Exception {
    System.setOut(new PrintStream(new FileOutputStream("./" + name)));
  }

  public static void main(String[] args) throws Exception {
    Scanner f1 = new Scanner(new File("./training_data.txt"));
    Scanner f2 = new Scanner(new File("./target_data.txt"));
    Scanner f3 = new Scanner(new File("./test_data.txt"));
    int p = f1.nextInt();
    int n = f1.nextInt() * f1.nextInt();
    int m = f2.nextInt();
    double[][] w = new double[n][m];
    HashMap<String, String> names = new HashMap<>();

    for (int k = 1; k <= p; k++) {
      // targets
      int[] t = new int[m];
      sendTo("t" + k + "j.txt");
      System.out.println("Target " + k);
      for (int j = 0; j < m; j++) {
        t[j] = f2.nextInt() * 2 - 1;
        System.out.println(j + 1 + " " + t[j]);
      }
      names.put(Arrays.toString(t), Character.toString(64 + k));
      // pixels
      sendTo("s" + k + "i.txt");
      System.out.println("Pattern " + k);
      for (int i = 0; i < n; i++) {
        int s = f1.nextInt() * 2 - 1;
        System.out.println(i + 1 + " " + s);
        for (int j = 0; j < m; j++) w[i][j] += s * t[j];
      }
      f1.nextInt();
    }

    sendTo("w.txt");
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++) System.out.println((i + 1) + " " + (j + 1) + " " + w[i][j]);

    sendTo("y_out.txt");
    System.out.println("OUTPUT");
    int left = f3.nextInt();
    f3.nextInt();
    f3.nextInt();
    while (left-- > 0) {
      double[] sums = new double[m];
      for (int i = 0; i < n; i++) {
        int x = f3.nextInt() * 2 - 1;
        for (int j = 0; j < m; j++) sums[j] += x * w[i][j];
      }
      int[] y = new int[m];
      System.out.print(f3.nextInt() + "  ");
      for (int j = 0; j < m; j++) {
        y[j] = sums[j] < 0 ? -1 : 1;
        System.out.print(y[j] + " ");
      }
      System.out.println(" " + names.getOrDefault(Arrays.toString(y), "*"));
    }
    screen.println("finished!");
    System.exit(1);
  }
}
