"""Hebb net for the letters A to D."""

def tokens(path):
    with open(path) as fh:
        return iter(map(int, fh.read().split()))

def patterns(path):
    it = tokens(path)
    count, size = next(it), next(it) * next(it)
    found = []
    for _ in range(count):
        found.append([next(it) or -1 for _ in range(size)])
        next(it)
    return found

def main():
    train = patterns("training_data.txt")
    it = tokens("target_data.txt")
    m = next(it)
    targets = [[next(it) or -1 for _ in range(m)] for _ in train]
    for template, group in (("s%di.txt", train), ("t%dj.txt", targets)):
        for k, vec in enumerate(group, start=1):
            with open(template % k, "w") as fh:
                for pair in enumerate(vec, start=1):
                    print(*pair, file=fh)
    w = [[sum(a * b for a, b in zip(px, tg)) for tg in zip(*targets)] for px in zip(*train)]
    for i, row in enumerate(w, start=1):
        with open("w.txt", "w") as fh:
            for j, value in enumerate(row, start=1):
                print(i, j, value, file=fh)
    with open("y_out.txt", "w") as fh:
        print("Results", file=fh)
        for k, x in enumerate(patterns("test_data.txt"), start=1):
            y = [-1 if sum(a * b for a, b in zip(x, col)) < 0 else 1 for col in zip(*w)]
            print(k, *y, chr(65 + targets.index(y)) if y in targets else "*", file=fh)

if __name__ == "__main__":
    main()
