class NeuralNet:
    START = 0.25
    STEP = 0.10
    LIMIT = 0.5

    def reset(self):
        self.nodes = []
        for _ in range(4):
            self.nodes.append([self.START] * 4)

    def forward(self, xs):
        sums = [sum(w * x for w, x in zip(node, xs)) for node in self.nodes]
        return [int(s >= self.LIMIT) for s in sums]

    def train(self, xs, wanted):
        active = [pos for pos, x in enumerate(xs) if x]
        if not active:
            return
        while True:
            seen = self.forward(xs)
            if seen == list(wanted):
                break
            for node, have, want in zip(self.nodes, seen, wanted):
                if have < want:
                    for pos in active:
                        node[pos] = node[pos] + self.STEP
                elif have > want:
                    for pos in active:
                        node[pos] = node[pos] - self.STEP

    def testTraining(self, train_in, train_out, test_in):
        self.reset()
        self.train(train_in, train_out)
        return self.forward(test_in)
