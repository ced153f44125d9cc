package lab7;

public class Neuron {
	float[] w = { .25f, .25f, .25f, .25f };

	int fire(int[] x) {
		float sum = 0;
		for (int i = 0; i < 4; i++)
			sum += w[i] * x[i];
		// my tester gave 0.49999997 once so I round
		return Math.round(sum * 100) >= 50 ? 1 : 0;
	}

	void nudge(int[] x, float by) {
		for (int i = 0; i < 4; i++)
			w[i] += by * x[i];
	}
}
