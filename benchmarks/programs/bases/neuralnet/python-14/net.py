START = 0.25
STEP = 0.1
LIMIT = 0.5

def activate(weights, pattern):
    s = sum(weights[i] for i in range(4) if pattern[i])
    return 1 if s >= LIMIT else 0

def train(weights, pattern, goal):
    got = activate(weights, pattern)
    if got == goal or sum(pattern) == 0:
        return weights
    d = STEP if goal > got else -STEP
    new_weights = [w + d for w in weights]
    return train(new_weights, pattern, goal)

def testTraining(pattern, goals, test):
    return [activate(train([START] * 4, pattern, g), test) for g in goals]
