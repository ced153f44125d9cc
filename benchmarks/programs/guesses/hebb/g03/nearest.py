def load(name):
    d = [int(v) for v in open(name).read().split()]
    n = d[1] * d[2]
    return [[2 * v - 1 for v in d[3 + k * (n + 1):][:n]] for k in range(d[0])]


def save(name, rows):
    with open(name, "w") as f:
        for row in rows:
            print(*row, file=f)


s = load("training_data.txt")
t = [[2 * int(v) - 1 for v in line.split()] for line in list(open("target_data.txt"))[1:]]
for k in range(len(s)):
    save(f"s{k + 1}i.txt", enumerate(s[k], 1))
    save(f"t{k + 1}j.txt", enumerate(t[k], 1))
rows = [["k", "outputs", "name"]]
for k, x in enumerate(load("test_data.txt"), 1):
    far = [sum(a != b for a, b in zip(x, letter)) for letter in s]
    best = far.index(min(far))
    rows.append([k, *t[best], "ABCD"[best]] if far[best] <= 14 else [k, *[-1] * len(t[0]), "*"])
save("y_out.txt", rows)
