# Hebb net: learn four letters, then name the test patterns

def read_patterns(filename):
    f = open(filename)
    count = int(f.readline())
    rows, cols = f.readline().split()
    patterns = []
    for k in range(count):
        pixels = []
        for r in range(int(rows)):
            for word in f.readline().split():
                if word == "0":
                    pixels.append(-1)
                else:
                    pixels.append(1)
        f.readline()
        patterns.append(pixels)
    f.close()
    return patterns

s = read_patterns("training_data.txt")
S_new = read_patterns("test_data.txt")
n = len(s[0])

f = open("target_data.txt")
m = int(f.readline())
t = []
for k in range(len(s)):
    t.append([1 if int(x) == 1 else -1 for x in f.readline().split()])
f.close()

for k in range(len(s)):
    with open("s" + str(k + 1) + "i.txt", "w") as f:
        for i in range(n):
            f.write(str(i + 1) + " " + str(s[k][i]) + "\n")
    with open("t" + str(k + 1) + "j.txt", "w") as f:
        for j in range(m):
            f.write(str(j + 1) + " " + str(t[k][j]) + "\n")

# training
w = [[0] * m for i in range(n)]
for k in range(len(s)):
    for i in range(n):
        for j in range(m):
            w[i][j] += s[k][i] * t[k][j]
with open("w.txt", "w") as f:
    for i in range(n):
        for j in range(m):
            f.write(f"{i + 1} {j + 1} {w[i][j]}\n")

# testing
y = []
y_out = []
for pattern in S_new:
    outputs = []
    for j in range(m):
        net = 0
        for i in range(n):
            net += pattern[i] * w[i][j]
        if net >= 0:
            outputs.append(1)
        else:
            outputs.append(-1)
    name = "*"
    for k in range(len(t)):
        if outputs == t[k]:
            name = "ABCD"[k]
    y.append(outputs)
    y_out.append(name)

with open("y_out.txt", "w") as f:
    f.write("pattern outputs name\n")
    for k in range(len(y)):
        f.write(str(k + 1) + " " + " ".join(str(v) for v in y[k]) + " " + y_out[k] + "\n")
