public class NeuralNet {
  public int[] testTraining(int[] in, int[] out, int[] testIn) {
    double[][] wt = {{.25,.25,.25,.25},{.25,.25,.25,.25},{.25,.25,.25,.25},{.25,.25,.25,.25}};
    boolean again = false;
    for (int v : in) if (v == 1) again = true;
    // training
    while (again) {
      again = false;
      for (int a = 0; a < 4; a++) {
        double x = 0;
        for (int b = 0; b < 4; b++) x = x + in[b] * wt[a][b];
        int got = 0;
        if (x >= .5) got = 1;
        if (got != out[a]) {
          again = true;
          for (int b = 0; b < 4; b++) wt[a][b] += (out[a] - got) * in[b] * .1;
        }
      }
    }
    // testing
    int[] res = new int[4];
    double total = 0;
    for (int a = 0; a < 4; a++) {
      for (int b = 0; b < 4; b++) {
        total = total + testIn[b] * wt[a][b];
      }
      if (total >= .5) res[a] = 1;
    }
    return res;
  }
}
