class Team:
    def __init__(self, name):
        self.name = name
        self.won = 0
        self.drawn = 0
        self.lost = 0
        self.goals_for = 0
        self.goals_against = 0

    def add_result(self, ours, theirs):
        self.goals_for += ours
        self.goals_against += theirs
        if ours > theirs:
            self.won += 1
        elif ours == theirs:
            self.drawn += 1
        else:
            self.lost += 1

    def points(self):
        return 3 * self.won + self.drawn

    def difference(self):
        return self.goals_for - self.goals_against

    def __str__(self):
        return f"{self.name} W{self.won} D{self.drawn} L{self.lost} {self.goals_for}:{self.goals_against} {self.points()} pts"


def get_team(league, name):
    for team in league:
        if team.name == name:
            return team
    team = Team(name)
    league.append(team)
    return team


def main():
    league = []
    while True:
        text = input().strip()
        if text == "END":
            break
        try:
            first, second, g1, g2 = text.split()
            g1 = int(g1)
            g2 = int(g2)
        except ValueError:
            print("Invalid line")
            continue
        if g1 < 0 or g2 < 0:
            print("Invalid line")
        elif first == second:
            print("A team cannot play itself")
        else:
            get_team(league, first).add_result(g1, g2)
            get_team(league, second).add_result(g2, g1)

    if not league:
        print("No matches played")
        return

    league.sort(key=lambda team: (-team.points(), -team.difference(), team.name))
    print("LEAGUE TABLE")
    for place, team in enumerate(league, start=1):
        print(f"{place}. {team}")
    print(f"Total goals: {sum(team.goals_for for team in league)}")
    print(f"Best attack: {max(league, key=lambda team: team.goals_for).name}")
    print(f"Champion: {league[0].name}")


if __name__ == "__main__":
    main()
