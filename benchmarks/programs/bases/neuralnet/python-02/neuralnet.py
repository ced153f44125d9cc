THRESHOLD = 0.5
DELTA = 0.1


def node_output(weights, values):
    total = 0
    for i in range(4):
        total += weights[i] * values[i]
    if total >= THRESHOLD:
        return 1
    return 0


def testTraining(inputs, expected, test):
    net = [[0.25] * 4 for _ in range(4)]

    if 1 in inputs:
        for j in range(4):
            while node_output(net[j], inputs) != expected[j]:
                for i in range(4):
                    if inputs[i] == 1:
                        if expected[j] == 1:
                            net[j][i] += DELTA
                        else:
                            net[j][i] -= DELTA

    answer = []
    for j in range(4):
        answer.append(node_output(net[j], test))
    return answer
