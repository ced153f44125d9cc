import numpy as np


def testTraining(x, target, x_test):
    x, target, x_test = np.array(x), np.array(target), np.array(x_test)
    W = np.full((4, 4), 0.25)
    while x.any():
        err = target - (W @ x >= 0.5).astype(int)
        if not err.any():
            break
        W += 0.1 * np.outer(err, x)
    sums = x_test @ W
    return (sums >= 0.5).astype(int).tolist()
