"""Threshold nodes, as many as there are inputs, trained on one pattern.

Patterns lie along the last axis. Any axes before it are broadcast, so one pass answers many calls.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]

NEVER = -1
"""Stands for each output of a call whose training never ends."""


class NeuralNet:
    initial_weight = 0.25
    threshold = 0.5
    delta = 0.10
    patience = 12
    """More rounds than any training that ends."""
    gives_up = False
    """Whether a net that is still wrong after that many rounds answers anyway."""

    def test_training(self, inputs: ArrayLike, outputs: ArrayLike, test: ArrayLike) -> Array:
        pattern, wanted = np.broadcast_arrays(inputs, outputs)
        *_, weights = self.rounds(pattern, wanted)
        answer = self.answer(weights, pattern, wanted, np.asarray(test))
        return answer if self.gives_up else np.where(self.unfinished(weights, pattern, wanted), NEVER, answer)

    def rounds(self, pattern: Array, wanted: Array) -> Iterator[Array]:
        """The weights, by node and input: first as they start, then after each round of training."""
        weights = np.full((*pattern.shape, pattern.shape[-1]), self.initial_weight)
        yield weights
        for _ in range(self.patience):
            if not (unfinished := self.unfinished(weights, pattern, wanted)).any():
                return
            weights = np.where(unfinished[..., None], self.adjust(weights, pattern, wanted), weights)
            yield weights

    def unfinished(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        wrong = self.error(weights, pattern, wanted).any(axis=-1, keepdims=True)
        return np.asarray(wrong & self.trainable(pattern, wanted))

    def trainable(self, pattern: Array, wanted: Array) -> Array:
        return np.asarray(pattern.any(axis=-1, keepdims=True))

    def error(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        """For each node: +1 if its output is too low, -1 if too high, 0 if right."""
        return np.asarray(wanted - self.output(weights, pattern))

    def adjust(self, weights: Array, pattern: Array, wanted: Array) -> Array:
        error = self.error(weights, pattern, wanted)
        return np.asarray(weights + self.delta * error[..., None] * pattern[..., None, :])

    def net_input(self, weights: Array, pattern: Array) -> Array:
        return np.asarray(np.einsum("...ni,...i->...n", weights, pattern.astype(float)))

    def output(self, weights: Array, pattern: Array) -> Array:
        return np.where(self.net_input(weights, pattern) >= self.threshold, 1, 0)

    def answer(self, weights: Array, pattern: Array, wanted: Array, test: Array) -> Array:
        return self.output(weights, test)
