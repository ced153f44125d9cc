# part one: turn the data into -1/1 and save each row
from pathlib import Path

HERE = Path(__file__).parent


def patterns(name):
    count, rows, cols, *rest = map(int, (HERE / name).read_text().split())
    n = rows * cols
    return [[2 * x - 1 for x in rest[k * (n + 1):][:n]] for k in range(count)]


s = patterns("training_data.txt")
m, *flat = map(int, (HERE / "target_data.txt").read_text().split())
t = [[2 * x - 1 for x in flat[k * m:][:m]] for k in range(len(s))]

if __name__ == "__main__":
    for k in range(len(s)):
        (HERE / f"s{k + 1}i.txt").write_text("".join(f"{i} {v:+d}\n" for i, v in enumerate(s[k], 1)))
        (HERE / f"t{k + 1}j.txt").write_text("".join(f"{j} {v:+d}\n" for j, v in enumerate(t[k], 1)))
