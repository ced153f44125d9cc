// trains 4 nodes and tries them on a new input. weights are in cents so no decimals
// author: student, año 1
import java.util.*;

public class NeuralNet {
    static int[][] w = {{25,25,25,25},{25,25,25,25},{25,25,25,25},{25,25,25,25}};
    static int rounds = 0;

    static int[] run(int[] x) {
        int[] r = new int[4];
        for (int a = 0; a < 4; a++) {
            int sum = 0;
            for (int b = 0; b < 4; b++) sum += x[b] * w[a][b];
            if (sum >= 50) r[a] = 1;
        }
        return r;
    }

    public static int[] testTraining(int[] in, int[] out, int[] testIn) {
        // give up after 100 so it cant get stuck
        while (!Arrays.equals(run(in), out) && rounds < 100) {
            int[] now = run(in);
            for (int a = 0; a < 4; a++)
                for (int b = 0; b < 4; b++)
                    w[a][b] += 10 * (out[a] - now[a]) * in[b];
            rounds++;
            System.out.println("round " + rounds + " " + Arrays.deepToString(w));
        }
        return run(testIn);
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int[][] v = new int[3][4];
        System.out.println("Type 12 numbers:");
        for (int i = 0; i < 12; i++) v[i / 4][i % 4] = kb.nextInt();
        System.out.println(Arrays.toString(testTraining(v[0], v[1], v[2])));
        System.exit(0);
    }
}
