# hebb letters program
# trains on the samples and prints a guess for each test

def ints(name):
    return [int(x) for x in open(name).read().split()]

def pull(data, how_many):
    got = []
    for _ in range(how_many):
        got.append(data.pop(0) * 2 - 1)
    return got

def main():
    a = ints("training_data.txt")
    b = ints("target_data.txt")
    c = ints("test_data.txt")
    p = a.pop(0)
    n = a.pop(0) * a.pop(0)
    m = b.pop(0)
    w = [[0] * m] * n   # start at zero
    targets = []
    for k in range(1, p + 1):
        s = pull(a, n)
        a.pop(0)
        t = pull(b, m)
        targets.append(t)
        with open("s" + str(k) + "i.txt", "w") as f:
            for i in range(n):
                print(i + 1, s[i], file=f)
        with open("t" + str(k) + "j.txt", "w") as f:
            for j in range(m):
                print(j + 1, t[j], file=f)
        for i in range(n):
            for j in range(m):
                w[i][j] += s[i] * t[j]
    with open("w.txt", "w") as f:
        for i in range(n):
            for j in range(m):
                print(i + 1, j + 1, w[i][j], file=f)
    # not sure why I get so many stars
    del c[:3]
    with open("y_out.txt", "w") as f:
        print("results", file=f)
        while c:
            x = pull(c, n)
            y = [1] * m
            for j in range(m):
                if sum(x[i] * w[i][j] for i in range(n)) < 0:
                    y[j] = -1
            print(c.pop(0), *y, "ABCD"[targets.index(y)] if y in targets else "*", file=f)

main()
