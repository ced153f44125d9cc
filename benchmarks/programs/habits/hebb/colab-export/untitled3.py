# -*- coding: utf-8 -*-
"""Untitled3.ipynb

Hebb net: learn the sample letters, then classify the test grids.
"""

import numpy as np

# from google.colab import drive
# drive.mount('/content/drive')
path = '/content/drive/MyDrive/hw5/'

"""## Load"""

def load(name):
  v = np.array(open(path + name).read().split(), dtype=int)
  return np.where(v[3:].reshape(v[0], -1)[:, :-1] == 1, 1, -1)

S = load('training_data.txt')
S_new = load('test_data.txt')
T = np.loadtxt(path + 'target_data.txt', skiprows=1) * 2 - 1
S.shape

"""## Save the vectors"""

for k in range(len(S)):
  np.savetxt(path + f's{k+1}i.txt', np.c_[1:S.shape[1]+1, S[k]], fmt='%d', header='i s')
  np.savetxt(path + f't{k+1}j.txt', np.c_[1:T.shape[1]+1, T[k]], fmt='%d', header='j t')

"""## Train"""

W = S.T @ T
np.savetxt(path + 'w.txt', [(i+1, j+1, v) for (i, j), v in np.ndenumerate(W)])
W

"""## Test"""

Y = np.where(S_new @ W < 0, -1, 1)
y_out = []
with open(path + 'y_out.txt', 'w') as f:
  print('k  y  letter', file=f)
  for k, row in enumerate(Y, 1):
    hit = np.flatnonzero((T == row).all(axis=1))
    y_out.append(chr(65 + hit[0]) if len(hit) else '*')
    print(k, row, y_out[-1], file=f)

y_out
