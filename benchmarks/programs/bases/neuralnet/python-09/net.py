class NeuralNet:
    def testTraining(self, ins, outs, test):
        # weights are kept in hundredths
        answer = []
        node = 0
        while node < 4:
            w = {"a": 25, "b": 25, "c": 25, "d": 25}
            learning = sum(ins) > 0
            while learning:
                s = ins[0]*w["a"] + ins[1]*w["b"] + ins[2]*w["c"] + ins[3]*w["d"]
                if s < 50 and outs[node] == 1:
                    change = 10
                elif s >= 50 and outs[node] == 0:
                    change = -10
                else:
                    change = 0
                    learning = False
                w["a"] = w["a"] + change*ins[0]
                w["b"] = w["b"] + change*ins[1]
                w["c"] = w["c"] + change*ins[2]
                w["d"] = w["d"] + change*ins[3]
            t = test[0]*w["a"] + test[1]*w["b"] + test[2]*w["c"] + test[3]*w["d"]
            if t >= 50:
                answer.append(1)
            else:
                answer.append(0)
            node = node + 1
        return answer
