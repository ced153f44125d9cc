# A Hebb network for letters on a grid.


class Reader:
    def __init__(self, name):
        with open(name) as source:
            self.words = source.read().split()

    def take(self):
        return int(self.words.pop(0))

    def vector(self, length):
        values = {}
        for place in range(1, length + 1):
            values[place] = 1 if self.take() else -1
        return values


def load(name):
    reader = Reader(name)
    remaining = reader.take()
    area = reader.take() * reader.take()
    images = []
    while remaining > 0:
        images.append(reader.vector(area))
        reader.take()
        remaining -= 1
    return images


def save(name, lines):
    with open(name, "w") as sink:
        sink.write("\n".join(lines) + "\n")


class Network:
    def __init__(self, n, m):
        self.ins = range(1, n + 1)
        self.outs = range(1, m + 1)
        self.w = {(i, j): 0 for i in self.ins for j in self.outs}
        self.known = {}

    def teach(self, image, code, label):
        for i, j in self.w:
            self.w[i, j] += image[i] * code[j]
        self.known[tuple(code.values())] = label

    def answer(self, image):
        signs = []
        for j in self.outs:
            level = sum(image[i] * self.w[i, j] for i in self.ins)
            signs.append(-1 if level < 0 else 1)
        return signs

    def name(self, signs):
        return self.known.get(tuple(signs), "*")


def run():
    lessons = load("training_data.txt")
    targets = Reader("target_data.txt")
    m = targets.take()
    brain = Network(len(lessons[0]), m)

    for k, lesson in enumerate(lessons, 1):
        code = targets.vector(m)
        brain.teach(lesson, code, chr(ord("A") + k - 1))
        save(f"s{k}i.txt", [f"{i} {v}" for i, v in lesson.items()])
        save(f"t{k}j.txt", [f"{j} {v}" for j, v in code.items()])
    save("w.txt", [f"{i} {j} {v}" for (i, j), v in brain.w.items()])

    S_new = load("test_data.txt")
    y_out = []
    table = ["Number  Outputs  Letter"]
    for k, image in enumerate(S_new, 1):
        signs = brain.answer(image)
        y_out.append(brain.name(signs))
        table.append(f"{k:2}  " + " ".join(f"{v:2}" for v in signs) + "  " + y_out[-1])
    save("y_out.txt", table)


run()
