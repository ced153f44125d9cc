# Hebb net: learn the letters, then name each test pattern.


def read_patterns(filename):
    with open(filename) as f:
        count = int(f.readline())
        rows, cols = map(int, f.readline().split())
        patterns = []
        for _ in range(count):
            pixels = []
            for _ in range(rows):
                pixels += [int(v) for v in f.readline().split()]
            f.readline()
            patterns.append(pixels)
    return patterns


def to_bipolar(table):
    return [[2 * v - 1 for v in row] for row in table]


def write_vector(filename, vector):
    with open(filename, "w") as f:
        for index, value in enumerate(vector, 1):
            f.write(f"{index} {value}\n")


def activation(net):
    if net >= 0:
        return 1
    return -1


def main():
    s = to_bipolar(read_patterns("training_data.txt"))
    S_new = to_bipolar(read_patterns("test_data.txt"))
    with open("target_data.txt") as f:
        m = int(f.readline())
        t = [[int(v) for v in f.readline().split()] for _ in s]
    t = to_bipolar(t)
    n = len(s[0])

    for k in range(len(s)):
        write_vector(f"s{k + 1}i.txt", s[k])
        write_vector(f"t{k + 1}j.txt", t[k])

    # training
    w = [[0] * m for _ in range(n)]
    for k in range(len(s)):
        for i in range(n):
            for j in range(m):
                w[i][j] += s[k][i] * t[k][j]
    with open("w.txt", "w") as f:
        for i in range(n):
            for j in range(m):
                f.write(f"{i + 1} {j + 1} {w[i][j]}\n")

    # testing
    y_out = []
    with open("y_out.txt", "w") as f:
        f.write("pattern / outputs / name\n")
        for number, x in enumerate(S_new, 1):
            y = []
            for j in range(m):
                net = 0
                for i in range(n):
                    net += x[i] * w[i][j]
                y.append(activation(net))
            name = "*"
            for k in range(len(t)):
                if y == t[k]:
                    name = "ABCD"[k]
            y_out.append(name)
            print(number, *y, name, file=f)


if __name__ == "__main__":
    main()
