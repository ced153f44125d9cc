class NeuralNet(object):
  def testTraining(self, in, out, testIn):
    active = [i for i in range(4) if in[i] == 1]
    tested = [i for i in range(4) if testIn[i] == 1]
    answer = []
    for o in out:
      w = dict.fromkeys(range(4), 0.25)
      while active and (sum(w[i] for i in active) >= 0.5) != (o == 1):
        for i in active:
          w[i] += 0.1 if o else -0.1
      answer += [1 if sum(w[i] for i in tested) >= 0.5 else 0]
    return answer
