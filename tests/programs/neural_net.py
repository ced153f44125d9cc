# FIELDS
def fire(w, x):
    return 1 if w[0] * x[0] + w[1] * x[1] + w[2] * x[2] + w[3] * x[3] >= 0.5 else 0


class NeuralNet:
    def testTraining(self, inputs, wanted, test):
        # START
        answer = []
        for node in range(4):
            w = [0.25] * 4
            while any(inputs) and fire(w, inputs) != wanted[node]:
                step = 0.1 if wanted[node] == 1 else -0.1
                for i in range(4):
                    w[i] += step * inputs[i]
            answer.append(fire(w, test))
        return answer
