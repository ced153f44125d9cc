"""Hebb net for letters."""


def read_patterns(filename):
    with open(filename) as f:
        lines = [line.split() for line in f if line.strip()]
    count = int(lines[0][0])
    rows = int(lines[1][0])
    patterns = []
    for k in range(count):
        start = 2 + k * (rows + 1)
        pixels = []
        for line in lines[start:start + rows]:
            pixels.extend(2 * int(v) - 1 for v in line)
        patterns.append(pixels)
    return patterns


def read_targets(filename):
    with open(filename) as f:
        lines = [line.split() for line in f if line.strip()]
    return [[1 if v == "1" else -1 for v in line] for line in lines[1:]]


def write_vector(filename, vector):
    with open(filename, "w") as f:
        for number, value in enumerate(vector, 1):
            f.write(f"{number} {value}\n")


def train(patterns, targets):
    n, m = len(patterns[0]), len(targets[0])
    w = [[0] * m for _ in range(n)]
    for s, t in zip(patterns, targets):
        for i in range(n):
            for j in range(m):
                w[i][j] += s[i] * t[j]
    return w


def outputs(w, x):
    y = []
    for j in range(len(w[0])):
        net = sum(x[i] * w[i][j] for i in range(len(x)))
        y.append(1 if net >= 0 else -1)
    return y


def name(y, targets):
    if y in targets:
        return "ABCD"[targets.index(y)]
    return "*"


def main():
    patterns = read_patterns("training_data.txt")
    targets = read_targets("target_data.txt")
    for k in range(len(patterns)):
        write_vector(f"s{k + 1}i.txt", patterns[k])
        write_vector(f"t{k + 1}j.txt", targets[k])

    w = train(patterns, targets)
    with open("w.txt", "w") as f:
        for i, row in enumerate(w, 1):
            for j, value in enumerate(row, 1):
                f.write(f"{i} {j} {value}\n")

    S_new = read_patterns("test_data.txt")
    y_out = []
    with open("y_out.txt", "w") as f:
        f.write("number, outputs, letter\n")
        for k, x in enumerate(S_new, 1):
            y = outputs(w, x)
            y_out.append(name(y, targets))
            print(k, *y, y_out[-1], file=f)


if __name__ == "__main__":
    main()
