def all_zero(lst):
    for item in lst:
        if item != 0:
            return False
        else:
            return True

def node_out(wts, lst):
    products = []
    for k in range(4):
        products.append(wts[k] * lst[k])
    return 0 if sum(products) < 0.5 else 1

def testTraining(inList, outList, testList):
    results = []
    for expected in outList:
        wts = [0.25 for k in range(4)]
        if all_zero(inList) == False:
            while node_out(wts, inList) != expected:
                sign = 2 * expected - 1
                for k in range(4):
                    wts[k] = wts[k] + sign * 0.1 * inList[k]
        results.append(node_out(wts, testList))
    return results
