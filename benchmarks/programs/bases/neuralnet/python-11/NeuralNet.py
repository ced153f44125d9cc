# Neural net homework
class NeuralNet:
    def __init__(self):
        self.nodes = {}
        for n in range(0, 4):
            self.nodes[n] = [0.25, 0.25, 0.25, 0.25]

    # what one node says
    def ask(self, n, bits):
        s = 0
        for b in range(0, 4):
            s = s + bits[b] * self.nodes[n][b]
        if s >= 0.5:
            return 1
        else:
            return 0

    # one round of training
    def teach(self, bits, goal):
        wrong = 0
        for n in range(0, 4):
            said = self.ask(n, bits)
            if said == 0 and goal[n] == 1:
                wrong = wrong + 1
                for b in range(0, 4):
                    if bits[b] == 1:
                        self.nodes[n][b] += 0.1
            elif said == 1 and goal[n] == 0:
                wrong = wrong + 1
                for b in range(0, 4):
                    if bits[b] == 1:
                        self.nodes[n][b] += 0.1
        return wrong

    def testTraining(self, bits, goal, testIn):
        if 1 in bits:
            while True:
                if self.teach(bits, goal) == 0:
                    break
        final = []
        for n in range(0, 4):
            final.append(self.ask(n, testIn))
        return final
