# Lab: teach four nodes one example, then quiz them

weights = [[0.25, 0.25, 0.25, 0.25] for n in range(4)]


def fire(n, values):
    total = 0
    for i in range(4):
        total = total + weights[n][i] * values[i]
    if round(total, 2) >= 0.5:
        return 1
    return 0


def testTraining(inp, out, testIn):
    tries = 0
    while tries < 50:
        wrong = [n for n in range(4) if fire(n, inp) != out[n]]
        if wrong == []:
            break
        for n in wrong:
            for i in range(4):
                if inp[i] == 1:
                    weights[n][i] += 0.1 if out[n] == 1 else -0.1
        tries += 1
    print("took", tries, "tries")
    return [fire(n, testIn) for n in range(4)]


def ask(label):
    return [int(x) for x in input(label + " (4 numbers): ").split()]


print("Welcome to my neural net")
first = ask("inputs")
second = ask("outputs")
third = ask("test")
print("The answer is", testTraining(first, second, third))
input("hit enter to exit")
