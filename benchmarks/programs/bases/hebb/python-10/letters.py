"""Train a Hebb net on letters and classify new patterns."""


def numbers(path):
    with open(path) as f:
        return [int(word) for word in f.read().split()]


def bipolar(values):
    return [1 if v == 1 else -1 for v in values]


def patterns(path):
    data = numbers(path)
    n = data[1] * data[2]
    starts = [3 + k * (n + 1) for k in range(data[0])]
    return [bipolar(data[a:a + n]) for a in starts]


def dump(path, values):
    with open(path, "w") as f:
        for place, v in enumerate(values, 1):
            f.write(f"{place} {v}\n")


def train(S, T):
    w = [[0] * len(T[0]) for _ in S[0]]
    for s, t in zip(S, T):
        for i, pixel in enumerate(s):
            for j, target in enumerate(t):
                w[i][j] += pixel * target
    return w


def respond(x, w):
    nets = [sum(x[i] * w[i][j] for i in range(len(x))) for j in range(len(w[0]))]
    return [1 if net >= 0 else -1 for net in nets]


def main():
    S = patterns("training_data.txt")
    S_new = patterns("test_data.txt")
    m, *rest = numbers("target_data.txt")
    T = [bipolar(rest[k * m:(k + 1) * m]) for k in range(len(S))]
    for k in range(len(S)):
        dump(f"s{k + 1}i.txt", S[k])
        dump(f"t{k + 1}j.txt", T[k])
    w = train(S, T)
    with open("w.txt", "w") as f:
        for i in range(len(w)):
            for j in range(m):
                f.write(f"{i + 1} {j + 1} {w[i][j]}\n")
    y = [respond(x, w) for x in S_new]
    y_out = ["ABCD"[T.index(row)] if row in T else "*" for row in y]
    with open("y_out.txt", "w") as f:
        f.write("Test results\n")
        for k, row in enumerate(y):
            f.write(f"{k + 1} {' '.join(map(str, row))} {y_out[k]}\n")


if __name__ == "__main__":
    main()
