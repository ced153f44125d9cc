"""Test patterns on the edge of the threshold, where leaving out a single pixel changes an output."""

import numpy as np
from numpy.random import RandomState

from nngrade_reference.hebb import Array, bipolar

TRIES = 24
MOST_PATTERNS = 12


def edge_patterns(chosen: Array, w: Array, random: RandomState) -> list[Array]:
    """As few as we can find, with which each pixel matters both when it is on and when it is off."""
    missing = np.ones((2, len(w)), bool)
    for pattern in chosen:
        missing &= ~_what_matters(pattern, w)
    found: list[Array] = []
    while missing.any() and len(found) < MOST_PATTERNS:
        useful = np.flatnonzero(w[missing.any(axis=0)].any(axis=0))
        tried = [_on_the_edge(w[:, output], missing, random) for output in random.choice(useful, TRIES)]
        worth = missing * (1 + missing.all(axis=0))  # a pixel that does not matter at all yet comes first
        found.append(max(tried, key=lambda pattern: int((worth * _what_matters(pattern, w)).sum())))
        missing &= ~_what_matters(found[-1], w)
    return found


def _what_matters(pattern: Array, w: Array) -> Array:
    """A row for off and a row for on: the pixels that have that value, and that some output depends on."""
    terms = bipolar(pattern)[:, None] * w
    net = terms.sum(axis=0)
    matters = ((net - terms >= 0) != (net >= 0)).any(axis=1)
    return np.array([matters & (pattern == 0), matters & (pattern == 1)])


def _on_the_edge(weights: Array, missing: Array, random: RandomState) -> Array:
    """Sets the missing pixels to push one output the same way, then flips others until its net input is least."""
    way = random.choice([-1, 1])
    pushing = (way * weights > 0).astype(int)
    wanted = missing[pushing, np.arange(len(weights))] & (weights != 0)
    pattern = np.where(wanted, pushing, random.randint(2, size=len(weights)))
    terms = (bipolar(pattern) * weights).tolist()
    net, edge = sum(terms), min(way, 0) * 1.5 + 0.5  # a tie counts as on, so the off side begins below it
    for pixel in np.argsort(wanted + random.random_sample(len(weights))).tolist():
        if abs(net - 2 * terms[pixel] - edge) < abs(net - edge):
            net -= 2 * terms[pixel]
            pattern[pixel] ^= 1
    return pattern
