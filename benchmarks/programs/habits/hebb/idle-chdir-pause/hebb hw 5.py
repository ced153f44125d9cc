# Homework 5
# Make the computer learn 4 letters and tell them apart in the test file
import os
import sys

os.chdir(r"C:\Users\student\Desktop\python stuff")


def getLines(name):
    try:
        f = open(name)
    except IOError:
        print("oops no", name)
        sys.exit()
    return [line.split() for line in f if line.strip() != ""]


def flip(words):
    return [1 if x == "1" else -1 for x in words]


def getLetters(name):
    lines = getLines(name)
    height = int(lines[1][0])
    letters = []
    for top in range(2, len(lines), height + 1):
        letters.append(flip(sum(lines[top:top + height], [])))
    return letters


s = getLetters("training_data.TXT")
S_new = getLetters("test_data.TXT")
t = [flip(x) for x in getLines("target_data.TXT")[1:]]

# s and t files
for k in range(len(s)):
    for name, data in (("s%di.txt", s[k]), ("t%dj.txt", t[k])):
        f = open(name % (k + 1), "w")
        for i in range(len(data)):
            f.write(str(i + 1) + "\t" + str(data[i]) + "\n")
        f.close()

# weights
w = {}
f = open("w.txt", "w")
for i in range(len(s[0])):
    for j in range(len(t[0])):
        w[i, j] = sum(s[k][i] * t[k][j] for k in range(len(s)))
        f.write("%d\t%d\t%d\n" % (i + 1, j + 1, w[i, j]))
f.close()

# answers
f = open("y_out.txt", "w")
f.write("Number\tBipolar\tLetter\n")
for k in range(len(S_new)):
    y = []
    for j in range(len(t[0])):
        total = sum(S_new[k][i] * w[i, j] for i in range(len(s[0])))
        y.append(-1 if total < 0 else 1)
    letter = "ABCDEFGHIJK"[t.index(y)] if y in t else "*"
    f.write(str(k + 1) + "\t" + str(y) + "\t" + letter + "\n")
f.close()

input("Press enter to close the window")
