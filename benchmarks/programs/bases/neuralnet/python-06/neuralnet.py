import numpy as np


class NeuralNet:
    def testTraining(self, inputs, outputs, tests):
        x = np.array(inputs)
        target = np.array(outputs)
        W = np.full((4, 4), 0.25)

        # learn
        if x.any():
            y = (W @ x >= 0.5).astype(int)
            while (y != target).any():
                err = target - y
                W += 0.1 * np.outer(err, x)
                y = (W @ x >= 0.5).astype(int)

        # answer
        z = W @ np.array(tests)
        return [1 if value >= 0.5 else 0 for value in z]
