import sys

W = {}
D = {}
L = {}
GF = {}
GA = {}

for line in sys.stdin:
  line = line.strip()
  if line == "END":
    break
  data = line.split()
  error = ""
  if len(data) != 4:
    error = "Invalid line"
  elif data[2].isdigit() == False or data[3].isdigit() == False:
    error = "Invalid line"
  elif data[0] == data[1]:
    error = "A team cannot play itself"
  if error != "":
    print(error)
    continue
  t1, t2 = data[:2]
  s1, s2 = map(int, data[2:])
  GF[t1] = GF.get(t1, 0) + s1
  GF[t2] = GF.get(t2, 0) + s2
  GA[t1] = GA.get(t1, 0) + s2
  GA[t2] = GA.get(t2, 0) + s1
  if s1 == s2:
    D[t1] = D.get(t1, 0) + 1
    D[t2] = D.get(t2, 0) + 1
  else:
    winner = t1 if s1 > s2 else t2
    loser = t2 if s1 > s2 else t1
    W[winner] = W.get(winner, 0) + 1
    L[loser] = L.get(loser, 0) + 1

if len(GF) == 0:
  print("No matches played")
  sys.exit()

# minus so that the biggest comes first
ranking = []
for t in GF:
  pts = 3 * W.get(t, 0) + D.get(t, 0)
  ranking.append((-pts, GA[t] - GF[t], t))
ranking.sort()

print("LEAGUE TABLE")
n = 0
most = -1
for pts, diff, t in ranking:
  n += 1
  print("%d. %s W%d D%d L%d %d:%d %d pts" % (n, t, W.get(t, 0), D.get(t, 0), L.get(t, 0), GF[t], GA[t], -pts))
  if GF[t] > most:
    most = GF[t]
    mostName = t
print("Total goals: %d" % sum(GF.values()))
print("Best attack: %s" % mostName)
print("Champion: %s" % ranking[0][2])
