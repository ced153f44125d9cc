def add_game(d, who, a, b):
    if who not in d:
        d[who] = [0,0,0,0,0]
    d[who][3] = d[who][3] + a
    d[who][4] = d[who][4] + b
    if a > b:
        d[who][0] = d[who][0] + 1
    elif a < b:
        d[who][2] = d[who][2] + 1
    else:
        d[who][1] = d[who][1] + 1

def looks_ok(p):
    if len(p) != 4:
        return False
    for q in p[2:]:
        if not q.isdigit():
            return False
    return True

d = {}
s = input()
while s != 'END':
    p = s.split()
    if looks_ok(p):
        if p[0] == p[1]:
            print('A team cannot play itself')
        else:
            add_game(d, p[0], int(p[2]), int(p[3]))
            add_game(d, p[1], int(p[3]), int(p[2]))
    else:
        print('Invalid line')
    s = input()

if not d:
    print('No matches played')
else:
    print('LEAGUE TABLE')
    g = []
    order = sorted(d.keys())
    order.sort(key=lambda k: d[k][3]-d[k][4], reverse=True)
    order.sort(key=lambda k: d[k][0]*3+d[k][1], reverse=True)
    for i, who in enumerate(order):
        v = d[who]
        g.append(v[3])
        part1 = f'W{v[0]} D{v[1]} L{v[2]}'
        part2 = f'{v[3]}:{v[4]}'
        print(f'{i+1}.', who, part1, part2, v[0]*3+v[1], 'pts')
    print('Total goals:', sum(g))
    print('Best attack:', order[g.index(max(g))])
    print('Champion:', order[0])
