public class NeuralNet {
	private double[][] weights;

	private int[] forward(int[] inputs) {
		int[] outputs = new int[4];
		for (int node = 0; node < weights.length; node++) {
			int weightedSum = 0;
			for (int idx = 0; idx < inputs.length; idx++) {
				weightedSum += inputs[idx] * weights[node][idx];
			}
			outputs[node] = (weightedSum >= 0.5) ? 1 : 0;
		}
		return outputs;
	}

	public int[] testTraining(int[] in, int[] out, int[] testIn) {
		weights = new double[4][];
		for (int node = 0; node < 4; node++) weights[node] = new double[] {0.25, 0.25, 0.25, 0.25};
		if (java.util.Arrays.stream(in).sum() == 0) return forward(testIn);
		int[] actual;
		do {
			actual = forward(in);
			for (int node = 0; node < 4; node++) {
				for (int idx = 0; idx < 4; idx++) {
					if (in[idx] == 0) continue;
					if (actual[node] < out[node]) weights[node][idx] += 0.1;
					if (actual[node] > out[node]) weights[node][idx] -= 0.1;
				}
			}
		} while (!java.util.Arrays.equals(actual, out));
		return forward(testIn);
	}
}
