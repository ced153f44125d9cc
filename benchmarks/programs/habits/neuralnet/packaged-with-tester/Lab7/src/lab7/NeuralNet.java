package lab7;

// Four little neurons that get nudged until they give the wanted answer.
public class NeuralNet {
	private Neuron[] neurons = { new Neuron(), new Neuron(), new Neuron(), new Neuron() };

	public int[] testTraining(int[] in, int[] out, int[] testIn) {
		int[] answer = new int[4];
		boolean anyOn = in[0] + in[1] + in[2] + in[3] > 0;
		for (int j = 0; j < 4; j++) {
			while (anyOn && neurons[j].fire(in) != out[j]) {
				neurons[j].nudge(in, out[j] == 1 ? 0.1f : -0.1f);
			}
			answer[j] = neurons[j].fire(testIn);
		}
		return answer;
	}
}
