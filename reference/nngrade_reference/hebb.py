"""The Hebb net: one pass over bipolar patterns, no bias, and a tie counts as +1."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

UNRECOGNISED = "*"


@dataclass(frozen=True)
class Data:
    """The three data files, as zeros and ones with a row for each pattern."""

    training: Array
    targets: Array
    tests: Array


@dataclass(frozen=True)
class Result:
    s: Array
    t: Array
    w: Array
    y: Array
    labels: Array


def bipolar(bits: Array) -> Array:
    return np.asarray(2 * bits - 1)


class HebbNet:
    def __init__(self, course: Data) -> None:
        self.course = course  # only a net that hard-codes its answers looks at this

    def run(self, data: Data) -> Result:
        s = self.inputs(data.training)
        t = self.targets(data.targets)
        w = self.weights(s, t)
        y_in = self.net_inputs(self.test_inputs(data.tests), w, t)
        y = self.activation(y_in)
        return Result(s, t, w, y, self.labels(y, y_in, bipolar(data.targets)))

    def inputs(self, training: Array) -> Array:
        return bipolar(training)

    def targets(self, targets: Array) -> Array:
        return bipolar(targets)

    def weights(self, s: Array, t: Array) -> Array:
        return np.asarray(s.T @ t)

    def test_inputs(self, tests: Array) -> Array:
        return bipolar(tests)

    def net_inputs(self, s_new: Array, w: Array, t: Array) -> Array:
        return np.asarray(s_new @ w)

    def activation(self, y_in: Array) -> Array:
        return np.where(y_in >= 0, 1, -1)

    def labels(self, y: Array, y_in: Array, t: Array) -> Array:
        return first_letter((y[:, None, :] == t).all(axis=-1))


def first_letter(fits: Array) -> Array:
    """For each row, the letter of its first true column."""
    letters = np.array(list(ascii_uppercase))
    return np.where(fits.any(axis=1), letters[fits.argmax(axis=1)], UNRECOGNISED)
