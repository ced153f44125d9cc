// HW5 - the net learns A B C D and then names the test letters
import java.util.Scanner;
import java.io.*;

public class HW5 {
    public static void main(String[] args) throws FileNotFoundException {
        String dir = "D:/school/hw5/";
        int[][] s = new int[5][64];
        int[][] t = new int[5][12];
        int[][] w = new int[64][12];
        Scanner in = new Scanner(new File(dir + "training_data.txt"));
        Scanner in2 = new Scanner(new File(dir + "target_data.txt"));
        in.nextLine(); in.nextLine(); in2.nextLine(); // skip sizes
        for (int k = 1; k < 5; k++) {
            PrintWriter a = new PrintWriter(dir + "s" + k + "i.txt");
            for (int i = 1; i < 64; i++) {
                s[k][i] = in.nextInt();
                if (s[k][i] == 0) s[k][i] = -1;
                a.println(i + " " + s[k][i]);
            }
            in.nextInt();
            a.close();
            a = new PrintWriter(dir + "t" + k + "j.txt");
            for (int j = 1; j < 12; j++) {
                t[k][j] = in2.nextInt();
                if (t[k][j] == 0) t[k][j] = -1;
                a.println(j + " " + t[k][j]);
            }
            a.close();
        }
        // weights
        PrintWriter b = new PrintWriter(dir + "w.txt");
        for (int i = 1; i < 64; i++) {
            for (int j = 1; j < 12; j++) {
                w[i][j] = s[1][i]*t[1][j] + s[2][i]*t[2][j] + s[3][i]*t[3][j] + s[4][i]*t[4][j];
                b.println(i + " " + j + " " + w[i][j]);
            }
        }
        b.close();
        // tests
        in = new Scanner(new File(dir + "test_data.txt"));
        in.nextLine(); in.nextLine();
        int[][] S_new = new int[17][64];
        String[] y_out = new String[17];
        PrintWriter c = new PrintWriter(dir + "y_out.txt");
        c.println("k   y   letter");
        for (int k = 1; k < 17; k++) {
            for (int i = 1; i < 64; i++) S_new[k][i] = in.nextInt() == 0 ? -1 : 1;
            c.print(in.nextInt() + "  ");
            int[] y = new int[12];
            for (int j = 1; j < 12; j++) {
                int z = 0;
                for (int i = 1; i < 64; i++) z = z + w[i][j] * S_new[k][i];
                if (z < 0) y[j] = -1; else y[j] = 1;
                c.print(y[j] + " ");
            }
            if (y[1] == 1) y_out[k] = "A";
            else if (y[2] == 1) y_out[k] = "B";
            else if (y[3] == 1) y_out[k] = "C";
            else if (y[4] == 1) y_out[k] = "D";
            else y_out[k] = "*";
            c.println(" " + y_out[k]);
        }
        c.close();
    }
}
