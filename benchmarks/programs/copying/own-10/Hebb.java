// STATEMENT
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Scanner;

// One letter, as a list of bipolar numbers that starts at 1
class Pattern {
    int[] bits;

    Pattern(Scanner in, int size) {
        bits = new int[size + 1];
        int next = 1;
        while (next <= size) {
            bits[next++] = in.nextInt() == 0 ? -1 : 1;
        }
    }

    public String toString() {
        StringBuilder b = new StringBuilder();
        for (int i = 1; i < bits.length; i++) {
            b.append(i).append(' ').append(bits[i]).append('\n');
        }
        return b.toString();
    }
}

public class Hebb {
    public static void main(String[] args) throws IOException {
        Scanner testIn = new Scanner(Path.of("test_data.txt"));
        int p_test = testIn.nextInt();
        int n = testIn.nextInt() * testIn.nextInt();
        int[][] S_new = new int[p_test + 1][];
        for (int k = 1; k <= p_test; k++) {
            S_new[k] = new Pattern(testIn, n).bits;
            testIn.next();
        }

        Scanner trainIn = new Scanner(Path.of("training_data.txt"));
        Scanner targetIn = new Scanner(Path.of("target_data.txt"));
        Pattern[] targets = new Pattern[trainIn.nextInt()];
        int m = targetIn.nextInt();
        if (trainIn.nextInt() * trainIn.nextInt() != n) {
            System.err.println("The grids are different sizes!");
            return;
        }

        // Train on every letter
        int[][] w = new int[n + 1][m + 1];
        for (int k = 0; k < targets.length; k++) {
            Pattern letter = new Pattern(trainIn, n);
            targets[k] = new Pattern(targetIn, m);
            trainIn.next();
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++)
                    w[i][j] += letter.bits[i] * targets[k].bits[j];
            Files.writeString(Path.of("s" + (k + 1) + "i.txt"), letter.toString());
            Files.writeString(Path.of("t" + (k + 1) + "j.txt"), targets[k].toString());
        }

        StringBuilder b = new StringBuilder();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                b.append(i + " " + j + " " + w[i][j] + "\n");
        Files.writeString(Path.of("w.txt"), b);

        // Given in the handout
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
        b = new StringBuilder("My results\n");
        for (int k = 1; k <= p_test; k++) {
            y_out[k] = "*";
            char name = 'A';
            for (Pattern target : targets) {
                if (Arrays.equals(target.bits, y[k])) {
                    y_out[k] = Character.toString(name);
                    break;
                }
                name++;
            }
            b.append(k);
            for (int value : Arrays.copyOfRange(y[k], 1, m + 1))
                b.append("  ").append(value);
            b.append("  ").append(y_out[k]).append('\n');
        }
        Files.writeString(Path.of("y_out.txt"), b);
    }
}
