# Hebbian learning of letters
from pathlib import Path
import numpy as np

def numbers(name):
    return [int(tok) for tok in Path(name).read_text().split()]

def to_bipolar(a):
    return np.where(a == 0, -1, 1)

def images(name):
    count, h, wd, *rest = numbers(name)
    return to_bipolar(np.array(rest).reshape(count, h * wd + 1)[:, :h * wd])

def column(name, values):
    Path(name).write_text("".join(f"{a + 1:3} {v:3}\n" for a, v in enumerate(values)))

pixels = images("training_data.txt")
m, *flat = numbers("target_data.txt")
labels = np.array(flat).reshape(-1, m)
targets = to_bipolar(labels)

weights = np.zeros((pixels.shape[1], m), dtype=int)
for k in range(len(pixels)):
    column(f"s{k + 1}i.txt", pixels[k])
    column(f"t{k + 1}j.txt", targets[k])
    weights += np.outer(pixels[k], labels[k])
Path("w.txt").write_text("".join(f"{i + 1} {j + 1} {weights[i, j]}\n" for i, j in np.ndindex(weights.shape)))

report = ["Pattern / outputs / name"]
for k, image in enumerate(images("test_data.txt"), 1):
    y = 2 * (image.dot(weights) >= 0) - 1
    name = next((c for c, t in zip("ABCD", targets) if np.array_equal(t, y)), "*")
    report.append(f"{k:2} " + " ".join(f"{v:2}" for v in y) + " " + name)
Path("y_out.txt").write_text("\n".join(report) + "\n")
