class NeuralNet:
    def reset(self):
        self.rows = []
        for _ in range(4):
            self.rows.append([0.25, 0.25, 0.25, 0.25])

    def forward(self, xs):
        sums = [sum(w * x for w, x in zip(row, xs)) for row in self.rows]
        return [int(s >= 0.5) for s in sums]

    def epoch(self, xs, wanted):
        """One round of training."""
        changed = False
        actual = self.forward(xs)
        for n, row in enumerate(self.rows):
            diff = wanted[n] - actual[n]
            if diff == 0:
                continue
            changed = True
            for pos, x in enumerate(xs):
                row[pos] += 0.1 * diff * x
        return changed

    def testTraining(self, train_in, train_out, test_in):
        self.reset()
        if any(train_in):
            while self.epoch(train_in, train_out):
                pass
        return self.forward(test_in)
