/* Problem: train on the letters A–D with Hebb’s rule and
   decide what the “unknown” pictures are. */
import java.io.*;
import java.util.Scanner;
import javax.swing.JOptionPane;

public class HebbNet
{
   static final String FOLDER = "C:\\Users\\student\\OneDrive\\Desktop\\Java Class\\HW 5\\";

   public static void main(String[] args) throws IOException
   {
      Scanner train = new Scanner(new FileReader(FOLDER + "Training_Data.txt"));
      Scanner target = new Scanner(new FileReader(FOLDER + "Target_Data.txt"));
      int p = train.nextInt(), n = train.nextInt() * train.nextInt(), m = target.nextInt();
      int s[][] = new int[p+1][n+1], t[][] = new int[p+1][m+1], w[][] = new int[n+1][m+1];

      // Step 1 – read and save
      for (int k = 1; k <= p; k++)
      {
         PrintWriter sf = new PrintWriter(FOLDER + "S" + k + "i.txt");
         PrintWriter tf = new PrintWriter(FOLDER + "T" + k + "j.txt");
         for (int i = 1; i <= n; i++)
            sf.printf("%3d %3d%n", i, s[k][i] = train.nextInt() * 2 - 1);
         for (int j = 1; j <= m; j++)
            tf.printf("%3d %3d%n", j, t[k][j] = target.nextInt() * 2 - 1);
         train.nextInt();
         sf.close();
         tf.close();
      }

      // Step 2 – weights
      PrintWriter wf = new PrintWriter(FOLDER + "W.txt");
      for (int i = 1; i <= n; i++)
         for (int j = 1; j <= m; j++)
         {
            for (int k = 1; k <= p; k++) w[i][j] += s[k][i] * t[k][j];
            wf.printf("%3d %3d %3d%n", i, j, w[i][j]);
         }
      wf.close();

      // Step 3 – test
      Scanner test = new Scanner(new FileReader(FOLDER + "Test_Data.txt"));
      int q = test.nextInt();
      test.nextInt(); test.nextInt();
      int S_new[][] = new int[q+1][n+1];
      String y_out[] = new String[q+1];
      PrintWriter yf = new PrintWriter(FOLDER + "Y_out.txt");
      yf.println(" #    net says                                  letter");
      yf.println("======================================================");
      for (int k = 1; k <= q; k++)
      {
         int y[] = new int[m+1];
         for (int i = 1; i <= n; i++)
         {
            S_new[k][i] = test.nextInt() * 2 - 1;
            for (int j = 1; j <= m; j++) y[j] += S_new[k][i] * w[i][j];
         }
         yf.printf("%2d", test.nextInt());
         for (int j = 1; j <= m; j++) yf.printf("%4d", y[j] = (y[j] < 0 ? -1 : 1));
         y_out[k] = "*";
         for (int r = 1; r <= p; r++)
            if (java.util.Arrays.equals(t[r], y)) y_out[k] = " ABCD".substring(r, r+1);
         yf.println("     " + y_out[k]);
      }
      yf.close();
      JOptionPane.showMessageDialog(null, "All done – look in " + FOLDER);
      System.exit(0);
   }
}
