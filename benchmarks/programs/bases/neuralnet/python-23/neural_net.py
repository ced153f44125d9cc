class NeuralNet:
    def __init__(self):
        self.threshold = 0.5
        self.step = 0.1
        self.nodes = []
        for _ in range(4):
            self.nodes.append([0.25, 0.25, 0.25, 0.25])

    def output(self, node, values):
        """What one node says for these values."""
        s = sum(w * v for w, v in zip(node, values))
        return 1 if s >= self.threshold else 0

    def teach(self, node, values, wanted):
        """Train one node until it is right."""
        got = self.output(node, values)
        while got != wanted:
            for pos, v in enumerate(values):
                if v == 1 and wanted == 1:
                    node[pos] += self.step
                elif v == 1 and wanted == 0:
                    node[pos] -= self.step
            got = self.output(node, values)

    def testTraining(self, inputs, out, testIn):
        if sum(inputs) == 0:
            return [0, 0, 0, 0]
        for node, wanted in zip(self.nodes, out):
            self.teach(node, inputs, wanted)
        return [self.output(node, testIn) for node in self.nodes]
