import numpy as np


def forward(matrix, vector):
    sums = matrix @ vector
    return (sums >= 0.5).astype(int)


def fit(matrix, x, target):
    error = target - forward(matrix, x)
    while error.any():
        matrix = matrix + 0.1 * np.outer(error, x)
        error = target - forward(matrix, x)
    return matrix


class NeuralNet:
    def testTraining(self, inputs, outputs, tests):
        x = np.array(inputs)
        target = np.array(outputs)
        # one row for each node
        matrix = np.full((4, 4), 0.25)
        if target.sum() != 0:
            matrix = fit(matrix, x, target)
        return forward(matrix, np.array(tests)).tolist()
