// STATEMENT
import java.io.*;
import java.util.Scanner;

public class Hebb {
    private int[][] fired;
    private int[][] synapse;
    private int[][] desired;
    private int[][] S_new;
    private int units;
    private int unknown;
    private int known;
    private int inputs;

    public static void main(String[] args) throws IOException {
        Hebb model = new Hebb();
        model.fit(new Scanner(new File("training_data.txt")), new Scanner(new File("target_data.txt")));
        model.predict(new Scanner(new File("test_data.txt")));
        model.saveAll();
    }

    public void saveAll() throws IOException {
        String[] y_out = new String[unknown + 1];
        try (PrintWriter first = new PrintWriter("w.txt"); PrintWriter second = new PrintWriter("y_out.txt")) {
            for (int pos = 0; pos < inputs * units; pos++) {
                first.format("%4d%4d%4d%n", pos / units + 1, pos % units + 1, synapse[pos / units + 1][pos % units + 1]);
            }
            second.format("Letters found%n");
            for (int e = 1; e <= unknown; e++) {
                y_out[e] = lookUp(fired[e]);
                for (int z = 0; z <= units; z++) {
                    second.format("%4d", z == 0 ? e : fired[e][z]);
                }
                second.format("%4s%n", y_out[e]);
            }
        }
    }

    public void predict(Scanner src) throws IOException {
        unknown = src.nextInt();
        int cells = src.nextInt() * src.nextInt();
        fired = new int[unknown + 1][units + 1];
        S_new = new int[unknown + 1][];
        for (int e = 1; e <= unknown; e++) {
            S_new[e] = grab(src, cells, null);
            src.nextInt();
        }
        for (int e = 1; e <= unknown; e++) {
            for (int z = 1; z <= units; z++) {
                int acc = 0;
                for (int u = 1; u <= inputs; u++) {
                    acc += S_new[e][u] * synapse[u][z];
                }
                fired[e][z] = acc >= 0 ? 1 : -1;
            }
        }
    }

    private String lookUp(int[] got) {
        for (int e = 1; e <= known; e++) {
            int score = 0;
            for (int z = 1; z <= units; z++) {
                score += got[z] * desired[e][z];
            }
            if (score == units) {
                return (char) ('@' + e) + "";
            }
        }
        return "*";
    }

    public void fit(Scanner left, Scanner right) throws IOException {
        known = left.nextInt();
        inputs = left.nextInt();
        inputs *= left.nextInt();
        units = right.nextInt();
        desired = new int[known + 1][];
        synapse = new int[inputs + 1][units + 1];
        for (int e = 1; e <= known; e++) {
            int[] image = grab(left, inputs, String.format("s%di.txt", e));
            desired[e] = grab(right, units, String.format("t%dj.txt", e));
            left.nextInt();
            for (int z = 1; z <= units; z++) {
                for (int u = 1; u <= inputs; u++) {
                    synapse[u][z] += image[u] == desired[e][z] ? 1 : -1;
                }
            }
        }
    }

    private int[] grab(Scanner src, int len, String echo) throws IOException {
        StringBuilder buf = new StringBuilder();
        int[] arr = new int[len + 1];
        for (int u = 1; u <= len; u++) {
            arr[u] = src.nextInt() > 0 ? 1 : -1;
            buf.append(String.format("%4d%4d%n", u, arr[u]));
        }
        if (echo != null) {
            try (Writer dest = new FileWriter(echo)) {
                dest.write(buf.toString());
            }
        }
        return arr;
    }
}
