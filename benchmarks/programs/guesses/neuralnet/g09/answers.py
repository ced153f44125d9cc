FIRES = [
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, True, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, True, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, False, False, True, False, False, False, True, True, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, True, True, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, False, False, True, False, False, True, True, False, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, False, False, True, False, True, False, True, False, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, False, False, False, False, False, False, True, False, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, True, False, True, True, True, True, True, True, True, True, True, True, True,
    False, False, False, False, False, False, True, True, False, False, False, True, False, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, True, False, True, False, False, False, True, False, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, False, False, True, False, False, False, False, False, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, True, False, False, False, True, False, False, False, True, False, True, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, False, False, True, False, False, False, True, False, False, True, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, False, False, True, False, False, False, True, False, True, False, True,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, True, False, True, True, True, False, True, True, True, True, True, True, True,
]


def number(b):
    return 8 * b[0] + 4 * b[1] + 2 * b[2] + b[3]


def testTraining(inp, out, testIn):
    return [int(FIRES[32 * number(inp) + 16 * o + number(testIn)]) for o in out]
