# Problem statement: finish the Hebb neural network so that it learns the
# training letters and says which letter each test pattern is.
# Dictionaries are used so that counting can start at 1 like the handout.


class HebbNet:
    def __init__(self, n, m):
        self.n = n
        self.m = m
        self.w = {}
        for i in range(1, n + 1):
            for j in range(1, m + 1):
                self.w[i, j] = 0

    # add one pattern to the weights
    def learn(self, pixels, target):
        for i in range(1, self.n + 1):
            for j in range(1, self.m + 1):
                self.w[i, j] += pixels[i] * target[j]

    # work out the m outputs
    def answer(self, pixels):
        y = {}
        for j in range(1, self.m + 1):
            net = 0
            for i in range(1, self.n + 1):
                net += pixels[i] * self.w[i, j]
            y[j] = -1 if net < 0 else 1
        return y


def to_vector(lines):
    vector = {}
    for line in lines:
        for digit in line.split():
            vector[len(vector) + 1] = 1 if digit == '1' else -1
    return vector


def read_grids(path):
    with open(path, 'r') as src:
        lines = src.readlines()
    height = int(lines[1].split()[0])
    grids = {}
    for k in range(1, int(lines[0]) + 1):
        top = 2 + (k - 1) * (height + 1)
        grids[k] = to_vector(lines[top:top + height])
    return grids


def write_vector(path, vector):
    with open(path, 'w') as dest:
        for key in vector:
            dest.write('{} {}\n'.format(key, vector[key]))


S = read_grids('training_data.txt')
S_new = read_grids('test_data.txt')
with open('target_data.txt', 'r') as src:
    target_lines = src.readlines()
T = {}
for k in S:
    T[k] = to_vector([target_lines[k]])

# training
hebb = HebbNet(len(S[1]), int(target_lines[0]))
for k in S:
    write_vector('s{}i.txt'.format(k), S[k])
    write_vector('t{}j.txt'.format(k), T[k])
    hebb.learn(S[k], T[k])
with open('w.txt', 'w') as dest:
    for i, j in hebb.w:
        dest.write('{:3} {:3} {:4}\n'.format(i, j, hebb.w[i, j]))

# testing
names = ['A', 'B', 'C', 'D']
y_out = []
with open('y_out.txt', 'w') as dest:
    dest.write('Number   Outputs   Name\n')
    for k in S_new:
        y = hebb.answer(S_new[k])
        label = '*'
        for row in T:
            if y == T[row]:
                label = names[row - 1]
        y_out.append(label)
        text = ' '.join('{:2}'.format(v) for v in y.values())
        dest.write('{:2}   {}   {}\n'.format(k, text, label))
