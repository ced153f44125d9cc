import numpy as np

RATE = 0.10
THRESHOLD = 0.5


class NeuralNet:
    def __init__(self):
        self.W = np.full((4, 4), 0.25)

    def forward(self, x):
        """Outputs of the four nodes."""
        sums = self.W @ x
        return (sums >= THRESHOLD).astype(int)

    def fit(self, x, target):
        if not x.any():
            return
        while True:
            error = target - self.forward(x)
            if (error == 0).all():
                break
            self.W = self.W + RATE * np.outer(error, x)

    def testTraining(self, in_, out, testIn):
        self.fit(np.array(in_), np.array(out))
        return self.forward(np.array(testIn)).tolist()
