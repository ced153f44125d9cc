teams = {}
total_goals = 0

while True:
    line = input()
    if line == "END":
        break
    parts = line.split()
    if len(parts) != 4 or not parts[2].isdigit() or not parts[3].isdigit():
        print("Invalid line")
        continue
    home = parts[0]
    away = parts[1]
    if home == away:
        print("A team cannot play itself")
        continue
    home_goals = int(parts[2])
    away_goals = int(parts[3])
    for name in [home, away]:
        if name not in teams:
            teams[name] = {"w": 0, "d": 0, "l": 0, "for": 0, "against": 0, "points": 0}
    teams[home]["for"] += home_goals
    teams[home]["against"] += away_goals
    teams[away]["for"] += away_goals
    teams[away]["against"] += home_goals
    total_goals += home_goals + away_goals
    if home_goals > away_goals:
        teams[home]["w"] += 1
        teams[home]["points"] += 3
        teams[away]["l"] += 1
    elif home_goals < away_goals:
        teams[away]["w"] += 1
        teams[away]["points"] += 3
        teams[home]["l"] += 1
    else:
        teams[home]["d"] += 1
        teams[away]["d"] += 1
        teams[home]["points"] += 1
        teams[away]["points"] += 1

if len(teams) == 0:
    print("No matches played")
else:
    order = sorted(teams, key=lambda n: (-teams[n]["points"], teams[n]["against"] - teams[n]["for"], n))
    print("LEAGUE TABLE")
    best = order[0]
    for i in range(len(order)):
        t = teams[order[i]]
        print(f"{i + 1}. {order[i]} W{t['w']} D{t['d']} L{t['l']} {t['for']}:{t['against']} {t['points']} pts")
        if t["for"] > teams[best]["for"]:
            best = order[i]
    print("Total goals:", total_goals)
    print("Best attack:", best)
    print("Champion:", order[0])
