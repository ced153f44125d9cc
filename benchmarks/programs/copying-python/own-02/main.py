# league homework
names = []
wins = []
draws = []
losses = []
scored = []
conceded = []

def find(team):
    if team not in names:
        names.append(team)
        wins.append(0)
        draws.append(0)
        losses.append(0)
        scored.append(0)
        conceded.append(0)
    return names.index(team)

s = input()
while s != "END":
    x = s.split()
    if len(x) == 4 and x[2].isdigit() and x[3].isdigit():
        if x[0] != x[1]:
            a = find(x[0])
            b = find(x[1])
            scored[a] = scored[a] + int(x[2])
            scored[b] = scored[b] + int(x[3])
            conceded[a] = conceded[a] + int(x[3])
            conceded[b] = conceded[b] + int(x[2])
            if int(x[2]) == int(x[3]):
                draws[a] = draws[a] + 1
                draws[b] = draws[b] + 1
            if int(x[2]) > int(x[3]):
                wins[a] = wins[a] + 1
                losses[b] = losses[b] + 1
            if int(x[2]) < int(x[3]):
                wins[b] = wins[b] + 1
                losses[a] = losses[a] + 1
        else:
            print("A team cannot play itself")
    else:
        print("Invalid line")
    s = input()

if names == []:
    print("No matches played")
else:
    print("LEAGUE TABLE")
    done = []
    while len(done) < len(names):
        top = -1
        topScore = 0
        for i in range(len(names)):
            if i not in done:
                score = (wins[i] * 3 + draws[i]) * 10000 + scored[i] - conceded[i]
                if top == -1 or score > topScore or (score == topScore and names[i] < names[top]):
                    top = i
                    topScore = score
        done.append(top)
        print(str(len(done)) + ". " + names[top] + " W" + str(wins[top]) + " D" + str(draws[top]) + " L" + str(losses[top]) + " " + str(scored[top]) + ":" + str(conceded[top]) + " " + str(wins[top] * 3 + draws[top]) + " pts")
    print("Total goals: " + str(sum(scored)))
    for i in done:
        if scored[i] == max(scored):
            print("Best attack: " + names[i])
            break
    print("Champion: " + names[done[0]])
