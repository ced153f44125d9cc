def main():
	league = dict()
	played = 0
	goals = 0
	match = input()
	while match != "END":
		info = match.split(" ")
		if len(info) == 4 and info[2].isdecimal() and info[3].isdecimal():
			teamA = info[0]
			teamB = info[1]
			scoreA = int(info[2])
			scoreB = int(info[3])
			if teamA == teamB:
				print("A team cannot play itself")
			else:
				played += 1
				goals += scoreA
				goals += scoreB
				# wins, draws, losses, for, against
				if teamA not in league.keys():
					league[teamA] = [0] * 5
				if teamB not in league.keys():
					league[teamB] = [0] * 5
				if scoreA > scoreB:
					addA = [1, 0, 0, scoreA, scoreB]
					addB = [0, 0, 1, scoreB, scoreA]
				elif scoreB > scoreA:
					addA = [0, 0, 1, scoreA, scoreB]
					addB = [1, 0, 0, scoreB, scoreA]
				else:
					addA = [0, 1, 0, scoreA, scoreB]
					addB = [0, 1, 0, scoreB, scoreA]
				for i in range(5):
					league[teamA][i] += addA[i]
					league[teamB][i] += addB[i]
		else:
			print("Invalid line")
		match = input()

	if played == 0:
		print("No matches played")
		return

	print("LEAGUE TABLE")
	maxGoals = -1
	for place in range(1, len(league) + 1):
		best = None
		for team in sorted(league):
			v = league[team]
			value = (3 * v[0] + v[1], v[3] - v[4])
			if best == None or value > bestValue:
				best = team
				bestValue = value
		w, d, l, f, a = league.pop(best)
		print(f"{place}. {best} W{w} D{d} L{l} {f}:{a} {bestValue[0]} pts")
		if place == 1:
			champ = best
		if f > maxGoals:
			maxGoals = f
			attacker = best
	print(f"Total goals: {goals}")
	print(f"Best attack: {attacker}")
	print(f"Champion: {champ}")

main()
