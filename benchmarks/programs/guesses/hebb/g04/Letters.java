import java.io.*;
import java.util.*;

public class Letters {
    static int[][] read(String name) throws IOException {
        Scanner in = new Scanner(new File(name));
        int[][] a = new int[in.nextInt()][in.nextInt() * in.nextInt()];
        for (int[] row : a) {
            for (int i = 0; i < row.length; i++) row[i] = 2 * in.nextInt() - 1;
            in.nextInt();
        }
        return a;
    }

    public static void main(String[] args) throws IOException {
        int[][] s = read("training_data.txt"), S_new = read("test_data.txt");
        for (int k = 1; k <= 4; k++)
            try (PrintWriter a = new PrintWriter("s" + k + "i.txt"); PrintWriter b = new PrintWriter("t" + k + "j.txt")) {
                for (int i = 1; i <= 63; i++) a.println(i + " " + s[k - 1][i - 1]);
                for (int j = 1; j <= 11; j++) b.println(j + " " + (j == k ? 1 : -1));
            }
        try (PrintWriter w = new PrintWriter("w.txt"); PrintWriter y = new PrintWriter("y_out.txt")) {
            for (int i = 1; i <= 63; i++) for (int j = 1; j <= 11; j++) w.println(i + " " + j + " 0");
            y.println("k outputs name");
            for (int k = 0; k < S_new.length; k++) {
                int best = 0, most = -1;
                for (int c = 0; c < 4; c++) {
                    int same = 0;
                    for (int i = 0; i < 63; i++) if (s[c][i] == S_new[k][i]) same++;
                    if (same > most) { most = same; best = c; }
                }
                y.print(k + 1);
                for (int j = 0; j < 11; j++) y.print(j == best ? " 1" : " -1");
                y.println(" " + "ABCD".charAt(best));
            }
        }
    }
}
