from collections import defaultdict

# every team has a list of (own goals, opponent goals)
games = defaultdict(list)


def count_wins(team):
    return len([1 for a, b in games[team] if a > b])


def count_draws(team):
    return len([1 for a, b in games[team] if a == b])


def goals_made(team):
    return sum([a for a, b in games[team]])


def goals_let_in(team):
    return sum([b for a, b in games[team]])


def points(team):
    return count_wins(team) * 3 + count_draws(team)


def sort_key(team):
    return -points(team), goals_let_in(team) - goals_made(team), team


while True:
    entry = input().split()
    if entry == ["END"]:
        break
    if len(entry) != 4 or not all(e.isdigit() for e in entry[2:]):
        print("Invalid line")
    elif entry[0] == entry[1]:
        print("A team cannot play itself")
    else:
        result = [int(e) for e in entry[2:]]
        games[entry[0]].append(result)
        games[entry[1]].append(result[::-1])

standings = sorted(games, key=sort_key)

if standings:
    print("LEAGUE TABLE")
    for rank, team in enumerate(standings, 1):
        w = count_wins(team)
        d = count_draws(team)
        l = len(games[team]) - w - d
        print(f"{rank}. {team} W{w} D{d} L{l}", end=" ")
        print(f"{goals_made(team)}:{goals_let_in(team)} {points(team)} pts")
    print("Total goals:", sum(map(goals_made, standings)))
    print("Best attack:", max(standings, key=goals_made))
    print("Champion:", standings[0])
else:
    print("No matches played")
