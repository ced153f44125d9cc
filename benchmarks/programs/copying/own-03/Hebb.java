// STATEMENT
import java.util.*;
import java.io.*;

public class Hebb
{
   static int p, p_test, n, m;
   static int s[][], t[][], w[][], S_new[][], y[][];

   public static void main(String args[]) throws Exception
   {
      getData();
      homework3();
      homework4();
      homework5();
      System.out.println("All files written.");
   }

   //all three files get opened here
   static void getData() throws Exception
   {
      Scanner f1 = new Scanner(new FileReader("training_data.txt"));
      Scanner f2 = new Scanner(new FileReader("target_data.txt"));
      Scanner f3 = new Scanner(new FileReader("test_data.txt"));
      p = f1.nextInt();
      m = f2.nextInt();
      p_test = f3.nextInt();
      n = f1.nextInt() * f1.nextInt();
      n = f3.nextInt() * f3.nextInt();
      s = table(f1, p, n, true);
      t = table(f2, p, m, false);
      S_new = table(f3, p_test, n, true);
   }

   static int[][] table(Scanner f, int height, int width, boolean numbered)
   {
      int a[][] = new int[height+1][width+1];
      for (int r=1; r<height+1; r++)
      {
         for (int c=1; c<width+1; c++)
            a[r][c] = f.nextInt()*2 - 1;
         if (numbered)
            f.nextInt();
      }
      return a;
   }

   //s and t files
   static void homework3() throws Exception
   {
      for (int k=1; k<p+1; k++)
      {
         PrintStream sf = new PrintStream(new File("s"+k+"i.txt"));
         PrintStream tf = new PrintStream(new File("t"+k+"j.txt"));
         for (int i=1; i<n+1; i++)
            sf.printf("%2d %2d\n", i, s[k][i]);
         for (int j=1; j<m+1; j++)
            tf.printf("%2d %2d\n", j, t[k][j]);
         sf.close();
         tf.close();
      }
   }

   //training
   static void homework4() throws Exception
   {
      w = new int[n+1][m+1];
      PrintStream wf = new PrintStream(new File("w.txt"));
      for (int i=1; i<n+1; i++)
         for (int j=1; j<m+1; j++)
         {
            int sum = 0;
            for (int k=1; k<p+1; k++)
               sum += s[k][i]*t[k][j];
            w[i][j] = sum;
            wf.printf("%2d %2d %2d\n", i, j, sum);
         }
      wf.close();
   }

   //testing
   static void homework5() throws Exception
   {
      y = new int[p_test+1][m+1];
      for (int k=1; k<=p_test; k++) {
         for (int j=1; j<=m; j++) {
            int net=0;
            for (int i=1; i<=n; i++) { net+=S_new[k][i]*w[i][j]; }
            y[k][j]=net>=0 ? 1 : -1;
         }
      }
      String y_out[] = new String[p_test+1];
      PrintStream yf = new PrintStream(new File("y_out.txt"));
      yf.println("Pattern / y / y_out");
      for (int k=1; k<p_test+1; k++)
      {
         yf.printf("%2d", k);
         for (int j=1; j<m+1; j++)
            yf.printf("%4d", y[k][j]);
         char ch = '*';
         for (int q=1; q<p+1 && ch=='*'; q++)
            if (Arrays.equals(t[q], y[k]))
               ch = (char)('A'+q-1);
         y_out[k] = Character.toString(ch);
         yf.printf("%5s\n", y_out[k]);
      }
      yf.close();
   }
}
