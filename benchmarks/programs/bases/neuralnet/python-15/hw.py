def testTraining(a, b, c):
    ans = [0, 0, 0, 0]
    for j in range(0, 4):
        w = [0.25, 0.25, 0.25, 0.25]
        while max(a) == 1:
            x = a[0]*w[0] + a[1]*w[1] + a[2]*w[2] + a[3]*w[3]
            if x < 0.5 and b[j] == 1:
                w = [w[i] + 0.1*a[i] for i in range(4)]
            elif x >= 0.5 and b[j] == 0:
                w = [w[i] - 0.1*a[i] for i in range(4)]
            else:
                break
        if c[0]*w[0] + c[1]*w[1] + c[2]*w[2] + c[3]*w[3] >= 0.5:
            ans[j] = 1
        return ans
