# Hebb network using numpy
import numpy as np

def read(fn):
    d = np.array(open(fn).read().split(), dtype=int)
    return d[3:].reshape(d[0], -1)[:, :-1] * 2 - 1

S = read("training_data.txt")
S_new = read("test_data.txt")
T = np.loadtxt("target_data.txt", skiprows=1, dtype=int) * 2 - 1
W = S.T @ T
Y = np.sign(S_new @ W)

for k in range(len(S)):
    np.savetxt(f"s{k + 1}i.txt", np.c_[1:S.shape[1] + 1, S[k]], fmt="%d")
    np.savetxt(f"t{k + 1}j.txt", np.c_[1:T.shape[1] + 1, T[k]], fmt="%d")
np.savetxt("w.txt", [(i + 1, j + 1, v) for (i, j), v in np.ndenumerate(W)], fmt="%d")

with open("y_out.txt", "w") as out:
    out.write("k   bipolar   string\n")
    for k, y in enumerate(Y):
        hits = np.flatnonzero((T == y).all(axis=1))
        out.write("%2d %s  %s\n" % (k + 1, "".join("%4d" % v for v in y), "ABCD"[hits[0]] if hits.size else "*"))
