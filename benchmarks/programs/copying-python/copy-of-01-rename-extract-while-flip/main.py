# Football results program

def register(clubs, club):
    if club not in clubs:
        clubs[club] = {"won": 0, "tie": 0, "lost": 0, "plus": 0, "minus": 0, "pts": 0}


def display(clubs, goal_sum):
    ranked = sorted(clubs, key=lambda c: (-clubs[c]["pts"], clubs[c]["minus"] - clubs[c]["plus"], c))
    sharpest = ranked[0]
    print("LEAGUE TABLE")
    k = 0
    while k < len(ranked):
        row = clubs[ranked[k]]
        if clubs[sharpest]["plus"] < row["plus"]:
            sharpest = ranked[k]
        print(f"{k + 1}. {ranked[k]} W{row['won']} D{row['tie']} L{row['lost']} {row['plus']}:{row['minus']} {row['pts']} pts")
        k += 1
    print("Total goals:", goal_sum)
    print("Best attack:", sharpest)
    print("Champion:", ranked[0])


goal_sum = 0
clubs = {}
while True:
    text = input()
    if text == "END":
        break
    bits = text.split()
    if len(bits) != 4 or not bits[2].isdigit() or not bits[3].isdigit():
        print("Invalid line")
        continue
    c1 = bits[0]
    c2 = bits[1]
    if c2 == c1:
        print("A team cannot play itself")
        continue
    register(clubs, c1)
    register(clubs, c2)
    g1 = int(bits[2])
    g2 = int(bits[3])
    goal_sum = goal_sum + g1 + g2
    clubs[c1]["plus"] += g1
    clubs[c1]["minus"] += g2
    clubs[c2]["plus"] += g2
    clubs[c2]["minus"] += g1
    if g2 < g1:
        clubs[c1]["won"] += 1
        clubs[c2]["lost"] += 1
        clubs[c1]["pts"] += 3
    elif g2 > g1:
        clubs[c2]["won"] += 1
        clubs[c1]["lost"] += 1
        clubs[c2]["pts"] += 3
    else:
        clubs[c1]["tie"] += 1
        clubs[c1]["pts"] += 1
        clubs[c2]["tie"] += 1
        clubs[c2]["pts"] += 1

if len(clubs) != 0:
    display(clubs, goal_sum)
else:
    print("No matches played")
