"""A score is what is left after its losses, so every point that is taken off has its reason."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from nngrade.model.grade import Loss

CENT = Fraction(1, 100)


class Lost(NamedTuple):
    part: Fraction
    reason: str


def exact(number: float) -> Fraction:
    """As it was typed: 0.2 is a fifth."""
    return Fraction(str(number))


def total(losses: Iterable[Lost]) -> Fraction:
    return min(Fraction(1), sum((lost.part for lost in losses), Fraction(0)))


def scaled(losses: Iterable[Lost], weight: Fraction) -> list[Lost]:
    """For a check that is worth only a part of its criterion, and can lose no more than that."""
    found: list[Lost] = []
    for part, reason in losses:
        found.append(Lost(min(part * weight, weight - total(found)), reason))
    return found


def in_points(losses: Sequence[Lost], most: Fraction) -> tuple[float, tuple[Loss, ...]]:
    """What is left, and each loss. It is what is left that is rounded, so they always add up."""
    left = [rounded(most * (1 - total(losses[:end])), most) for end in range(len(losses) + 1)]
    taken: dict[str, Fraction] = {}
    for lost, before, after in zip(losses, left, left[1:], strict=False):
        taken[lost.reason] = taken.get(lost.reason, 0) + before - after
    return float(left[-1]), tuple(Loss(points=float(taken[reason]), reason=reason) for reason in taken if taken[reason])


def rounded(points: Fraction, most: Fraction) -> Fraction:
    """To the nearest hundredth, but never up to full marks."""
    nearest = floor(points / CENT + Fraction(1, 2)) * CENT
    return min(nearest, most - CENT) if points < most else nearest
