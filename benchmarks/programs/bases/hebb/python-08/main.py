"""Hebb network that recognises letters drawn on a grid."""
import numpy as np


def numbers(path):
    with open(path) as fh:
        return np.array([int(tok) for tok in fh.read().split()])


def to_bipolar(a):
    return np.where(a == 0, -1, 1)


def load_grids(path):
    nums = numbers(path)
    p, rows, cols = nums[:3]
    table = nums[3:].reshape(p, rows * cols + 1)
    return to_bipolar(table[:, :-1])


def write_vector(path, vec):
    with open(path, "w") as fh:
        for index, value in enumerate(vec, 1):
            print(index, value, file=fh)


def main():
    S = load_grids("training_data.txt")
    S_new = load_grids("test_data.txt")
    raw = numbers("target_data.txt")
    T = raw[1:].reshape(len(S), raw[0])
    T = to_bipolar(T)
    names = {}
    for k, letter in enumerate("ABCD"):
        names[tuple(T[k])] = letter
        write_vector(f"s{k + 1}i.txt", S[k])
        write_vector(f"t{k + 1}j.txt", T[k])

    W = S.T @ T
    with open("w.txt", "w") as fh:
        for (i, j), weight in np.ndenumerate(W):
            print(i + 1, j + 1, weight, file=fh)

    net = s_new @ W
    y = np.where(net >= 0, 1, -1)
    y_out = [names.get(tuple(row), "*") for row in y]
    with open("y_out.txt", "w") as fh:
        print("Test results", file=fh)
        for k in range(len(y)):
            print(k + 1, *y[k], y_out[k], file=fh)


if __name__ == "__main__":
    main()
