// HW 3: split the letters and their targets into separate -1/1 files
import java.io.*;
import java.util.*;

public class Homework3 {
    public static void main(String[] args) throws Exception {
        Scanner a = new Scanner(new File("training_data.txt"));
        Scanner b = new Scanner(new File("target_data.txt"));
        int p = a.nextInt();
        int n = a.nextInt() * a.nextInt();
        int m = b.nextInt();
        for (int k = 1; k <= p; k++) {
            PrintStream o = new PrintStream("s" + k + "i.txt");
            for (int i = 1; i <= n; i++) o.println(i + " " + (a.nextInt() * 2 - 1));
            a.nextInt();
            o.close();
            o = new PrintStream("t" + k + "j.txt");
            for (int j = 1; j <= m; j++) o.println(j + " " + (b.nextInt() * 2 - 1));
            o.close();
        }
    }
}
