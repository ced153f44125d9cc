# League table exercise
from collections import defaultdict

history = defaultdict(list)

# used for sorting
def ranking(club):
    return -total_points(club), against(club) - scored(club), club

# 3 for a win, 1 for a tie
def total_points(club):
    return victories(club) * 3 + ties(club)

def against(club):
    return sum([y for x, y in history[club]])

def scored(club):
    return sum([x for x, y in history[club]])

def ties(club):
    return len([1 for x, y in history[club] if x == y])

def victories(club):
    return len([1 for x, y in history[club] if x > y])

# get the results from the user
while True:
    words = input().split()
    if words == ['END']:
        break

    if len(words) != 4 or not all(n.isdigit() for n in words[2:]):
        print('Invalid line')
    elif words[0] == words[1]:
        print('A team cannot play itself')
    else:
        score = [int(n) for n in words[2:]]
        history[words[1]].append(score[::-1])   # away
        history[words[0]].append(score)         # home

# show the answer
clubs = sorted(history, key=ranking)
if clubs:
    print('LEAGUE TABLE')
    for num, club in enumerate(clubs, 1):
        tied = ties(club)
        won = victories(club)
        lost = len(history[club]) - won - tied
        print(f'{num}. {club} W{won} D{tied} L{lost}', end=' ')
        print(f'{scored(club)}:{against(club)} {total_points(club)} pts')

    print('Total goals:', sum(map(scored, clubs)))
    print('Best attack:', max(clubs, key=scored))
    print('Champion:', clubs[0])
else:
    print('No matches played')
