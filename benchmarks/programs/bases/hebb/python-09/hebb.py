# Hebb net that learns letters and names test patterns
f = open("training_data.txt")
p = int(f.readline())
size = f.readline().split()
rows = int(size[0])
cols = int(size[1])
n = rows * cols
s = []
for k in range(p):
    pic = []
    for r in range(rows):
        for ch in f.readline().split():
            if ch == "0":
                pic.append(-1)
            else:
                pic.append(1)
    f.readline()
    s.append(pic)

f = open("target_data.txt")
m = int(f.readline())
t = []
for k in range(p):
    row = []
    for ch in f.readline().split():
        row.append(int(ch) * 2 - 1)
    t.append(row)

f = open("test_data.txt")
p_test = int(f.readline())
f.readline()
S_new = []
for k in range(p_test):
    pic = []
    for r in range(rows):
        for ch in f.readline().split():
            pic.append(int(ch) * 2 - 1)
    f.readline()
    S_new.append(pic)

for k in range(p):
    g = open("s" + str(k + 1) + "i.txt", "w")
    for i in range(n):
        print(i + 1, s[k][i], file=g)
    g.close()
    g = open("t" + str(k + 1) + "j.txt", "w")
    for j in range(m):
        print(j + 1, t[k][j], file=g)
    g.close()

w = []
g = open("w.txt", "w")
for i in range(n):
    w.append([])
    for j in range(m):
        total = 0
        for k in range(p):
            total = total + s[k][i] * t[k][j]
        w[i].append(total)
        print(i + 1, j + 1, total, file=g)
g.close()

y = []
y_out = []
g = open("y_out.txt", "w")
print("number outputs letter", file=g)
for k in range(p_test):
    y.append([])
    for j in range(m):
        net = 0
        for i in range(n):
            net = net + S_new[k][i] * w[i][j]
        if net >= 0:
            y[k].append(1)
        else:
            y[k].append(-1)
    if y[k] == t[0]:
        y_out.append("A")
    elif y[k] == t[1]:
        y_out.append("B")
    elif y[k] == t[2]:
        y_out.append("C")
    elif y[k] == t[3]:
        y_out.append("D")
    else:
        y_out.append("*")
    print(k + 1, *y[k], y_out[k], file=g)
g.close()
