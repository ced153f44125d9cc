MAX_EPOCHS = 100

class NeuralNet:

    def predict(self, name, data):
        score = 0.0
        for i in range(len(data)):
            score = score + data[i] * self.table[name][i]
        if score >= 0.5:
            return 1
        return 0

    def testTraining(self, data, expected, unseen):
        self.table = {name: [0.25] * 4 for name in "abcd"}
        for epoch in range(MAX_EPOCHS):
            for name, want in zip("abcd", expected):
                miss = want - self.predict(name, data)
                for i, weight in enumerate(self.table[name]):
                    if data[i] == 1:
                        weight += miss * 0.1
        return [self.predict(name, unseen) for name in "abcd"]
