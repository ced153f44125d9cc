"""A tiny network: adjust on one example → answer another."""
import numpy as np


class NeuralNet:
	START = 25      # everything is ×100
	STEP = 10
	CUTOFF = 50

	def __init__(self):
		self.w = np.full((4, 4), self.START)

	def forward(self, x):
		return (self.w @ np.array(x) >= self.CUTOFF).astype(int)

	def testTraining(self, in_, out, testIn):
		if any(in_):
			while True:
				error = np.array(out) - self.forward(in_)
				if not error.any():
					break
				self.w += self.STEP * np.outer(error, in_)
		return self.forward(testIn)


net = NeuralNet()
print(net.testTraining([1, 0, 0, 1], [0, 1, 0, 1], [1, 1, 0, 0]))
