"""Letter recognition with a Hebb net, using numpy."""
import numpy as np


def numbers(path):
    with open(path) as handle:
        return np.array(handle.read().split(), dtype=int)


def grids(path):
    raw = numbers(path)
    count, height, width = raw[:3]
    body = raw[3:].reshape(count, height * width + 1)
    return body[:, :-1] * 2 - 1


def dump(path, array):
    with open(path, "w") as handle:
        for index, value in np.ndenumerate(array):
            print(*(a + 1 for a in index), int(value), file=handle)


class Hebb:
    def fit(self, samples, goals):
        self.goals = goals
        self.w = np.zeros((samples.shape[1], goals.shape[1]), dtype=int)
        for sample, goal in zip(samples, goals):
            self.w += np.outer(sample, goal)

    def predict(self, samples):
        net = samples @ self.w
        return np.where(net >= 0, 1, -1)

    def label(self, row):
        for letter, goal in zip("ABCD", self.goals):
            if (row == goal).all():
                return letter
        return "*"


S = grids("training_data.txt")
values = numbers("target_data.txt")
T = values[1:].reshape(-1, values[0]) * 2 - 1
for k in range(len(S)):
    dump("s{}i.txt".format(k + 1), S[k])
    dump("t{}j.txt".format(k + 1), T[k])

model = Hebb()
model.fit(S, T)
dump("w.txt", model.w)

S_new = grids("test_data.txt")
Y = model.predict(S_new)
y_out = [model.label(row) for row in Y]
with open("y_out.txt", "w") as report:
    print("pattern  outputs  name", file=report)
    for k in range(len(Y)):
        print(k + 1, *Y[k], y_out[k], file=report)
