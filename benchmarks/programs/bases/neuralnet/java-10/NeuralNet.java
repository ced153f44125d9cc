public class NeuralNet {
  // weights are kept in hundredths
  int[] node1 = {25,25,25,25};
  int[] node2 = {25,25,25,25};
  int[] node3 = {25,25,25,25};
  int[] node4 = {25,25,25,25};

  int calc(int[] n, int[] a) {
    int s = n[0]*a[0] + n[1]*a[1] + n[2]*a[2] + n[3]*a[3];
    if (s >= 50) return 1;
    return 0;
  }

  void train(int[] n, int[] a, int want) {
    if (calc(n, a) == want) return;
    int step = 10;
    if (want == 0) step = -10;
    if (a[0] == 1) n[0] += step;
    if (a[1] == 1) n[1] += step;
    if (a[2] == 1) n[2] += step;
    if (a[3] == 1) n[3] += step;
    train(n, a, want);
  }

  public int[] testTraining(int[] in, int[] out, int[] testIn) {
    if (in[0] == 1 || in[1] == 1 || in[2] == 1 || in[3] == 1) {
      train(node1, in, out[0]);
      train(node2, in, out[1]);
      train(node3, in, out[2]);
      train(node4, in, out[3]);
    }
    int r1 = calc(node1, testIn);
    int r2 = calc(node2, testIn);
    int r3 = calc(node3, testIn);
    int r4 = calc(node4, testIn);
    return new int[] {r1, r2, r3, r4};
  }
}
