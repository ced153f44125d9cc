RATE = 0.10
LIMIT = 0.5


def output(row, values):
    total = sum(w * v for w, v in zip(row, values))
    return int(total >= LIMIT)


def testTraining(inp, out, testIn):
    net = [[0.25] * 4 for _ in range(4)]
    if all(inp):
        for row, wanted in zip(net, out):
            while output(row, inp) != wanted:
                error = wanted - output(row, inp)
                for i, v in enumerate(inp):
                    row[i] += RATE * error * v
    return [output(row, testIn) for row in net]
