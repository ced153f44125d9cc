// HW 5: use the saved weights to recognize new letters. Run 3 and 4 before this!
import java.io.*;
import java.util.*;

public class FinalPart {
    public static void main(String[] args) throws Exception {
        int[][] w = new int[64][12];
        Scanner sc = new Scanner(new File("w.txt"));
        while (sc.hasNextInt()) w[sc.nextInt()][sc.nextInt()] = sc.nextInt();

        // what each letter should look like
        String[] want = {"", "", "", "", ""};
        for (int k = 1; k <= 4; k++) {
            sc = new Scanner(new File("t" + k + "j.txt"));
            while (sc.hasNext()) { sc.next(); want[k] += " " + sc.next(); }
        }

        sc = new Scanner(new File("test_data.txt"));
        int tests = sc.nextInt();
        sc.next(); sc.next();
        int[][] S_new = new int[tests + 1][64];
        String[] y_out = new String[tests + 1];
        PrintStream o = new PrintStream("y_out.txt");
        o.println("HW 5 results");
        for (int k = 1; k <= tests; k++) {
            for (int i = 1; i < 64; i++) S_new[k][i] = sc.nextInt() * 2 - 1;
            sc.next();
            String got = "";
            for (int j = 1; j < 12; j++) {
                int sum = 0;
                for (int i = 1; i < 64; i++) sum += w[i][j] * S_new[k][i];
                got += sum < 0 ? " -1" : " 1";
            }
            y_out[k] = "" + "**ABCD".charAt(Arrays.asList(want).indexOf(got) + 1);
            o.println(k + got + " " + y_out[k]);
        }
        o.close();
    }
}
