"""Scores pairs of works by the rare fragments that they share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from nngrade.model.disk import digest
from nngrade.similarity.fragments import Array, distinct_fragments
from nngrade.similarity.index import Index
from nngrade.similarity.work import Work


class Evidence(NamedTuple):
    enough: float
    """The weight of fragments at which this kind counts by half. Little material proves little either way."""
    slope: float
    offset: float


# Rounded from the fit that benchmarks/similarity.py prints: one setting for every kind of class.
EVIDENCE = {
    "structure": Evidence(200, 19.5, -10.5),
    "strings": Evidence(5, 15.5, -5),
    "numbers": Evidence(4, 1, 1),
    "names": Evidence(15, 2.5, -0.5),
    "comments": Evidence(15, 5.5, 0.5),
}
BIAS = -0.5
SAME_WRONG_OUTPUT = 1.0
LEAST_SCORE = 0.8
ENOUGH_IN_COMMON = [(125, 0.4), (40, 0.9)]
"""A flagged pair also needs one of these weights and shares of rare structure: short programs must be all but alike."""
EVERY_PAIR_UP_TO, NEAREST = 200, 5


class Pair(NamedTuple):
    one: int
    other: int
    score: float
    flagged: bool
    identical: bool
    share: float
    """Of the smaller work's rare structure."""


class Comparison:
    def __init__(self, works: Sequence[Work], given: Work | None = None) -> None:
        """`given` is what everyone was handed, which counts for nothing."""
        self.works = works
        self._given = distinct_fragments(given or Work("", {}))
        distinct = [distinct_fragments(work) for work in works]
        self.indexes = {
            kind: Index([np.setdiff1d(own[kind], self._given[kind], assume_unique=True) for own in distinct])
            for kind in EVIDENCE
        }
        self._texts = _numbered([digest(*sorted(text.strip() for text in work.files.values())) for work in works])
        self._outputs = _numbered([work.wrong_output or work.id for work in works])
        self._outside = np.array([work.outside for work in works])

    def measures(self, work: int) -> dict[str, tuple[Array, Array, Array]]:
        """For each kind, against every work: the weight shared, that as a share, and how far to trust it."""
        found = {}
        for kind, index in self.indexes.items():
            shared, smaller = index.shared(work), np.minimum(index.mass, index.mass[work])
            # Padding cannot dilute a share of the smaller work. Strings that differ, though, speak for a pair.
            whole = np.sqrt(index.mass * index.mass[work]) if kind == "strings" else smaller
            found[kind] = (shared, shared / np.maximum(whole, 1e-9), smaller / (smaller + EVIDENCE[kind].enough))
        return found

    def same_wrong_output(self, work: int) -> Array:
        same = self._outputs == self._outputs[work]
        return np.asarray(same & (same.sum() <= max(2, len(self.works) // 10)))

    def pairs(self, *, only_flagged: bool = False) -> list[Pair]:
        """Highest first."""
        best: dict[tuple[int, int], Pair] = {}
        for pair in (
            pair for work in np.flatnonzero(~self._outside).tolist() for pair in self._pairs_of(work, only_flagged)
        ):
            if pair[:2] not in best or pair.score > best[pair[:2]].score:
                best[pair[:2]] = pair
        return sorted(best.values(), key=lambda pair: (-pair.score, pair.one, pair.other))

    def _pairs_of(self, work: int, only_flagged: bool) -> Iterator[Pair]:
        measures = self.measures(work)
        odds = BIAS + SAME_WRONG_OUTPUT * self.same_wrong_output(work)
        for kind, (_, share, trust) in measures.items():
            odds = odds + trust * (EVIDENCE[kind].slope * np.sqrt(share) + EVIDENCE[kind].offset)
        weight, share, _ = measures["structure"]
        identical = (self._texts == self._texts[work]) & (self.indexes["structure"].mass[work] > 0)
        scores = np.where(identical, 1, 0.999 / (1 + np.exp(-odds / 2)))
        enough = np.any([(weight >= least) & (share >= part) for least, part in ENOUGH_IN_COMMON], axis=0)
        flagged = identical | (enough & (scores >= LEAST_SCORE))
        wanted = (flagged if only_flagged else flagged | ~self._outside) & (np.arange(len(scores)) != work)
        others = np.flatnonzero(wanted)
        if only_flagged or (~self._outside).sum() > EVERY_PAIR_UP_TO:
            others = others[np.argsort(-(scores + flagged)[others], kind="stable")[:NEAREST]]
        for other in others.tolist():
            one, two = sorted((work, other))
            yield Pair(
                one,
                two,
                round(float(scores[other]), 6),
                bool(flagged[other]),
                bool(identical[other]),
                float(share[other]),
            )


def _numbered(labels: Sequence[str]) -> Array:
    return np.unique(labels, return_inverse=True)[1]
