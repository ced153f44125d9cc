def changes(x, y):
    if y < x:
        one = [1, 0, 0, x, y]
        two = [0, 0, 1, y, x]
    elif x < y:
        one = [0, 0, 1, x, y]
        two = [1, 0, 0, y, x]
    else:
        one = [0, 1, 0, x, y]
        two = [0, 1, 0, y, x]
    return one, two


def pick_leader(stats):
    leader = None
    for name in sorted(stats):
        s = stats[name]
        key = (s[1] + s[0] * 3, s[3] - s[4])
        if leader == None or leader_key < key:
            leader_key = key
            leader = name
    return leader, leader_key


all_goals = 0
num_games = 0
stats = dict()
row = input()
while row != "END":
    cols = row.split(" ")
    if len(cols) != 4 or not cols[2].isdecimal() or not cols[3].isdecimal():
        print("Invalid line")
    else:
        x = int(cols[2])
        y = int(cols[3])
        host = cols[0]
        visitor = cols[1]
        if host != visitor:
            if host not in stats.keys():
                stats[host] = [0] * 5
            if visitor not in stats.keys():
                stats[visitor] = [0] * 5
            one, two = changes(x, y)
            for c in range(5):
                stats[host][c] = stats[host][c] + one[c]
                stats[visitor][c] = stats[visitor][c] + two[c]
            all_goals = all_goals + x + y
            num_games = num_games + 1
        else:
            print("A team cannot play itself")
    row = input()

if num_games != 0:
    record = -1
    size = len(stats)
    rank = 1
    print("LEAGUE TABLE")
    while rank <= size:
        leader, leader_key = pick_leader(stats)
        won, tied, lost, made, taken = stats.pop(leader)
        if record < made:
            top_scorer = leader
            record = made
        if rank == 1:
            winner = leader
        print(f"{rank}. {leader} W{won} D{tied} L{lost} {made}:{taken} {leader_key[0]} pts")
        rank = rank + 1
    print(f"Total goals: {all_goals}")
    print(f"Best attack: {top_scorer}")
    print(f"Champion: {winner}")
else:
    print("No matches played")
