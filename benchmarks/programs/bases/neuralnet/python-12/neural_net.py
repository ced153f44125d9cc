def output(row, xs):
    total = 0
    for a, b in zip(row, xs):
        total += a * b
    return 1 if total >= 0.5 else 0


def testTraining(inp, out, test_in):
    weights = [[0.25] * 4] * 4
    if 1 in inp:
        for node in range(4):
            while output(weights[node], inp) != out[node]:
                for i in range(4):
                    if inp[i] == 1 and out[node] == 1:
                        weights[node][i] += 0.1
                    elif inp[i] == 1:
                        weights[node][i] -= 0.1
    return [output(row, test_in) for row in weights]
