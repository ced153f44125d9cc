def testTraining(inp, out, testIn):
    weights = [[0.25] * 4 for _ in range(4)]

    # train
    if sum(inp) > 0:
        while True:
            changed = False
            for node in range(4):
                total = 0
                for i in range(4):
                    total += inp[i] * weights[node][i]
                value = 1 if total >= 0.5 else 0
                if value == out[node]:
                    continue
                changed = True
                for i in range(4):
                    if inp[i] == 1 and value == 0:
                        weights[node][i] += 0.1
                    elif inp[i] == 1 and value == 1:
                        weights[node][i] -= 0.1
            if not changed:
                break

    # test
    result = []
    for node in range(4):
        total = 0
        for i in range(4):
            total += testIn[i] * weights[node][i]
        result.append(1 if total >= 0.05 else 0)
    return result
