# homework 5 hebb net
def getPatterns(fileName):
    f = open(fileName, "r")
    howMany = int(f.readline())
    rows = int(f.readline().split()[0])
    allPatterns = []
    for k in range(howMany):
        one = []
        for r in range(rows):
            for piece in f.readline().split():
                one.append(int(piece) * 2 - 1)
        f.readline()
        allPatterns.append(one)
    f.close()
    return allPatterns

def writeList(fileName, theList):
    f = open(fileName, "w")
    for i in range(len(theList)):
        f.write(str(i + 1) + " " + str(theList[i]) + "\n")
    f.close()

s = getPatterns("training_data.txt")
f = open("target_data.txt", "r")
m = int(f.readline())
t = []
for k in range(len(s)):
    t.append([int(piece) * 2 - 1 for piece in f.readline().split()])
    writeList("s" + str(k + 1) + "i.txt", s[k])
    writeList("t" + str(k + 1) + "j.txt", t[k])
f.close()

w = []
f = open("w.txt", "w")
for i in range(len(s[0])):
    w.append([])
    for j in range(m):
        w[i].append(sum([s[k][i] * t[k][j] for k in range(len(s))]))
        f.write(str(i) + " " + str(j) + " " + str(w[i][j]) + "\n")
f.close()

S_new = getPatterns("test_data.txt")
f = open("y_out.txt", "w")
f.write("number, outputs, letter\n")
for k in range(len(S_new)):
    y = []
    for j in range(m):
        net = sum([S_new[k][i] * w[i][j] for i in range(len(w))])
        y.append(1 if net >= 0 else -1)
    letter = "*"
    for c in range(len(t)):
        if y == t[c]:
            letter = "ABCD"[c]
    f.write(str(k + 1) + "  " + " ".join([str(v) for v in y]) + "  " + letter + "\n")
f.close()
