# Hebb network, written as one script. Index 0 is unused.

# training data
nums = [int(word) for word in open("training_data.txt").read().split()]
p = nums[0]
n = nums[1] * nums[2]
pos = 3
S = [[0] * (n + 1) for k in range(p + 1)]
for k in range(1, p + 1):
    for i in range(1, n + 1):
        S[k][i] = 2 * nums[pos] - 1
        pos += 1
    pos += 1

# targets
nums = [int(word) for word in open("target_data.txt").read().split()]
m = nums.pop(0)
T = [[0] * (m + 1) for k in range(p + 1)]
for k in range(1, p + 1):
    for j in range(1, m + 1):
        T[k][j] = 2 * nums.pop(0) - 1

for k in range(1, p + 1):
    out = open("s" + str(k) + "i.txt", "w")
    for i in range(1, n + 1):
        out.write("%d %d\n" % (i, S[k][i]))
    out.close()
    out = open("t" + str(k) + "j.txt", "w")
    for j in range(1, m + 1):
        out.write("%d %d\n" % (j, T[k][j]))
    out.close()

# weights
w = {}
out = open("w.txt", "w")
for i in range(1, n + 1):
    for j in range(1, m + 1):
        w[i, j] = 0
        for k in range(1, p + 1):
            w[i, j] += S[k][i] * T[k][j]
        out.write("%d %d %d\n" % (i, j, w[i, j]))
out.close()

# test data
nums = [int(word) for word in open("test_data.txt").read().split()]
p_test = nums[0]
place = 3
S_new = [[0] * (n + 1) for k in range(p_test + 1)]
for k in range(1, p_test + 1):
    for i in range(1, n + 1):
        S_new[k][i] = 2 * nums[place] - 1
        place += 1
    place += 1

# results
y_out = [""] * (p_test + 1)
out = open("y_out.txt", "w")
out.write("Test results\n")
for k in range(1, p_test + 1):
    y = [0] * (m + 1)
    for j in range(1, m + 1):
        y_in = 0
        for i in range(1, n + 1):
            y_in = y_in + S_new[k][i] * w[i, j]
        if y_in >= 0:
            y[j] = 1
        else:
            y[j] = -1
    letter = "*"
    for c in range(1, p + 1):
        if y[1:] == T[c][1:]:
            letter = chr(64 + c)
    y_out[k] = letter
    out.write("%2d" % k)
    for j in range(1, m + 1):
        out.write("%4d" % y[j])
    out.write("   " + y_out[k] + "\n")
out.close()
