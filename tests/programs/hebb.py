"""A Hebb neural net learns letters from bipolar training patterns. It then reads the test
patterns, computes the outputs for each one from the weights, and writes down which
letter it recognises, or a star when it recognises none."""


def patterns(file):
    words = open(file).read().split()
    size = int(words[1]) * int(words[2])
    return [[2 * int(x) - 1 for x in words[at : at + size]] for at in range(3, len(words), size + 1)]


def save(file, values):
    with open(file, "w") as writer:
        for i, value in enumerate(values, 1):
            print(i, value, file=writer)


s = patterns("training_data.txt")
tests = patterns("test_data.txt")
lines = open("target_data.txt").read().strip().splitlines()
t = [[2 * int(x) - 1 for x in line.split()] for line in lines[1:]]
n, m = len(s[0]), len(t[0])
# Train.
w = [[sum(s[k][i] * t[k][j] for k in range(len(s))) for j in range(m)] for i in range(n)]
for k in range(len(s)):
    save(f"s{k + 1}i.txt", s[k])
    save(f"t{k + 1}j.txt", t[k])
with open("w.txt", "w") as weights:
    for i in range(n):
        for j in range(m):
            print(i + 1, j + 1, w[i][j], file=weights)
# Test.
out = open("y_out.txt", "w")
for k, test in enumerate(tests, 1):
    y = []
    for j in range(m):
        net = 0
        for i in range(n):
            net += test[i] * w[i][j]
        y.append(1 if net >= 0 else -1)
    print(k, *y, chr(ord("A") + t.index(y)) if y in t else "*", file=out)
out.close()
# END
