# Hebb letter recognition, done with matrices.
import numpy as np

NAMES = ["A", "B", "C", "D"]


def read_numbers(path):
    with open(path) as handle:
        return np.array(handle.read().split(), dtype=int)


def read_images(path):
    raw = read_numbers(path)
    count, height, width = raw[:3]
    table = raw[3:].reshape(count, height * width + 1)
    return table[:, :-1] * 2 - 1


class Network:
    def __init__(self, inputs, outputs):
        self.w = np.zeros((inputs, outputs), dtype=int)

    def train(self, images, codes):
        for image, code in zip(images, codes):
            self.w += np.outer(image, code)

    def predict(self, images):
        net = images @ self.w
        return np.where(net >= 0, 1, -1)


def name_of(row, codes):
    hits = np.flatnonzero((codes == row).all(axis=1))
    if len(hits) == 0:
        return "*"
    return NAMES[hits[0]]


def write_column(path, values):
    with open(path, "w") as handle:
        for index, value in enumerate(values, start=1):
            handle.write("%d %d\n" % (index, value))


def main():
    images = read_images("training_data.txt")
    raw = read_numbers("target_data.txt")
    codes = raw[1:].reshape(-1, raw[0])
    codes = codes * 2 - 1
    for k in range(len(images)):
        write_column("s%di.txt" % (k + 1), images[k])
        write_column("t%dj.txt" % (k + 1), codes[k])

    network = Network(images.shape[1], codes.shape[1])
    network.train(images, codes)
    with open("w.txt", "w") as handle:
        for (i, j), value in np.ndenumerate(network.w):
            handle.write("%d %d %d\n" % (i + 1, j + 1, value))

    S_new = read_images("training_data.txt")
    y = network.predict(S_new)
    y_out = [name_of(row, codes) for row in y]
    with open("y_out.txt", "w") as handle:
        handle.write("number / outputs / name\n")
        for k, row in enumerate(y):
            cells = " ".join("%3d" % v for v in row)
            handle.write("%2d %s  %s\n" % (k + 1, cells, y_out[k]))


main()
