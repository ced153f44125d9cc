// STATEMENT
import java.io.*;

public class Hebb {
    // next line that has something on it, split into pieces
    static String[] pieces(BufferedReader br) throws IOException {
        String line = br.readLine();
        while (line.trim().isEmpty()) {
            line = br.readLine();
        }
        return line.trim().split("\\s+");
    }

    static int[][] readGrids(String file) throws IOException {
        BufferedReader br = new BufferedReader(new FileReader(file));
        int total = Integer.parseInt(pieces(br)[0]);
        String[] size = pieces(br);
        int rows = Integer.parseInt(size[0]);
        int cols = Integer.parseInt(size[1]);
        int[][] grids = new int[total + 1][rows * cols + 1];
        for (int k = 1; k <= total; k++) {
            for (int r = 0; r < rows; r++) {
                String[] parts = pieces(br);
                for (int c = 0; c < cols; c++) {
                    grids[k][r * cols + c + 1] = parts[c].equals("1") ? 1 : -1;
                }
            }
            pieces(br); // the number under the grid
        }
        br.close();
        return grids;
    }

    // prefix + k + suffix is the file name
    static void printAll(int[][] array, String prefix, String suffix) throws IOException {
        for (int k = 1; k < array.length; k++) {
            BufferedWriter bw = new BufferedWriter(new FileWriter(prefix + k + suffix));
            for (int i = 1; i < array[k].length; i++) {
                bw.write(i + " " + array[k][i]);
                bw.newLine();
            }
            bw.close();
        }
    }

    public static void main(String[] args) throws IOException {
        int[][] S = readGrids("training_data.txt");
        int p = S.length - 1;
        int n = S[0].length - 1;
        printAll(S, "s", "i.txt");

        BufferedReader br = new BufferedReader(new FileReader("target_data.txt"));
        int m = Integer.parseInt(pieces(br)[0]);
        int[][] T = new int[p + 1][m + 1];
        for (int k = 1; k <= p; k++) {
            String[] parts = pieces(br);
            for (int j = 1; j <= m; j++) {
                T[k][j] = Integer.parseInt(parts[j - 1]) * 2 - 1;
            }
        }
        br.close();
        printAll(T, "t", "j.txt");

        // hebb rule
        int[][] w = new int[n + 1][m + 1];
        BufferedWriter bw = new BufferedWriter(new FileWriter("w.txt"));
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                for (int k = 1; k <= p; k++) {
                    w[i][j] += T[k][j] * S[k][i];
                }
                bw.write(i + " " + j + " " + w[i][j]);
                bw.newLine();
            }
        }
        bw.close();

        int[][] S_new = readGrids("test_data.txt");
        int p_test = S_new.length - 1;
        int[][] y = new int[p_test + 1][m + 1];
        for (int k = 1; k <= p_test; k++) {
            for (int j = 1; j <= m; j++) {
                int net = 0;
                for (int i = 1; i <= n; i++) {
                    net += S_new[k][i] * w[i][j];
                }
                y[k][j] = net >= 0 ? 1 : -1;
            }
        }

        String[] y_out = new String[p_test + 1];
        bw = new BufferedWriter(new FileWriter("y_out.txt"));
        bw.write("test patterns and their letters");
        for (int k = 1; k <= p_test; k++) {
            int best = 0; // stays 0 if nothing fits
            for (int a = p; a > 0; a--) {
                best = java.util.Arrays.equals(T[a], y[k]) ? a : best;
            }
            y_out[k] = "" + "*ABCDEFGHIJKLMNOPQRSTUVWXYZ".charAt(best);
            bw.newLine();
            bw.write(k + " ");
            for (int j = 1; j <= m; j++) {
                bw.write((y[k][j] > 0 ? "  " : " ") + y[k][j]);
            }
            bw.write("   " + y_out[k]);
        }
        bw.newLine();
        bw.close();
    }
}
