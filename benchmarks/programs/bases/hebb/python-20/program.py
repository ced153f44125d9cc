# Hebb net - works out which letter each test pattern is
def read_all(name):
    words = open(name).read().split()
    size = int(words[1]) * int(words[2])
    result = []
    pos = 3
    while pos < len(words):
        result.append([{"0": -1, "1": 1}[x] for x in words[pos:pos + size]])
        pos = pos + size + 1
    return result

def which_letter(y, targets):
    k = 0
    while k < len(targets):
        if targets[k] == y:
            return "ABCD"[k]
    return "*"

def put(name, lines):
    with open(name, "w") as out:
        out.write("\n".join(lines) + "\n")

train = read_all("training_data.txt")
words = open("target_data.txt").read().split()
m, n = int(words.pop(0)), len(train[0])
targets = [[int(words.pop(0)) * 2 - 1 for j in range(m)] for x in train]
w = [0] * (n * m)
for k in range(len(train)):
    put(f"s{k+1}i.txt", [f"{i+1} {train[k][i]}" for i in range(n)])
    put(f"t{k+1}j.txt", [f"{j+1} {targets[k][j]}" for j in range(m)])
    for c in range(n * m):
        w[c] += train[k][c // m] * targets[k][c % m]
put("w.txt", [f"{c // m + 1} {c % m + 1} {w[c]}" for c in range(n * m)])
table = ["Answers"]
for x in read_all("test_data.txt"):
    y = [1 if sum(a * b for a, b in zip(x, w[j::m])) >= 0 else -1 for j in range(m)]
    table.append(f"{len(table)} {' '.join(str(v) for v in y)} {which_letter(y, targets)}")
put("y_out.txt", table)
