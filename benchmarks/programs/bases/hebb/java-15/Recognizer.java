// Pattern recognition with the Hebb rule
import java.io.*;
import java.util.*;

public class Recognizer {
    static int[][] grids(String path) throws FileNotFoundException {
        Scanner input = new Scanner(new FileReader(path));
        int count = input.nextInt(), rows = input.nextInt(), cols = input.nextInt();
        int[][] data = new int[count][rows * cols];
        for (int k = 0; k < count; k++) {
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < cols; c++) {
                    data[k][r * rows + c] = 2 * input.nextInt() - 1;
                }
            }
            input.nextInt();
        }
        return data;
    }

    static int dot(int[] a, int[] b) {
        int total = 0;
        for (int i = 0; i < a.length; i++) total += a[i] * b[i];
        return total;
    }

    public static void main(String[] args) throws FileNotFoundException {
        int[][] letters = grids("training_data.txt"), S_new = grids("test_data.txt");
        Scanner input = new Scanner(new FileReader("target_data.txt"));
        int m = input.nextInt(), n = letters[0].length;
        int[][] byOutput = new int[m][n];
        List<String> codes = new ArrayList<>();
        for (int k = 0; k < letters.length; k++) {
            Formatter sf = new Formatter("s" + (k + 1) + "i.txt"), tf = new Formatter("t" + (k + 1) + "j.txt");
            for (int i = 0; i < n; i++) sf.format("%3d %3d%n", i + 1, letters[k][i]);
            String code = "";
            for (int j = 0; j < m; j++) {
                int target = 2 * input.nextInt() - 1;
                tf.format("%3d %3d%n", j + 1, target);
                code += " " + target;
                for (int i = 0; i < n; i++) byOutput[j][i] += target * letters[k][i];
            }
            codes.add(code);
            sf.close(); tf.close();
        }
        Formatter wf = new Formatter("w.txt"), yf = new Formatter("y_out.txt");
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) wf.format("%3d %3d %3d%n", i + 1, j + 1, byOutput[j][i]);
        yf.format("k | y | letter%n");
        for (int k = 0; k < S_new.length; k++) {
            String code = "";
            for (int[] column : byOutput) code += dot(column, S_new[k]) >= 0 ? " 1" : " -1";
            yf.format("%2d %s  %c%n", k + 1, code, "*ABCD".charAt(codes.indexOf(code) + 1));
        }
        wf.close(); yf.close();
    }
}
