# Learns four letters, then labels the test patterns.
LETTERS = ["A", "B", "C", "D"]

class Hebb:
    def __init__(self, inputs, targets):
        self.targets = targets
        self.n, self.m = len(inputs[0]), len(targets[0])
        self.w = {}
        for i in range(self.n):
            for j in range(self.m):
                self.w[i, j] = sum(x[i] * t[j] for x, t in zip(inputs, targets))

    def outputs(self, x):
        nets = (sum(x[i] * self.w[i, j] for i in range(self.n)) for j in range(self.m))
        return [1 if net >= 0 else -1 for net in nets]

    def name(self, y):
        for k, letter in enumerate(LETTERS):
            if y[k] == 1:
                return letter
        return "*"

def lines_of(path):
    return [ln.split() for ln in open(path) if ln.strip()]

def bipolar(words):
    return [1 if word == "1" else -1 for word in words]

def grids(path):
    ls = lines_of(path)
    h = int(ls[1][0])
    return [bipolar(sum(ls[a:a + h], [])) for a in range(2, len(ls), h + 1)]

def dump(path, rows):
    with open(path, "w") as f:
        f.writelines(" ".join(str(c) for c in r) + "\n" for r in rows)

inputs = grids("training_data.txt")
net = Hebb(inputs, [bipolar(r) for r in lines_of("target_data.txt")[1:]])
for k in range(len(inputs)):
    dump("s{}i.txt".format(k + 1), enumerate(inputs[k], 1))
    dump("t{}j.txt".format(k + 1), enumerate(net.targets[k], 1))
dump("w.txt", [(i + 1, j + 1, v) for (i, j), v in net.w.items()])
ys = [net.outputs(x) for x in grids("test_data.txt")]
dump("y_out.txt", [["k", "outputs", "letter"]] + [[k] + y + [net.name(y)] for k, y in enumerate(ys, 1)])
