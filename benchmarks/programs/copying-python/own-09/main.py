# Step 1: read everything
all_lines = []
user_input = input()
while user_input != "END":
    all_lines.append(user_input)
    user_input = input()

# Step 2: keep the good lines
good_lines = []
for one_line in all_lines:
    pieces = one_line.split()
    if len(pieces) < 4 or len(pieces) > 4:
        print("Invalid line")
    elif not pieces[2].isdigit():
        print("Invalid line")
    elif not pieces[3].isdigit():
        print("Invalid line")
    elif pieces[0] == pieces[1]:
        print("A team cannot play itself")
    else:
        good_lines.append(pieces)

# Step 3: set up the teams
form = {}
goals_scored = {}
goals_conceded = {}
for pieces in good_lines:
    for team_name in pieces[0:2]:
        form[team_name] = ""
        goals_scored[team_name] = 0
        goals_conceded[team_name] = 0

# Step 4: play the matches
number_of_goals = 0
for home_team, away_team, home_text, away_text in good_lines:
    margin = int(home_text) - int(away_text)
    if margin > 0:
        letters = "WL"
    elif margin < 0:
        letters = "LW"
    else:
        letters = "DD"
    form[home_team] += letters[0]
    form[away_team] += letters[1]
    goals_scored[home_team] += int(home_text)
    goals_conceded[away_team] += int(home_text)
    goals_scored[away_team] += int(away_text)
    goals_conceded[home_team] += int(away_text)
    number_of_goals += int(home_text) + int(away_text)

# Step 5: put them in order
final_list = []
for team_name in sorted(form):
    team_points = form[team_name].count("W") * 3 + form[team_name].count("D")
    strength = [team_points, goals_scored[team_name] - goals_conceded[team_name]]
    spot = 0
    while spot < len(final_list) and final_list[spot][1] >= strength:
        spot += 1
    final_list.insert(spot, [team_name, strength])

# Step 6: output
if len(good_lines) == 0:
    print("No matches played")
else:
    print("LEAGUE TABLE")
    champion = final_list[0][0]
    best_attack = champion
    position = 1
    for team_name, strength in final_list:
        output = str(position) + ". " + team_name
        for letter in "WDL":
            output += " " + letter + str(form[team_name].count(letter))
        output += " " + str(goals_scored[team_name]) + ":" + str(goals_conceded[team_name])
        print(output, strength[0], "pts")
        if goals_scored[team_name] > goals_scored[best_attack]:
            best_attack = team_name
        position += 1
    print("Total goals:", number_of_goals)
    print("Best attack:", best_attack)
    print("Champion:", champion)
