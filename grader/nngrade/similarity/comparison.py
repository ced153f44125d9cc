"""Scores pairs of works by the rare fragments that they share, and flags those that stand out from their class."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from nngrade.basics.disk import digest
from nngrade.similarity.fragments import Array, distinct_fragments
from nngrade.similarity.index import Index
from nngrade.similarity.work import Work


class Evidence(NamedTuple):
    enough: float
    """The weight of fragments at which this kind counts by half. Little material proves little either way."""
    slope: float
    offset: float


CODE = ("structure", "phrases", "uses")
"""The kinds that outlast renaming. A pair's likeness is the mean of their shares."""
# Rounded from the fit that benchmarks/similarity.py prints: one setting for every kind of class.
EVIDENCE = {
    "code": Evidence(200, 18, -11),
    "strings": Evidence(5, 21, -10),
    "numbers": Evidence(4, 0.5, 4.5),
    "names": Evidence(15, 1.5, 0),
    "comments": Evidence(15, 2, 1),
}
BIAS = 0
SAME_WRONG_OUTPUT = 1.0

STANDS_OUT, STANDS_OUT_FROM_A_SAMPLE = 0.26, 0.5
"""How far a flagged pair is, on the way from the class's usual likeness to being the same."""
FOR_ONE_PHRASE = 0.5
"""How much further it must be, divided by the weight of the phrases that it shares."""
USUAL_ANYWHERE, ITS_WEIGHT = 0.2, 4
"""A small class says little about what is usual, so it is filled up with this many works of this likeness."""
ALIKE_BY_NATURE = 0.22
PHRASES_NEEDED = {0.16: 3, 0.4: 20}
"""By the class's usual likeness: the weight of phrases that a flagged pair must share."""
EVERY_PAIR_UP_TO, NEAREST = 200, 5


class Pair(NamedTuple):
    one: int
    other: int
    score: float
    identical: bool
    likeness: float
    phrases: float
    """The weight of those that they share."""
    flagged: bool = False


class Comparison:
    def __init__(self, works: Sequence[Work], given: Work | None = None) -> None:
        """`given` is what everyone was handed, which counts for nothing."""
        self.works = works
        distinct = [distinct_fragments(work) for work in works]
        self.indexes = {
            kind: Index([np.setdiff1d(own[kind], handed_out, assume_unique=True) for own in distinct])
            for kind, handed_out in distinct_fragments(given or Work("", {})).items()
        }
        self._texts = _numbered([digest(*sorted(text.strip() for text in work.files.values())) for work in works])
        self._outputs = _numbered([work.wrong_output or work.id for work in works])
        self._teams = _numbered([f"team {work.team}" if work.team else f"{n}" for n, work in enumerate(works)])
        self._outside = np.array([work.outside for work in works], dtype=bool)
        self.usual = USUAL_ANYWHERE
        """The likeness that independent works reach in this class. `pairs` finds it."""

    def measures(self, work: int) -> dict[str, tuple[Array, Array]]:
        """For each kind of evidence, against every work: the share in common, and how far to trust it."""
        shares, smaller = {}, {}
        for kind, index in self.indexes.items():
            smaller[kind] = np.minimum(index.mass, index.mass[work])
            whole = np.sqrt(index.mass * index.mass[work]) if kind in (*CODE, "strings") else smaller[kind]
            shares[kind] = index.shared(work) / np.maximum(whole, 1e-9)
        shares["code"], smaller["code"] = np.mean([shares[kind] for kind in CODE], axis=0), smaller["structure"]
        return {kind: (shares[kind], smaller[kind] / (smaller[kind] + EVIDENCE[kind].enough)) for kind in EVIDENCE}

    def same_wrong_output(self, work: int) -> Array:
        same = self._outputs == self._outputs[work]
        return np.asarray(same & (same.sum() <= max(2, len(self.works) // 10)))

    def pairs(self, *, only_nearest: bool = False) -> list[Pair]:
        """Highest first."""
        own = np.flatnonzero(~self._outside).tolist()
        most = NEAREST if only_nearest or len(own) > EVERY_PAIR_UP_TO else len(own)
        nearest = [list(self._pairs_of(work, most)) for work in own]
        self.usual = self._usual_likeness(nearest)
        self._phrases_needed = float(np.interp(self.usual, [*PHRASES_NEEDED], [*PHRASES_NEEDED.values()]))
        pairs = {pair[:2]: pair for each in nearest for pair in each}.values()
        judged = (self._judged(pair) for pair in pairs)
        kept = (pair for pair in judged if pair.flagged or self._is_of_the_class(pair))
        return sorted(kept, key=lambda pair: (-pair.score, pair.one, pair.other))

    def _pairs_of(self, work: int, most: int) -> Iterator[Pair]:
        """The likest first, of the class and then from outside it."""
        measures = self.measures(work)
        odds = BIAS + SAME_WRONG_OUTPUT * self.same_wrong_output(work)
        for kind, (share, trust) in measures.items():
            odds = odds + trust * (EVIDENCE[kind].slope * np.sqrt(share) + EVIDENCE[kind].offset)
        likeness, phrases = measures["code"][0], self.indexes["phrases"].shared(work)
        identical = (self._texts == self._texts[work]) & (self.indexes["structure"].mass[work] > 0)
        scores = np.where(identical, 1, 0.999 / (1 + np.exp(-odds / 2)))
        for side in (~self._outside, self._outside):
            others = np.flatnonzero(side & (self._teams != self._teams[work]))
            for other in others[np.argsort(-(likeness + identical)[others], kind="stable")[:most]].tolist():
                facts = scores[other], identical[other], likeness[other], phrases[other]
                yield Pair(min(work, other), max(work, other), *(fact.item() for fact in facts))

    def _is_of_the_class(self, pair: Pair) -> bool:
        return not (self.works[pair.one].outside or self.works[pair.other].outside)

    def _usual_likeness(self, nearest: Sequence[Sequence[Pair]]) -> float:
        """From each work's third nearest and the lowest fifth of those, so that copies do not set the standard."""
        thirds = [pairs[2].likeness for pairs in nearest if len(pairs) > 2 and self._is_of_the_class(pairs[2])]
        found, weight = float(np.quantile(thirds or [0], 0.2)), max(0, len(thirds) - 3)
        return (found * weight + USUAL_ANYWHERE * ITS_WEIGHT) / (weight + ITS_WEIGHT)

    def _judged(self, pair: Pair) -> Pair:
        """Flagged pairs take the upper half of the scores."""
        flagged = self._stands_out(pair)
        return pair._replace(flagged=flagged, score=round((pair.score + flagged) / 2, 6))

    def _stands_out(self, pair: Pair) -> bool:
        is_long_enough = pair.phrases >= self._phrases_needed
        if pair.identical:
            return is_long_enough or self.usual < ALIKE_BY_NATURE
        # Our samples are the plainest way to write the program, which anyone may come near to.
        has_sample = self.works[pair.one].is_sample or self.works[pair.other].is_sample
        least = STANDS_OUT_FROM_A_SAMPLE if has_sample else STANDS_OUT
        standing = (pair.likeness - self.usual) / (1 - self.usual)
        return is_long_enough and standing >= least + FOR_ONE_PHRASE / pair.phrases


def _numbered(labels: Sequence[str]) -> Array:
    return np.unique(labels, return_inverse=True)[1]
