def readMatches():
    matches = []
    row = input().split()
    while row != ['END']:
        if len(row) != 4:
            print('Invalid line')
        elif not (row[2] + row[3]).isnumeric():
            print('Invalid line')
        elif row[0] == row[1]:
            print('A team cannot play itself')
        else:
            matches.append((row[0], row[1], int(row[2]), int(row[3])))
        row = input().split()
    return matches

def statsFor(club, matches):
    w = d = l = gf = ga = 0
    for m in matches:
        if m[0] == club:
            mine, other = m[2], m[3]
        elif m[1] == club:
            mine, other = m[3], m[2]
        else:
            continue
        gf += mine
        ga += other
        if mine > other:
            w += 1
        elif mine < other:
            l += 1
        else:
            d += 1
    return [club, w, d, l, gf, ga, w*3+d]

def isBetter(a, b):
    if a[6] != b[6]:
        return a[6] > b[6]
    if a[4]-a[5] != b[4]-b[5]:
        return a[4]-a[5] > b[4]-b[5]
    return a[0] < b[0]

def bubbleSort(rows):
    for i in range(len(rows)):
        for j in range(len(rows)-1-i):
            if isBetter(rows[j+1], rows[j]):
                rows[j], rows[j+1] = rows[j+1], rows[j]

matches = readMatches()
clubs = set()
goals = 0
for m in matches:
    clubs.add(m[0])
    clubs.add(m[1])
    goals += m[2]+m[3]
table = []
for c in clubs:
    table.append(statsFor(c, matches))
bubbleSort(table)

if len(table) > 0:
    print('LEAGUE TABLE')
    attack = table[0]
    pos = 1
    for r in table:
        print('{}. {} W{} D{} L{} {}:{} {} pts'.format(pos, r[0], r[1], r[2], r[3], r[4], r[5], r[6]))
        pos += 1
        if r[4] > attack[4]:
            attack = r
    print('Total goals:', goals)
    print('Best attack:', attack[0])
    print('Champion:', table[0][0])
else:
    print('No matches played')
