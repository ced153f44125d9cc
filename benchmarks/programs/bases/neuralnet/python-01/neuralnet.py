import numpy as np


def step(matrix, vector):
    return (matrix @ vector >= 0.5).astype(int)


class NeuralNet:
    def testTraining(self, inp, out, testIn):
        x = np.array(inp)
        target = np.array(out)
        probe = np.array(testIn)
        W = np.full((4, 4), 0.25)
        rate = 0.1

        if x.sum() == 0:
            return step(W, probe).tolist()

        while True:
            err = target - step(W, x)
            if not err.any():
                break
            W = W + rate * np.outer(err, x)

        final = step(W, probe)
        return final.tolist()
