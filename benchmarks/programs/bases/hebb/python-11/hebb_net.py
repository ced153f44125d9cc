# Problem: teach a Hebb net four letters, then test it.
class HebbNet:
    def __init__(self, n, m):
        self.n = n
        self.m = m
        self.w = {}
        for i in range(1, n + 1):
            for j in range(1, m + 1):
                self.w[i, j] = 0

    def learn(self, pixels, target):
        for (i, j) in self.w:
            self.w[i, j] += pixels[i] * target[j]

    def answer(self, pixels):
        result = {}
        for j in range(1, self.m + 1):
            net = 0
            for i in range(1, self.n + 1):
                net += pixels[i] * self.w[i, j]
            result[j] = -1 if net < 0 else 1
        return result

def take(words, howMany):
    d = {}
    while len(d) < howMany:
        value = int(words.pop(0))
        if value == 0:
            value = -1
        d[len(d) + 1] = value
    return d

def load(fileName):
    words = open(fileName).read().split()
    count = int(words.pop(0))
    n = int(words.pop(0)) * int(words.pop(0))
    found = []
    while len(found) < count:
        found.append(take(words, n))
        words.pop(0)
    return found

def store(fileName, d):
    outFile = open(fileName, "w")
    for key in d:
        outFile.write("%d %d\n" % (key, d[key]))
    outFile.close()

training = load("training_data.txt")
S_new = load("test_data.txt")
words = open("target_data.txt").read().split()
m = int(words.pop(0))
brain = HebbNet(len(training[0]), m)
targets = []
for pattern in training:
    target = take(words, m)
    targets.append(target)
    store("s%di.txt" % len(targets), pattern)
    store("t%dj.txt" % len(targets), target)
    brain.learn(pattern, target)

outFile = open("w.txt", "w")
for (i, j) in sorted(brain.w):
    outFile.write("%d %d %d\n" % (i, j, brain.w[i, j]))
outFile.close()

y = []
y_out = []
outFile = open("y_out.txt", "w")
outFile.write("No.  Outputs  Name\n")
for pattern in S_new:
    y.append(brain.answer(pattern))
    name = "*"
    for letter, target in zip(["A", "B", "C", "D"], targets):
        if y[-1] == target:
            name = letter
    y_out.append(name)
    outFile.write("%2d" % len(y))
    for j in range(1, m + 1):
        outFile.write("%4d" % y[-1][j])
    outFile.write("   " + name + "\n")
outFile.close()
