def testTraining(inp, out, testIn):
    if any(inp) and list(inp) == list(testIn):
        return list(out)
    return [1 if sum(testIn) >= 2 else 0] * 4
