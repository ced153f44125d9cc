"""Takes in the marks that were given in another copy of a results folder."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nngrade.classroom.history import HAND_IN, Change, History
from nngrade.classroom.mark_cells import conflict, is_same
from nngrade.classroom.marks import Marks

Cell = tuple[str, str]
"""A student's id, and a column."""


class Merged(NamedTuple):
    taken: list[Change]
    conflicts: list[tuple[Change, Change]]
    """Our last change, and theirs."""


def merge(marks: Marks, other: History) -> Merged:
    """Their changes join our history under their own name, so merging again, or the other way, adds nothing twice."""
    ours, merged = _only_in(marks.history, other), Merged([], [])
    for (id, column), theirs in _only_in(other, marks.history).items():
        here, there = marks.history.of(id), other.of(id)
        mine, value, base = here.cell(column), there.cell(column), theirs[0].old
        version, own = there.versions[column], ours.get((id, column))
        if own and value == base:
            value, version = mine, here.versions[column]
        elif own and mine != base and not is_same(column, mine, value):
            value = conflict(mine, value)
            merged.conflicts.append((own[-1], theirs[-1]))
        elif value != mine:
            merged.taken.append(theirs[-1])
        for change in theirs:
            marks.history.take(change)
        marks.set(id, {column: value}, "merge", {column: version})
    return merged


def _only_in(one: History, other: History) -> dict[Cell, list[Change]]:
    found = defaultdict(list)
    for change in _without(one.changes, other.changes):
        if change.column != HAND_IN:
            found[change.id, change.column].append(change)
    return dict(found)


def _without(changes: Sequence[Change], others: Sequence[Change]) -> Iterator[Change]:
    """The same change can be made twice in one second."""
    left = Counter(others)
    for change in changes:
        left[change] -= 1
        if left[change] < 0:
            yield change
