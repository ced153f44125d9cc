def new_team(name):
    return {'name': name, 'wins': 0, 'draws': 0, 'losses': 0, 'gf': 0, 'ga': 0}

def win(winner, loser):
    winner['wins'] += 1
    loser['losses'] += 1

def draw(a, b):
    a['draws'] += 1
    b['draws'] += 1

def process(line, teams):
    try:
        h, a, hg, ag = line.split()
    except:
        return 'Invalid line'
    if not (hg.isdigit() and ag.isdigit()):
        return 'Invalid line'
    if h == a:
        return 'A team cannot play itself'
    hg, ag = int(hg), int(ag)
    home = teams.setdefault(h, new_team(h))
    away = teams.setdefault(a, new_team(a))
    home['gf'] += hg
    away['gf'] += ag
    home['ga'] += ag
    away['ga'] += hg
    if hg > ag:
        win(home, away)
    elif ag > hg:
        win(away, home)
    else:
        draw(home, away)
    return None

def show(teams):
    rows = list(teams.values())
    if rows == []:
        print('No matches played')
        return
    total = 0
    for r in rows:
        r['pts'] = r['wins'] * 3 + r['draws']
        r['gd'] = r['gf'] - r['ga']
        total = total + r['gf']
    rows.sort(key=lambda r: (-r['pts'], -r['gd'], r['name']))
    print('LEAGUE TABLE')
    for i in range(1, len(rows) + 1):
        print(str(i) + '.', '{name} W{wins} D{draws} L{losses} {gf}:{ga} {pts} pts'.format(**rows[i - 1]))
    by_goals = sorted(rows, key=lambda r: -r['gf'])
    print('Total goals:', total)
    print('Best attack:', by_goals[0]['name'])
    print('Champion:', rows[0]['name'])

teams = {}
while True:
    line = input()
    if line.strip() == 'END':
        break
    msg = process(line, teams)
    if msg is not None:
        print(msg)
show(teams)
