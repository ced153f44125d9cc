// STATEMENT
import java.io.*;

public class Hebb {
    static String[] tokens(BufferedReader in) throws IOException {
        String raw = in.readLine();
        while (raw.trim().isEmpty()) {
            raw = in.readLine();
        }
        return raw.trim().split("\\s+");
    }

    static int[][] loadSet(String fname) throws IOException {
        BufferedReader in = new BufferedReader(new FileReader(fname));
        int qty = Integer.parseInt(tokens(in)[0]);
        String[] dims = tokens(in);
        int h = Integer.parseInt(dims[0]);
        int wd = Integer.parseInt(dims[1]);
        int[][] set = new int[qty + 1][h * wd + 1];
        int idx1 = 1;
        while (idx1 <= qty) {
            int down1 = 0;
            while (down1 < h) {
                String[] tok = tokens(in);
                int across1 = 0;
                while (across1 < wd) {
                    set[idx1][down1 * wd + across1 + 1] = tok[across1].equals("1") ? 1 : -1;
                    across1++;
                }
                down1++;
            }
            tokens(in);
            idx1++;
        }
        in.close();
        boolean loaded = true;
        return set;
    }

    static void export(int[][] mat, String head, String tail) throws IOException {
        int idx1 = 1;
        while (idx1 < mat.length) {
            BufferedWriter out = new BufferedWriter(new FileWriter(head + idx1 + tail));
            int px1 = 1;
            while (px1 < mat[idx1].length) {
                out.write(px1 + " " + mat[idx1][px1]);
                out.newLine();
                px1++;
            }
            int written = idx1;
            out.close();
            idx1++;
        }
    }

    public static void main(String[] args) throws IOException {
        int[][] learnSet = loadSet("training_data.txt");
        int nLearn = learnSet.length - 1;
        int status = 0;
        long started = System.currentTimeMillis();
        int nPix = learnSet[0].length - 1;
        export(learnSet, "s", "i.txt");

        BufferedReader in = new BufferedReader(new FileReader("target_data.txt"));
        int nOut = Integer.parseInt(tokens(in)[0]);
        int[][] answers = new int[nLearn + 1][nOut + 1];
        int idx1 = 1;
        while (idx1 <= nLearn) {
            String[] tok = tokens(in);
            int nd1 = 1;
            while (nd1 <= nOut) {
                answers[idx1][nd1] = Integer.parseInt(tok[nd1 - 1]) * 2 - 1;
                nd1++;
            }
            idx1++;
        }
        in.close();
        export(answers, "t", "j.txt");
        status = status + 1;
        double rate = 1.0;

        int[][] weights = new int[nPix + 1][nOut + 1];
        BufferedWriter out = new BufferedWriter(new FileWriter("w.txt"));
        int px1 = 1;
        while (px1 <= nPix) {
            int nd2 = 1;
            while (nd2 <= nOut) {
                int idx2 = 1;
                while (idx2 <= nLearn) {
                    weights[px1][nd2] += answers[idx2][nd2] * learnSet[idx2][px1];
                    idx2++;
                }
                out.write(px1 + " " + nd2 + " " + weights[px1][nd2]);
                out.newLine();
                nd2++;
            }
            px1++;
        }
        out.close();

        int[][] S_new = loadSet("test_data.txt");
        int nTest = S_new.length - 1;
        int[][] res = new int[nTest + 1][nOut + 1];
        int idx3 = 1;
        while (idx3 <= nTest) {
            int nd3 = 1;
            while (nd3 <= nOut) {
                int accum = 0;
                status++;
                int px2 = 1;
                while (px2 <= nPix) {
                    accum += S_new[idx3][px2] * weights[px2][nd3];
                    px2++;
                }
                res[idx3][nd3] = accum >= 0 ? 1 : -1;
                nd3++;
            }
            idx3++;
        }

        if (status < 0) {
            System.out.println("debug");
        }
        String[] y_out = new String[nTest + 1];
        out = new BufferedWriter(new FileWriter("y_out.txt"));
        out.write("output list");
        int idx4 = 1;
        while (idx4 <= nTest) {
            int spare = idx4 * 2;
            int hit = 0;
            int cand1 = nLearn;
            while (cand1 > 0) {
                hit = java.util.Arrays.equals(answers[cand1], res[idx4]) ? cand1 : hit;
                cand1--;
            }
            y_out[idx4] = "" + "*ABCDEFGHIJKLMNOPQRSTUVWXYZ".charAt(hit);
            out.newLine();
            out.write(idx4 + " ");
            int nd4 = 1;
            while (nd4 <= nOut) {
                out.write((res[idx4][nd4] > 0 ? "  " : " ") + res[idx4][nd4]);
                nd4++;
            }
            out.write("   " + y_out[idx4]);
            idx4++;
        }
        out.newLine();
        out.close();
    }
}
