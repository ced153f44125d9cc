/*
 * Goal: a one layer net that is shown some letters once and then labels noisy ones.
 * THIS IS THE ONE TO GRADE
 */
import java.io.*;
import java.nio.file.*;
import java.util.*;

class Hebb {
    static int[] numbers(String file) throws IOException {
        String[] bits = Files.readString(Path.of(file)).trim().split("\\s+");
        int[] v = new int[bits.length];
        for (int i = 0; i < v.length; i++) v[i] = Integer.parseInt(bits[i]);
        return v;
    }

    public static void main(String[] args) throws IOException {
        int[] a = numbers("training_data.txt"), b = numbers("target_data.txt"), c = numbers("test_data.txt");
        int p = a[0], n = a[1] * a[2], m = b[0];
        int[][] w = new int[n][m], t = new int[p][m];

        // bipolar files and training together
        for (int k = 0; k < p; k++) {
            String sText = "", tText = "";
            for (int j = 0; j < m; j++) {
                t[k][j] = b[1 + k * m + j] * 2 - 1;
                tText += (j + 1) + " " + t[k][j] + "\n";
            }
            for (int i = 0; i < n; i++) {
                int s = a[3 + k * (n + 1) + i] * 2 - 1;
                sText += (i + 1) + " " + s + "\n";
                for (int j = 0; j < m; j++) w[i][j] += s * t[k][j];
            }
            Files.writeString(Path.of("s" + (k + 1) + "i.txt"), sText);
            Files.writeString(Path.of("t" + (k + 1) + "j.txt"), tText);
        }
        String text = "";
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) text += (i + 1) + " " + (j + 1) + " " + w[i][j] + "\n";
        Files.writeString(Path.of("w.txt"), text);

        // testing
        text = "num | y | letter\n";
        for (int k = 0; k < c[0]; k++) {
            int[] y = new int[m];
            text += (k + 1) + " |";
            for (int j = 0; j < m; j++) {
                for (int i = 0; i < n; i++) y[j] += (c[3 + k * (n + 1) + i] * 2 - 1) * w[i][j];
                y[j] = y[j] < 0 ? -1 : 1;
                text += " " + y[j];
            }
            char letter = '*';
            for (int r = 0; r < p; r++) if (Arrays.equals(y, t[r])) letter = (char) ('A' + r);
            text += " | " + letter + "\n";
        }
        Files.writeString(Path.of("y_out.txt"), text);
    }
}
