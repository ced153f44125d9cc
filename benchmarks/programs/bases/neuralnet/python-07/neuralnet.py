# Neural net homework

def node_output(weights, values):
    total = 0
    for i in range(4):
        total += weights[i] * values[i]
    if total >= 0.5:
        return 1
    return 0


def all_outputs(net, values):
    outputs = []
    for weights in net:
        outputs.append(node_output(weights, values))
    return outputs


def train(net, inp, out):
    got = all_outputs(net, inp)
    while got != list(out):
        for j in range(4):
            for i in range(4):
                if inp[i] == 1:
                    if got[j] == 0 and out[j] == 1:
                        net[j][i] += 0.1
                    elif got[j] == 1 and out[j] == 0:
                        net[j][i] -= 0.1
        got = all_outputs(net, inp)


def testTraining(inp, out, testIn):
    net = [[0.25] * 4 for j in range(4)]
    if 1 in inp:
        train(net, inp, out)
    return all_outputs(net, testIn)
