def node_output(weights, values):
    total = 0
    for i in range(4):
        total += weights[i] * values[i]
    if total >= 0.5:
        return 1
    return 0


def testTraining(inp, out, testIn):
    net = [[0.25] * 4] * 4

    if sum(inp) > 0:
        for j in range(4):
            while node_output(net[j], inp) != out[j]:
                for i in range(4):
                    if inp[i] == 1:
                        if out[j] == 1:
                            net[j][i] += 0.1
                        else:
                            net[j][i] -= 0.1

    answer = []
    for j in range(4):
        answer.append(node_output(net[j], testIn))
    return answer
