# Problem: teach a Hebb net some letters, then use it to name test patterns.

# training patterns
f = open("training_data.txt")
p = int(f.readline())
size = f.readline().split()
rows = int(size[0])
cols = int(size[1])
n = rows * cols
s = []
for k in range(p):
    pattern = []
    for r in range(rows):
        for x in f.readline().split():
            if x == "0":
                pattern.append(-1)
            else:
                pattern.append(1)
    f.readline()
    s.append(pattern)
f.close()

# targets
f = open("target_data.txt")
m = int(f.readline())
t = []
for k in range(p):
    row = []
    for x in f.readline().split():
        if int(x) == 0:
            row.append(-1)
        else:
            row.append(1)
    t.append(row)
f.close()

# test patterns
f = open("test_data.txt")
p_test = int(f.readline())
f.readline()
S_new = []
for k in range(p_test):
    pixels = []
    for r in range(rows):
        for x in f.readline().split():
            pixels.append(2 * int(x) - 1)
    f.readline()
    S_new.append(pixels)
f.close()

# s and t files
for k in range(p):
    f = open("s" + str(k + 1) + "i.txt", "w")
    for i in range(n):
        f.write(str(i + 1) + " " + str(s[k][i]) + "\n")
    f.close()
    f = open("t" + str(k + 1) + "j.txt", "w")
    for j in range(m):
        f.write(str(j + 1) + " " + str(t[k][j]) + "\n")
    f.close()

# weights
w = [[0] * m for i in range(n)]
for k in range(p):
    for i in range(n):
        for j in range(m):
            w[i][j] += s[k][i] * t[k][j]
f = open("w.txt", "w")
for i in range(n):
    for j in range(m):
        f.write(str(i + 1) + " " + str(j + 1) + " " + str(w[i][j]) + "\n")
f.close()

# testing
letters = ["A", "B", "C", "D"]
y_out = []
f = open("y_out.txt", "w")
f.write("pattern  outputs  letter\n")
for k in range(p_test):
    y = []
    for j in range(m):
        net = 0
        for i in range(n):
            net += S_new[k][i] * w[i][j]
        if net >= 0:
            y.append(1)
        else:
            y.append(-1)
    name = "*"
    for q in range(p):
        if y == t[q]:
            name = letters[q]
    y_out.append(name)
    f.write(str(k + 1) + "   ")
    for j in range(m):
        f.write(str(y[j]) + " ")
    f.write("  " + y_out[k] + "\n")
f.close()
