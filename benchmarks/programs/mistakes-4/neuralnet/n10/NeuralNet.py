THRESHOLD = 0.5
DELTA = 0.1


class Neuron:
    def __init__(self):
        self.w = [0.25, 0.25, 0.25, 0.25]

    def output(self, xs):
        level = sum(x * w for x, w in zip(xs, self.w))
        return int(level >= THRESHOLD)

    def learn(self, xs, goal):
        while self.output(xs) != goal:
            step = DELTA if goal == 1 else -DELTA
            for pos, x in enumerate(xs):
                if x:
                    self.w[x] += step


class NeuralNet:
    def testTraining(self, train_in, train_out, test_in):
        layer = [Neuron() for _ in train_out]
        if any(train_in):
            for neuron, goal in zip(layer, train_out):
                neuron.learn(train_in, goal)
        return [neuron.output(test_in) for neuron in layer]
