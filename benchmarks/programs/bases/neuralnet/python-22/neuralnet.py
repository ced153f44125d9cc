# neural net homework

def testTraining(inp, out, testIn):
    weights = [[0.25] * 4 for n in range(4)]

    if inp != [0, 0, 0, 0]:
        while True:
            wrong = 0
            for j in range(4):
                total = 0
                for i in range(4):
                    total = total + inp[i] * weights[j][i]
                if total < 0.5 and out[j] == 1:
                    wrong += 1
                    for i in range(4):
                        if inp[i] == 1:
                            weights[j][i] += 0.1
                elif total >= 0.5 and out[j] == 0:
                    wrong += 1
                    for i in range(4):
                        if inp[i] == 1:
                            weights[j][i] -= 0.1
            if wrong == 0:
                break

    answer = []
    for j in range(4):
        total = 0
        for i in range(4):
            total = total + testIn[i] * weights[j][i]
        if total >= 0.5:
            answer.append(1)
        else:
            answer.append(0)
    return answer
