"""Hebb network for letters. Tables are dictionaries, numbered from one."""


def tokens(filename):
    with open(filename) as source:
        return iter([int(piece) for piece in source.read().split()])


def take_bipolar(stream, length):
    return {pos: (1 if next(stream) else -1) for pos in range(1, length + 1)}


def load_patterns(filename):
    stream = tokens(filename)
    count = next(stream)
    size = next(stream) * next(stream)
    patterns = {}
    for number in range(1, count + 1):
        patterns[number] = take_bipolar(stream, size)
        next(stream)
    return patterns


def load_targets(filename, count):
    stream = tokens(filename)
    width = next(stream)
    return {number: take_bipolar(stream, width) for number in range(1, count + 1)}


def hebb(patterns, targets):
    weights = {(i, j): 0 for i in patterns[1] for j in targets[1]}
    for number, pattern in patterns.items():
        for i, j in weights:
            weights[i, j] += pattern[i] * targets[1][j]
    return weights


def sign(net):
    if net < 0:
        return -1
    return 1


def recall(pattern, weights, units):
    return {j: sign(sum(pattern[i] * weights[i, j] for i in pattern)) for j in units}


def identify(answer, targets):
    for number, target in targets.items():
        if all(answer[j] == target[j] for j in target):
            return chr(64 + number)
    return "*"


def save(filename, lines):
    with open(filename, "w") as sink:
        for line in lines:
            sink.write(line + "\n")


def main():
    patterns = load_patterns("training_data.txt")
    targets = load_targets("target_data.txt", len(patterns))
    for number in patterns:
        save(f"s{number}i.txt", [f"{i} {v}" for i, v in patterns[number].items()])
        save(f"t{number}j.txt", [f"{j} {v}" for j, v in targets[number].items()])

    weights = hebb(patterns, targets)
    save("w.txt", [f"{i} {j} {v}" for (i, j), v in weights.items()])

    S_new = load_patterns("test_data.txt")
    report = ["What the net saw"]
    for k, pattern in S_new.items():
        answer = recall(pattern, weights, targets[1].keys())
        cells = "".join(f"{v:4d}" for v in answer.values())
        report.append(f"{k:2d} {cells}   {identify(answer, targets)}")
    save("y_out.txt", report)


if __name__ == "__main__":
    main()
