# Hebb net, last part
from itertools import product

def chunks(path, header, trailer):
    data = list(map(int, open(path).read().split()))
    size = data[0] if header == 1 else data[1] * data[2]
    data = data[header:]
    while data:
        yield tuple(1 if d else -1 for d in data[:size])
        data = data[size + trailer:]

S = list(chunks('training_data.txt', 3, 1))
T = list(chunks('target_data.txt', 1, 0))
N, M = range(len(S[0])), range(len(T[0]))
names = dict(zip(T, 'ABCD'))

for k, (s, t) in enumerate(zip(S, T)):
    with open('s%si.txt' % (k + 1), 'w') as a, open('t%sj.txt' % (k + 1), 'w') as b:
        a.writelines('%s %s\n' % (i + 1, s[i]) for i in N)
        b.writelines('%s %s\n' % (j + 1, t[j]) for j in M)

W = [[sum(s[i] * t[j] for s, t in zip(S, T)) for j in M] for i in N]
with open('w.txt', 'w') as a:
    a.writelines('%s %s %s\n' % (i + 1, j + 1, W[i][j]) for i, j in product(N, M))

with open('y_out.txt', 'w') as a:
    a.write('k y name\n')
    for k, x in enumerate(chunks('test_data.txt', 3, 1)):
        y = tuple(1 if sum(x[i] * W[i][j] for i in N) >= 0 else -1 for j in M)
        middle = ' '.join(y)
        a.write('%s %s %s\n' % (k + 1, middle, names.get(y, '*')))
