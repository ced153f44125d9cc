"""Hebb letter recogniser, using numpy."""
import numpy as np


def numbers(path):
    with open(path) as handle:
        return np.array([int(word) for word in handle.read().split()])


def grids(path):
    raw = numbers(path)
    count, size = raw[0], raw[1] * raw[2]
    block = raw[3:].reshape(count, size + 1)
    return block[:, :-1]


def dump(path, vec):
    index = np.arange(1, len(vec) + 1)
    np.savetxt(path, np.column_stack((index, vec)), fmt="%d")


S = np.where(grids("training_data.txt") == 1, 1, -1)
S_new = np.where(grids("test_data.txt") == 1, 1, -1)
raw_targets = numbers("target_data.txt")
T = 2 * raw_targets[1:].reshape(-1, raw_targets[0]) - 1

W = np.zeros((S.shape[1], T.shape[1]), dtype=int)
for k, (pattern, goal) in enumerate(zip(S, T), start=1):
    dump("s%di.txt" % k, pattern)
    dump("t%dj.txt" % k, goal)
    W += np.outer(pattern, goal)

with open("w.txt", "w") as out:
    for (i, j), value in np.ndenumerate(W):
        out.write("%3d %3d %3d\n" % (i + 1, j + 1, value))

nets = S_new @ W
Y = np.where(nets >= 0, 1, -1)

y_out = []
for response in Y:
    hits = np.flatnonzero((T == response).all(axis=1))
    y_out.append(chr(65 + hits[0]) if len(hits) else "*")

with open("y_out.txt", "w") as out:
    out.write("Test results\n")
    for k in range(len(Y)):
        cells = "".join("%4d" % v for v in Y[k])
        out.write("%2d%s   %s\n" % (k + 1, cells, y_out[k]))
