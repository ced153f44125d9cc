import sys


def bump(counter, key, amount):
    # add to a dictionary entry
    counter[key] = counter.get(key, 0) + amount


def problem_with(words):
    # empty text means the line is fine
    message = ""
    if len(words) != 4:
        message = "Invalid line"
    elif not words[2].isdigit() or not words[3].isdigit():
        message = "Invalid line"
    elif words[0] == words[1]:
        message = "A team cannot play itself"
    return message


scored = {}
allowed = {}
victories = {}
ties = {}
defeats = {}

# reading part
for raw in sys.stdin:
    raw = raw.strip()
    if raw == "END":
        break
    words = raw.split()
    message = problem_with(words)
    if message != "":
        print(message)
        continue
    home, away = words[:2]
    x, y = map(int, words[2:])
    bump(scored, home, x)
    bump(scored, away, y)
    bump(allowed, home, y)
    bump(allowed, away, x)
    if x != y:
        happy = home if y < x else away
        sad = away if y < x else home
        bump(victories, happy, 1)
        bump(defeats, sad, 1)
    else:
        bump(ties, home, 1)
        bump(ties, away, 1)

if len(scored) == 0:
    print("No matches played")
    sys.exit()

# sorting part
rows = []
for club in scored:
    p = 3 * victories.get(club, 0) + ties.get(club, 0)
    rows.append((-p, allowed[club] - scored[club], club))
rows.sort()

# printing part
highest = -1
place = 0
print("LEAGUE TABLE")
for p, gap, club in rows:
    place = place + 1
    if highest < scored[club]:
        leader = club
        highest = scored[club]
    print("%d. %s W%d D%d L%d %d:%d %d pts" % (place, club, victories.get(club, 0),
          ties.get(club, 0), defeats.get(club, 0), scored[club], allowed[club], -p))
print("Total goals: %d" % sum(scored.values()))
print("Best attack: %s" % leader)
print("Champion: %s" % rows[0][2])
