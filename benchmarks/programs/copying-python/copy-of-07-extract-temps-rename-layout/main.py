def correct_format(tokens):
    valid = True
    if len(tokens) == 4:
        for symbol in tokens[2] + tokens[3]:
            if symbol not in "0123456789":
                valid = False
    else:
        valid = False
    return valid


def store(table, tokens):
    for side in range(2):
        own = int(tokens[side + 2])
        rival = int(tokens[3 - side])
        index = -1
        for n in range(len(table)):
            if table[n][0] == tokens[side]:
                index = n
        if index == -1:
            table.append([tokens[side], 0, 0, 0, 0, 0, 0])
            index = len(table) - 1
        row = table[index]
        if own > rival:
            row[6] += 3
            row[1] += 1
        elif own == rival:
            row[6] += 1
            row[2] += 1
        else:
            row[3] += 1
        row[4] += own
        row[5] += rival


def arrange(table):
    for a in range(len(table)):
        for b in range(a + 1, len(table)):
            change = False
            diff_a = table[a][4] - table[a][5]
            diff_b = table[b][4] - table[b][5]
            if table[a][6] < table[b][6]:
                change = True
            elif table[a][6] == table[b][6]:
                if diff_a < diff_b:
                    change = True
                elif diff_a == diff_b and table[a][0] > table[b][0]:
                    change = True
            if change:
                table[a], table[b] = table[b], table[a]


table = []
reading = True
while reading:
    text = input()
    if text != "END":
        tokens = text.split()
        if not correct_format(tokens):
            print("Invalid line")
        elif tokens[0] == tokens[1]:
            print("A team cannot play itself")
        else:
            store(table, tokens)
    else:
        reading = False

arrange(table)
if len(table) == 0:
    print("No matches played")
else:
    best = 0
    goals = 0
    print("LEAGUE TABLE")
    for n in range(len(table)):
        row = table[n]
        print(n + 1, ". ", row[0], " W", row[1], " D", row[2], " L", row[3],
              " ", row[4], ":", row[5], " ", row[6], " pts", sep="")
        goals += row[4]
        if row[4] > table[best][4]:
            best = n
    print("Total goals:", goals)
    print("Best attack:", table[best][0])
    print("Champion:", table[0][0])
