# Hebb rule: one neuron for each output
class Neuron:
    def __init__(self, size):
        self.w = [0] * size
        self.b = 0

    def learn(self, x, target):
        self.w = [old + xi * target for old, xi in zip(self.w, x)]
        self.b += target

    def fire(self, x):
        net = self.b + sum(wi * xi for wi, xi in zip(self.w, x))
        return 1 if net >= 0 else -1

def read_file(name, skip):
    with open(name) as src:
        body = [row.split() for row in src.read().strip().splitlines()[skip:]]
    return [[int(c) * 2 - 1 for c in row] for row in body]

def read_letters(name):
    letters, current = [], []
    for row in read_file(name, 2):
        if len(row) == 1:  # the number under a pattern
            letters.append(current)
            current = []
        else:
            current.extend(row)
    return letters

letters, targets = read_letters("training_data.txt"), read_file("target_data.txt", 1)
layer = [Neuron(len(letters[0])) for _ in targets[0]]
for k, (x, t) in enumerate(zip(letters, targets), 1):
    for cell, want in zip(layer, t):
        cell.learn(x, want)
    for name, vec in ((f"s{k}i.txt", x), (f"t{k}j.txt", t)):
        with open(name, "w") as dst:
            dst.write("\n".join(f"{a} {v}" for a, v in enumerate(vec, 1)))
with open("w.txt", "w") as dst:
    for i in range(len(letters[0])):
        for j, cell in enumerate(layer, 1):
            print(i + 1, j, cell.w[i], file=dst)
with open("y_out.txt", "w") as dst:
    print("k", "outputs", "name", sep="\t", file=dst)
    for k, x in enumerate(read_letters("test_data.txt"), 1):
        y = [cell.fire(x) for cell in layer]
        print(k, *y, "ABCD"[targets.index(y)] if y in targets else "*", sep="\t", file=dst)
