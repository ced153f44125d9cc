// Hebb net homework
import java.io.*;
import java.util.Scanner;

public class HebbTrainer {
   static int[][] s = new int[50][200], t = new int[50][50], S_new = new int[100][200], w = new int[200][50];
   static int n, m;

   static int fill(String name, int[][] into) throws Exception {
      Scanner scan = new Scanner(new File(name));
      int count = scan.nextInt();
      n = scan.nextInt() * scan.nextInt();
      for (int k = 1; k <= count; k++, scan.nextInt())
         for (int i = 1; i <= n; i++) into[k][i] = -1 + 2 * scan.nextInt();
      return count;
   }

   static void print(String name, int[] v, int len) throws Exception {
      PrintStream ps = new PrintStream(name);
      for (int i = 1; i <= len; i++) ps.println(i + " " + v[i]);
      ps.close();
   }

   public static void main(String[] args) throws Exception {
      int p = fill("training_data.txt", s), p_test = fill("test_data.txt", S_new);
      Scanner scan = new Scanner(new File("target_data.txt"));
      m = scan.nextInt();
      for (int k = 1; k <= p; k++) {
         for (int j = 1; j <= m; j++) t[k][j] = -1 + 2 * scan.nextInt();
         print("s" + k + "i.txt", s[k], n);
         print("t" + k + "j.txt", t[k], m);
      }
      // learn
      for (int k = 1; k < p; k++)
         for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
               w[i][j] += s[k][i] * t[k][j];
      PrintStream ps = new PrintStream("w.txt");
      for (int i = 1; i <= n; i++)
         for (int j = 1; j <= m; j++) ps.println(i + " " + j + " " + w[i][j]);
      ps.close();
      // recognise
      ps = new PrintStream("y_out.txt");
      ps.println("k    y    y_out");
      for (int k = 1; k <= p_test; k++) {
         int[] agree = new int[p + 1];
         ps.print(k);
         for (int j = 1; j <= m; j++) {
            int net = 0;
            for (int i = 1; i <= n; i++) net += S_new[k][i] * w[i][j];
            int y = net >= 0 ? 1 : -1;
            ps.print("  " + y);
            for (int c = 1; c <= p; c++) if (t[c][j] == y) agree[c]++;
         }
         char name = '*';
         for (int c = 1; c <= p; c++) if (agree[c] == m) name = " ABCD".charAt(c);
         ps.println("  " + name);
      }
      ps.close();
   }
}
