# Homework 5: a Hebb net that recognises letters.

# training patterns
f = open("training_data.txt")
p = int(f.readline())
rows, cols = map(int, f.readline().split())
n = rows * cols
s = []
for k in range(p):
    pattern = []
    for r in range(rows):
        for word in f.readline().split():
            pattern.append(2 * int(word) - 1)
    f.readline()
    s.append(pattern)
f.close()

# targets
f = open("target_data.txt")
m = int(f.readline())
t = []
for k in range(p):
    t.append([2 * int(word) - 1 for word in f.readline().split()])
f.close()

for k in range(p):
    with open("s" + str(k + 1) + "i.txt", "w") as f:
        for i in range(n):
            print(i + 1, s[k][i], file=f)
    with open("t" + str(k + 1) + "j.txt", "w") as f:
        for j in range(m):
            print(j + 1, t[k][j], file=f)

# weights
w = [[0] * m for i in range(n)]
for k in range(p):
    for i in range(n):
        for j in range(m):
            w[i][j] += s[k][i] * t[k][j]

with open("w.txt", "w") as f:
    for i in range(n):
        for j in range(m):
            print(i + 1, j + 1, w[i][j], file=f)

# test patterns
f = open("test_data.txt")
p_test = int(f.readline())
f.readline()
S_new = []
for k in range(p_test):
    pixels = []
    for r in range(rows):
        pixels += [int(word) for word in f.readline().split()]
    f.readline()
    S_new.append([2 * v - 1 for v in pixels])
f.close()

# outputs and letters
y = []
y_out = []
for k in range(p_test):
    row = []
    for j in range(m):
        net = 0
        for i in range(n):
            net += S_new[k][i] * w[j][j]
        if net >= 0:
            row.append(1)
        else:
            row.append(-1)
    y.append(row)
    letter = "*"
    for c in range(p):
        if row == t[c]:
            letter = "ABCD"[c]
    y_out.append(letter)

with open("y_out.txt", "w") as f:
    print("pattern  outputs  letter", file=f)
    for k in range(p_test):
        print(k + 1, *y[k], y_out[k], file=f)
