# part three: which letter is each test pattern? (hw3.py makes the s and t files)
from hw4 import *

S_new = patterns("test_data.txt")
y_out = []
out = open(HERE / "y_out.txt", "w")
print("test / outputs / guess", file=out)
for k, x in enumerate(S_new, 1):
    y = [-1 if sum(a * b for a, b in zip(x, col)) < 0 else 1 for col in zip(*w)]
    y_out.append(chr(ord("A") + t.index(y)) if y in t else "*")
    print(f"{k:02d}", *[f"{v:+d}" for v in y], y_out[-1], file=out)
out.close()
