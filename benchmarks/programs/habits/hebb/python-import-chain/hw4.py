# part two: Hebb weights
from hw3 import *

w = [[sum(a[i] * b[j] for a, b in zip(s, t)) for j in range(m)] for i in range(len(s[0]))]

out = open(HERE / "w.txt", "w")
for i, row in enumerate(w, 1):
    for j, v in enumerate(row, 1):
        print(i, j, v, file=out)
out.close()
