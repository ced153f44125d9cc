import numpy

def respond(w, v):
    return 1 if numpy.dot(w, v) >= 0.5 else 0

def testTraining(sample, labels, query):
    grid = numpy.ones((4, 4)) / 4
    learning = numpy.count_nonzero(sample) > 0
    while learning:
        learning = False
        for row, label in zip(grid, labels):
            for col in range(4):
                gap = label - respond(row, sample)
                if gap != 0 and sample[col] == 1:
                    row[col] += gap * 0.1
                    learning = True
    return [respond(row, query) for row in grid]
