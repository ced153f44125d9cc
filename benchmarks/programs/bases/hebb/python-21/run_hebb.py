"""Train a Hebb net and write out everything it computes."""
import csv


def parse(filename: str) -> list:
    with open(filename) as handle:
        return [[int(cell) for cell in line.split()] for line in handle if line.split()]


def bipolarize(row: list) -> list:
    return [cell + cell - 1 for cell in row]


def flatten(table: list) -> list:
    (count,), (height, _) = table[:2]
    starts = [2 + k * (height + 1) for k in range(count)]
    return [bipolarize([c for row in table[a:a + height] for c in row]) for a in starts]


def emit(filename: str, rows) -> None:
    with open(filename, "w", newline="") as handle:
        csv.writer(handle, delimiter=" ", lineterminator="\n").writerows(rows)


def main() -> None:
    samples = flatten(parse("training_data.txt"))
    goals = [bipolarize(row) for row in parse("target_data.txt")[1:]]
    for num, sample in enumerate(samples, 1):
        emit(f"s{num}i.txt", enumerate(sample, 1))
    for num, goal in enumerate(goals, 1):
        emit("t{num}j.txt", enumerate(goal, 1))
    pixels, outputs = range(len(samples[0])), range(len(goals[0]))
    w = [[sum(s[i] * g[j] for s, g in zip(samples, goals)) for j in outputs] for i in pixels]
    emit("w.txt", ((i + 1, j + 1, w[i][j]) for i in pixels for j in outputs))
    rows = [["pattern", "outputs", "name"]]
    for num, probe in enumerate(flatten(parse("test_data.txt")), 1):
        y = [1 if sum(probe[i] * w[i][j] for i in pixels) >= 0 else -1 for j in outputs]
        rows.append([num, *y, "ABCD"[goals.index(y)] if y in goals else "*"])
    emit("y_out.txt", rows)


main()
