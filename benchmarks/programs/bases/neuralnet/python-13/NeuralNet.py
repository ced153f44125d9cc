class NeuralNet:
    def run(self, values):
        return [int(sum(v * w for v, w in zip(values, ws)) >= 0.5) for ws in self.nodes]

    def testTraining(self, ins, outs, testIn):
        self.nodes = [[0.25, 0.25, 0.25, 0.25] for n in range(4)]
        current = self.run(ins)
        # keep going until the net has learned it
        while current != list(outs):
            for n, ws in enumerate(self.nodes):
                error = outs[n] - current[n]
                for i, v in enumerate(ins):
                    ws[i] += 0.1 * error * v
            current = self.run(ins)
        return self.run(testIn)
