import java.util.Arrays;

/** A small net of four nodes. */
public class NeuralNet {
  static final int SIZE = 4;
  static final double THRESHOLD = 0.5;
  static final double START = 0.25;
  static final double STEP = 0.1;

  double[][] wts;

  /** Gives the output of every node for one pattern. */
  int[] run(int[] pattern) {
    int[] outputs = new int[SIZE];
    for (int r = 0; r < SIZE; r++) {
      double net = 0;
      for (int c = 0; c < SIZE; c++) {
        net += wts[r][c] * pattern[c];
      }
      outputs[r] = (net >= THRESHOLD) ? 1 : 0;
    }
    return outputs;
  }

  /** Keeps changing weights until the outputs match. */
  void train(int[] in, int[] out) {
    int[] actual = run(in);
    while (!Arrays.equals(actual, out)) {
      for (int r = 0; r < SIZE; r++) {
        int error = out[r] - actual[r];
        for (int c = 0; c < SIZE; c++) {
          wts[r][c] += STEP * error * in[c];
        }
      }
      actual = run(in);
    }
  }

  public int[] testTraining(int[] in, int[] out, int[] testIn) {
    wts = new double[SIZE][SIZE];
    for (double[] row : wts) {
      Arrays.fill(row, START);
    }
    int ones = 0;
    for (int c = 0; c < SIZE; c++) {
      ones += in[c];
    }
    if (ones > 0) {
      train(in, out);
    }
    return run(testIn);
  }
}
