def lookup(n, clubs):
    for c in clubs:
        if n == c.title:
            return c
    fresh = Club(n)
    clubs.append(fresh)
    return fresh

class Club:
    def __init__(self, title):
        self.gf = 0
        self.ga = 0
        self.w = 0
        self.d = 0
        self.l = 0
        self.title = title

    def __str__(self):
        return f"{self.title} W{self.w} D{self.d} L{self.l} {self.gf}:{self.ga} {self.score()} pts"

    def score(self):
        return self.d + self.w * 3

    def play(self, x, y):
        if x < y:
            self.l = self.l + 1
        elif x == y:
            self.d = self.d + 1
        else:
            self.w = self.w + 1
        self.gf = self.gf + x
        self.ga = self.ga + y

clubs = []
while True:
    s = input().strip()
    if s == "END":
        break
    try:
        n1, n2, x, y = s.split()
        x = int(x)
        y = int(y)
    except ValueError:
        print("Invalid line")
        continue
    if x < 0 or y < 0:
        print("Invalid line")
    elif n1 == n2:
        print("A team cannot play itself")
    else:
        host = lookup(n1, clubs)
        guest = lookup(n2, clubs)
        host.play(x, y)
        guest.play(y, x)

if clubs:
    clubs.sort(key=lambda c: (-c.score(), -(c.gf - c.ga), c.title))
    everything = sum(c.gf for c in clubs)
    top = max(clubs, key=lambda c: c.gf)
    print("LEAGUE TABLE")
    for nr, c in enumerate(clubs, start=1):
        print(f"{nr}. {c}")
    print(f"Total goals: {everything}")
    print(f"Best attack: {top.title}")
    print(f"Champion: {clubs[0].title}")
else:
    print("No matches played")
