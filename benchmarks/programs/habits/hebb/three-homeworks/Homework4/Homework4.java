// HW 4: weights from the HW 3 files (run that one first)
import java.io.*;
import java.util.*;

public class Homework4 {
    static int[] column(String name, int size) throws Exception {
        Scanner sc = new Scanner(new File(name));
        int[] v = new int[size + 1];
        while (sc.hasNextInt()) v[sc.nextInt()] = sc.nextInt();
        return v;
    }

    public static void main(String[] args) throws Exception {
        int[][] w = new int[64][12];
        for (int k = 1; k <= 4; k++) {
            int[] s = column("s" + k + "i.txt", 63), t = column("t" + k + "j.txt", 11);
            for (int i = 1; i < 64; i++)
                for (int j = 1; j < 12; j++) w[i][j] += s[i] * t[j];
        }
        PrintStream o = new PrintStream("w.txt");
        for (int i = 1; i < 64; i++)
            for (int j = 1; j < 12; j++) o.println(i + " " + j + " " + w[i][j]);
        o.close();
    }
}
