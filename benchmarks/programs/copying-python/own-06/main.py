"""Assignment 5: football table"""

WINS = 0
DRAWS = 1
LOSSES = 2
SCORED = 3
CONCEDED = 4


def is_valid(fields):
    """Check that a line has the right format."""
    if len(fields) != 4:
        return False
    for field in fields[2:]:
        if not field.isdigit():
            return False
    return True


def update(table, team, scored, conceded):
    """Record one game for one team."""
    if team not in table:
        table[team] = [0, 0, 0, 0, 0]
    if scored > conceded:
        table[team][WINS] += 1
    elif scored < conceded:
        table[team][LOSSES] += 1
    else:
        table[team][DRAWS] += 1
    table[team][SCORED] += scored
    table[team][CONCEDED] += conceded


def get_points(stats):
    return stats[WINS] * 3 + stats[DRAWS]


def print_table(table):
    """Print the standings and the summary."""
    names = sorted(table.keys())
    names.sort(key=lambda x: table[x][SCORED] - table[x][CONCEDED], reverse=True)
    names.sort(key=lambda x: get_points(table[x]), reverse=True)
    goals = []
    print("LEAGUE TABLE")
    for index, name in enumerate(names):
        stats = table[name]
        record = f"W{stats[WINS]} D{stats[DRAWS]} L{stats[LOSSES]}"
        score = f"{stats[SCORED]}:{stats[CONCEDED]}"
        print(f"{index + 1}.", name, record, score, get_points(stats), "pts")
        goals.append(stats[SCORED])
    print("Total goals:", sum(goals))
    print("Best attack:", names[goals.index(max(goals))])
    print("Champion:", names[0])


def main():
    table = {}
    line = input()
    while line != "END":
        fields = line.split()
        if not is_valid(fields):
            print("Invalid line")
        elif fields[0] == fields[1]:
            print("A team cannot play itself")
        else:
            update(table, fields[0], int(fields[2]), int(fields[3]))
            update(table, fields[1], int(fields[3]), int(fields[2]))
        line = input()
    if table:
        print_table(table)
    else:
        print("No matches played")


main()
