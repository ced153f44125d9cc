DEBUG = False


def print_results(league):
    table = list(league.values())
    if table != []:
        goal_count = 0
        game_count = 0
        for club in table:
            goal_count += club["made"]
            game_count += club["w"] + club["d"] + club["l"]
            club["diff"] = club["made"] - club["taken"]
            club["score"] = club["d"] + 3 * club["w"]
        table.sort(key=lambda club: (-club["score"], -club["diff"], club["id"]))
        attackers = sorted(table, key=lambda club: -club["made"])
        print("LEAGUE TABLE")
        n = 1
        while n <= len(table):
            text = "{id} W{w} D{d} L{l} {made}:{taken} {score} pts".format(**table[n - 1])
            print(str(n) + ".", text)
            n += 1
        print("Total goals:", goal_count)
        print("Best attack:", attackers[0]["id"])
        print("Champion:", table[0]["id"])
    else:
        print("No matches played")


def blank(label):
    return {"id": label, "made": 0, "taken": 0, "w": 0, "d": 0, "l": 0}


def add_match(league, entry):
    try:
        name1, name2, x, y = entry.split()
    except:
        return "Invalid line"
    if not x.isdigit() or not y.isdigit():
        return "Invalid line"
    if name1 == name2:
        return "A team cannot play itself"
    first = league.setdefault(name1, blank(name1))
    second = league.setdefault(name2, blank(name2))
    x = int(x)
    y = int(y)
    if DEBUG:
        print(first, second)
    if x > y:
        first["w"] += 1
        second["l"] += 1
    elif x < y:
        second["w"] += 1
        first["l"] += 1
    else:
        first["d"] += 1
        second["d"] += 1
    first["made"] += x
    first["taken"] += y
    second["made"] += y
    second["taken"] += x
    return None


league = {}
entry = input()
while entry.strip() != "END":
    warning = add_match(league, entry)
    if warning is not None:
        print(warning)
    entry = input()
print_results(league)
