def team_number(name):
    if name not in team_list:
        team_list.append(name)
        goals_for.append(0)
        goals_against.append(0)
        won.append(0)
        tied.append(0)
        lost.append(0)
    number = team_list.index(name)
    return number


team_list = []
goals_for = []
goals_against = []
won = []
tied = []
lost = []

line = input()
while line != 'END':
    items = line.split()
    if not (len(items) == 4 and items[2].isdigit() and items[3].isdigit()):
        print('Invalid line')
    elif items[0] == items[1]:
        print('A team cannot play itself')
    else:
        home = team_number(items[0])
        away = team_number(items[1])
        hg = int(items[2])
        ag = int(items[3])
        goals_for[home] += hg
        goals_for[away] += ag
        goals_against[home] += ag
        goals_against[away] += hg
        if hg > ag:
            won[home] += 1
            lost[away] += 1
        if hg < ag:
            won[away] += 1
            lost[home] += 1
        if hg == ag:
            tied[home] += 1
            tied[away] += 1
    line = input()

if team_list != []:
    printed = []
    print('LEAGUE TABLE')
    while len(team_list) > len(printed):
        high = 0
        pick = -1
        for t in range(len(team_list)):
            if t not in printed:
                points = won[t] * 3 + tied[t]
                rating = points * 10000 + goals_for[t] - goals_against[t]
                if pick == -1 or rating > high or (rating == high and team_list[t] < team_list[pick]):
                    high = rating
                    pick = t
        printed.append(pick)
        left = str(len(printed)) + '. ' + team_list[pick]
        middle = ' W' + str(won[pick]) + ' D' + str(tied[pick]) + ' L' + str(lost[pick])
        right = ' ' + str(goals_for[pick]) + ':' + str(goals_against[pick]) + ' ' + str(won[pick] * 3 + tied[pick]) + ' pts'
        print(left + middle + right)
    print('Total goals: ' + str(sum(goals_for)))
    record = max(goals_for)
    for t in printed:
        if goals_for[t] == record:
            print('Best attack: ' + team_list[t])
            break
    print('Champion: ' + team_list[printed[0]])
else:
    print('No matches played')
