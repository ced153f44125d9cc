"""Problem: build a Hebb net that learns letters on a grid and names new patterns."""

LETTERS = "ABCD"


def numbers_in(filename):
    with open(filename) as file:
        return [int(word) for word in file.read().split()]


def bipolar(values):
    return [1 if v == 1 else -1 for v in values]


def load_patterns(filename):
    """Each pattern is n pixels followed by its number."""
    nums = numbers_in(filename)
    count, n = nums[0], nums[1] * nums[2]
    patterns = []
    pos = 3
    for _ in range(count):
        patterns.append(bipolar(nums[pos:pos + n]))
        pos += n + 1
    return patterns


def load_targets(filename):
    nums = numbers_in(filename)
    m = nums[0]
    return [bipolar(nums[a:a + m]) for a in range(1, len(nums), m)]


def save(filename, vector):
    with open(filename, "w") as file:
        for index, value in enumerate(vector, 1):
            print(index, value, file=file)


def train(s, t):
    """Hebb rule, one pass."""
    return [[sum(s[k][i] * t[k][j] for k in range(len(s)))
             for j in range(len(t[0]))]
            for i in range(len(s[0]))]


def outputs(x, w):
    result = []
    for j in range(len(w[0])):
        net = sum(x[i] * w[i][j] for i in range(len(x)))
        result.append(1 if net >= 0 else -1)
    return result


def classify(y, t):
    for k in range(len(t)):
        if y == t[k]:
            return LETTERS[k]
    return "*"


def main():
    s = load_patterns("training_data.txt")
    t = load_targets("target_data.txt")
    S_new = load_patterns("test_data.txt")
    for k in range(len(s)):
        save(f"s{k + 1}i.txt", s[k])
        save(f"t{k + 1}j.txt", t[k])

    w = train(s, t)
    with open("w.txt", "w") as file:
        for i, row in enumerate(w, 1):
            for j, weight in enumerate(row, 1):
                print(i, j, weight, file=file)

    y = [outputs(x, w) for x in S_new]
    y_out = [classify(row, t) for row in y]
    with open("y_out.txt", "w") as file:
        print("Test results", file=file)
        for k in range(len(y)):
            print(k + 1, *y[k], y_out[k], file=file)


if __name__ == "__main__":
    main()
