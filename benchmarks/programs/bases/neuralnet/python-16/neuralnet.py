class Node:
    def __init__(self):
        self.w = [0.25] * 4

    def value(self, bits):
        return int(sum(map(lambda p: p[0] * p[1], zip(self.w, bits))) >= 0.5)

    def nudge(self, bits, amount):
        for pos, bit in enumerate(bits):
            if bit:
                self.w[pos] += amount


class NeuralNet:
    def testTraining(self, train_in, train_out, test_in):
        nodes = [Node() for _ in range(4)]
        if not any(train_in):
            # untrainable
            return [0, 0, 0, 0]
        for node, want in zip(nodes, train_out):
            while node.value(train_in) < want:
                node.nudge(train_in, 0.1)
            while node.value(train_in) > want:
                node.nudge(train_in, -0.1)
        return [node.value(test_in) for node in nodes]
