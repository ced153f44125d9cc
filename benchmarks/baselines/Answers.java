/** Prints the answer to every call, for a test written in Python to compare. */
public class Answers {
    public static void main(String[] args) {
        StringBuilder out = new StringBuilder();
        for (int call = 0; call < 4096; call++) {
            for (int bit : new NeuralNet().testTraining(bits(call >> 8), bits(call >> 4), bits(call))) {
                out.append(bit);
            }
            out.append('\n');
        }
        System.out.print(out);
    }

    static int[] bits(int n) {
        return new int[] {n >> 3 & 1, n >> 2 & 1, n >> 1 & 1, n & 1};
    }
}
