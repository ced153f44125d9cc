"""One kind of fragment across a class: how rare each is, and who shares it with whom."""

from collections.abc import Sequence

import numpy as np

from nngrade.similarity.fragments import Array

MOST_HOLDERS = 200
"""A fragment is matched against this many of its holders at most, which keeps the work in proportion to
the class. A larger group of copiers still shows, since each matches the same first holders."""


class Index:
    def __init__(self, hashes: Sequence[Array]) -> None:
        """Takes each work's distinct hashes."""
        sizes = [len(own) for own in hashes]
        owners = np.repeat(np.arange(len(hashes), dtype=np.int32), sizes)
        self.hashes, ids, self.holders = np.unique(np.concatenate(hashes), return_inverse=True, return_counts=True)
        self._ids = np.split(ids, np.cumsum(sizes)[:-1])
        self._owners = owners[np.argsort(ids, kind="stable")]
        self._starts = np.cumsum(self.holders) - self.holders
        # From 1 for a fragment that one work has, to nearly 0 for one that all have.
        self.weights = np.log((len(hashes) + 1) / self.holders) / np.log(len(hashes) + 1)
        self.mass = np.bincount(owners, self.weights[ids], len(hashes))

    def shared(self, work: int) -> Array:
        """The weight that this work shares with each of the others."""
        ids = self._ids[work][self.holders[self._ids[work]] > 1]
        lengths = np.minimum(self.holders[ids], MOST_HOLDERS)
        places = np.repeat(self._starts[ids] - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())
        return np.bincount(self._owners[places], np.repeat(self.weights[ids], lengths), len(self.mass))

    def rare_between(self, one: int, other: int, least_weight: float) -> Array:
        ids = np.intersect1d(self._ids[one], self._ids[other], assume_unique=True)
        return np.asarray(self.hashes[ids[self.weights[ids] >= least_weight]])
