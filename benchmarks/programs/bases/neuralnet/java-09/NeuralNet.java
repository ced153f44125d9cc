import java.util.*;

class Neuron
{
	private double[] weights = {.25, .25, .25, .25};

	public int fire(int[] signal)
	{
		double charge = 0.0;
		for (int x = 0; x < signal.length; x++)
			charge = charge + signal[x] * weights[x];
		return charge < .5 ? 0 : 1;
	}

	public void nudge(int[] signal, double amount)
	{
		for (int x = 0; x < signal.length; x++)
			if (signal[x] == 1)
				weights[x] = weights[x] + amount;
	}
}

public class NeuralNet
{
	private ArrayList<Neuron> brain = new ArrayList<Neuron>();

	public NeuralNet()
	{
		for (int x = 0; x < 4; x++)
			brain.add(new Neuron());
	}

	private int[] think(int[] signal)
	{
		int[] result = new int[4];
		for (int x = 0; x < brain.size(); x++)
			result[x] = brain.get(x).fire(signal);
		return result;
	}

	public int[] testTraining(int[] in, int[] out, int[] testIn)
	{
		int[] blank = {0, 0, 0, 0};
		if (Arrays.equals(in, blank))
			return think(testIn);
		int[] guess = think(in);
		while (!Arrays.equals(guess, out))
		{
			for (int x = 0; x < 4; x++)
			{
				if (guess[x] < out[x])
					brain.get(x).nudge(in, .1);
				else if (guess[x] > out[x])
					brain.get(x).nudge(in, -.1);
			}
			guess = think(in);
		}
		return think(testIn);
	}
}
