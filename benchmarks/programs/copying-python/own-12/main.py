teams = []
winners = []
losers = []
tied = []
goals = {}

def add_goals(team, plus, minus):
    if team in teams:
        old = goals[team]
        goals[team] = (old[0] + plus, old[1] + minus)
    else:
        teams.append(team)
        goals[team] = (plus, minus)

def pts(team):
    p = 0
    p += 3 * winners.count(team)
    p += tied.count(team)
    return p

def position(team):
    # count how many teams are above this one
    above = 0
    gd = goals[team][0] - goals[team][1]
    for other in teams:
        other_gd = goals[other][0] - goals[other][1]
        if pts(other) > pts(team):
            above += 1
        elif pts(other) == pts(team) and other_gd > gd:
            above += 1
        elif pts(other) == pts(team) and other_gd == gd and other < team:
            above += 1
    return above

while True:
    line = input()
    if line == "END":
        break
    parts = line.split()
    if len(parts) != 4:
        print("Invalid line")
        continue
    team1, team2, score1, score2 = parts
    if not score1.isdigit() or not score2.isdigit():
        print("Invalid line")
        continue
    if team1 == team2:
        print("A team cannot play itself")
        continue
    score1 = int(score1)
    score2 = int(score2)
    add_goals(team1, score1, score2)
    add_goals(team2, score2, score1)
    if score1 > score2:
        winners.append(team1)
        losers.append(team2)
    elif score2 > score1:
        winners.append(team2)
        losers.append(team1)
    else:
        tied += [team1, team2]

if not teams:
    print("No matches played")
    exit()

result = [""] * len(teams)
for t in teams:
    result[position(t)] = t

print("LEAGUE TABLE")
for t in result:
    print(f"{position(t) + 1}. {t} W{winners.count(t)} D{tied.count(t)} L{losers.count(t)} {goals[t][0]}:{goals[t][1]} {pts(t)} pts")

total = 0
strongest = result[0]
for t in result:
    total += goals[t][0]
    if goals[t][0] > goals[strongest][0]:
        strongest = t
print("Total goals: " + str(total))
print("Best attack: " + strongest)
print("Champion: " + result[0])
