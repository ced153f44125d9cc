import math

def order_teams(data):
    n = len(data)
    swaps = 0
    p = 0
    while p < n:
        q = 0
        while q < n - 1 - p:
            if goes_first(data[q + 1], data[q]):
                keep = data[q]
                data[q] = data[q + 1]
                data[q + 1] = keep
                swaps += 1
            q += 1
        p += 1

def goes_first(x, y):
    if x[6] != y[6]:
        return y[6] < x[6]
    if x[4] - x[5] != y[4] - y[5]:
        return y[4] - y[5] < x[4] - x[5]
    return y[0] > x[0]

def average(total, games):
    if games == 0:
        return 0
    return math.floor(total / games)

def summary(team, results):
    wins = ties = defeats = made = taken = 0
    for game in results:
        if game[0] == team:
            us, them = game[2], game[3]
        elif game[1] == team:
            us, them = game[3], game[2]
        else:
            continue
        if us > them:
            wins += 1
        elif us < them:
            defeats += 1
        else:
            ties += 1
        taken += them
        made += us
    return [team, wins, ties, defeats, made, taken, wins * 3 + ties]

def get_input():
    results = []
    tokens = input().split()
    while tokens != ["END"]:
        if len(tokens) != 4:
            print("Invalid line")
        elif not (tokens[2] + tokens[3]).isnumeric():
            print("Invalid line")
        elif tokens[0] == tokens[1]:
            print("A team cannot play itself")
        else:
            results.append((tokens[0], tokens[1], int(tokens[2]), int(tokens[3])))
        tokens = input().split()
    return results

total = 0
standings = []
team_names = set()
results = get_input()
for game in results:
    total += game[2] + game[3]
    team_names.add(game[0])
    team_names.add(game[1])
for team in team_names:
    standings.append(summary(team, results))
order_teams(standings)
if len(standings) == 0:
    print("No matches played")
else:
    number = 1
    best = standings[0]
    print("LEAGUE TABLE")
    for e in standings:
        if e[4] > best[4]:
            best = e
        print("{}. {} W{} D{} L{} {}:{} {} pts".format(number, e[0], e[1], e[2], e[3], e[4], e[5], e[6]))
        number += 1
    print("Total goals:", total)
    print("Best attack:", best[0])
    print("Champion:", standings[0][0])
