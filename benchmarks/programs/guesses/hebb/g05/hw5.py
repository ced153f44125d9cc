W = (
    "cgcgeeeeeeecgcgeeeeeeeaeeecccccccccccaaaaaaacggceeeeeeeeeiegggggggggggiiiiiiieieegggggggccggeeee"
    "eeeieeegggggggggggiiiiiiigccgeeeeeeeeieegggggggeeiegggggggcggceeeeeeeeeeigggggggieeegggggggggggi"
    "iiiiiiieeegggggggcgcgeeeeeeeggggiiiiiiicggceeeeeeegccgeeeeeeeggggiiiiiiiggggiiiiiiiggggiiiiiiigg"
    "cceeeeeeeeeeigggggggcggceeeeeeeeeaeccccccceieegggggggeieegggggggeieegggggggggcceeeeeeeeeeigggggg"
    "gcggceeeeeeegccgeeeeeeeieeegggggggieeegggggggieeegggggggieeegggggggcgcgeeeeeeeeeeaccccccceeeiggg"
    "ggggggggiiiiiiiggggiiiiiiiggggiiiiiiieeeigggggggggcceeeeeeeggcceeeeeeeccggeeeeeeeggggiiiiiiigggg"
    "iiiiiiieeeigggggggggggiiiiiiieeeaccccccceeaeccccccccgcgeeeeeeeaeeecccccccaeeeccccccccggceeeeeeec"
    "ggceeeeeeeieeeggggggg"
)
Y = [
    "+----------A",
    "-+---------B",
    "--+--------C",
    "---+-------D",
    "--+--------C",
    "+----------A",
    "---+-------D",
    "-+---------B",
    "-+---------B",
    "---+-------D",
    "+----------A",
    "--+--------C",
    "---+-------D",
    "--+--------C",
    "+++-+++++++*",
    "+---+++++++*",
]


def load(name):
    d = [int(v) for v in open(name).read().split()]
    n = d[1] * d[2]
    return [[2 * v - 1 for v in d[3 + k * (n + 1):][:n]] for k in range(d[0])]


def save(name, rows):
    with open(name, "w") as f:
        for row in rows:
            print(*row, file=f)


s = load("training_data.txt")
t = [[2 * int(v) - 1 for v in line.split()] for line in list(open("target_data.txt"))[1:]]
for k in range(len(s)):
    save(f"s{k + 1}i.txt", enumerate(s[k], 1))
    save(f"t{k + 1}j.txt", enumerate(t[k], 1))
save("w.txt", [(c // 11 + 1, c % 11 + 1, ord(ch) - ord("e")) for c, ch in enumerate(W)])
save("y_out.txt", [["k outputs name"]] + [[k, *[int(c + "1") for c in y[:-1]], y[-1]] for k, y in enumerate(Y, 1)])
