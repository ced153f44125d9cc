# Hebb letter recogniser
def load(name):
    nums = [int(x) for x in open(name).read().split()]
    n = nums[1] * nums[2]
    return [[2 * v - 1 for v in nums[3 + k * (n + 1):3 + k * (n + 1) + n]] for k in range(nums[0])]

def save(name, vec):
    with open(name, "w") as f:
        for i, v in enumerate(vec, 1):
            f.write(f"{i} {v}\n")

s = load("training_data.txt")
S_new = load("test_data.txt")
t = [[2 * int(v) - 1 for v in line.split()] for line in open("target_data.txt").readlines()[1:] if line.strip()]
n, m = len(s[0]), len(t[0])
w = [[0] * m for i in range(n)]
for k in range(len(s)):
    save(f"s{k+1}i.txt", s[k])
    save(f"t{k+1}j.txt", t[k])
    for i in range(n):
        for j in range(m):
            w[i][j] = s[k][i] * t[k][j]
with open("w.txt", "w") as f:
    for i in range(n):
        for j in range(m):
            f.write(f"{i+1} {j+1} {w[i][j]}\n")
with open("y_out.txt", "w") as f:
    f.write("k outputs name\n")
    for k, x in enumerate(S_new, 1):
        y = [1 if sum(x[i] * w[i][j] for i in range(n)) >= 0 else -1 for j in range(m)]
        name = "ABCD"[t.index(y)] if y in t else "*"
        f.write(f"{k} {' '.join(map(str, y))} {name}\n")
