"""An edited file as the one stretch in which its repaired text differs from the original's."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from nngrade.languages.language import Rule
from nngrade.languages.source import Edit, Source

NEEDS_REPAIR = re.compile(r"\b(while|for|do|exit|sleep|new)\b")


class Patcher:
    """Repairing each edited file anew takes a parse, so the original's repairs are used wherever they still hold."""

    def __init__(self, source: Source, rules: Sequence[Rule]) -> None:
        self._source, self._rules = source, rules
        self._repairs = self._repairs_of(source)
        self._places = sorted({place for edit in self._repairs for place in edit[:2]})
        self.repaired = source.edited(self._repairs).encode()

    def patch(self, edits: Sequence[Edit]) -> Edit:
        if any(map(self._disturbs, edits)):
            edited = self._source.with_text(self._source.edited(edits))
            text = edited.edited(self._repairs_of(edited))
        else:
            text = self._source.edited([*self._repairs, *edits])
        return difference(self.repaired, text.encode())

    def _repairs_of(self, source: Source) -> list[Edit]:
        return [edit for rule in self._rules for repair in rule(source) for edit in repair.edits]

    def _disturbs(self, edit: Edit) -> bool:
        first, last = (edit.start + 1, edit.end - 1) if edit.start < edit.end else (edit.start, edit.end)
        overlaps = any(start < edit.end and edit.start < end for start, end, _ in self._repairs if start < end)
        is_across = bisect_left(self._places, first) < bisect_left(self._places, last + 1)
        return overlaps or is_across or bool(NEEDS_REPAIR.search(edit.text))


def difference(old: bytes, new: bytes) -> Edit:
    """Never in the middle of a character."""
    start = _shared_start(old, new)
    while start and _continues(old, start):
        start -= 1
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    while end and _continues(old, len(old) - end):
        end -= 1
    return Edit(start, len(old) - end, new[start : len(new) - end].decode())


def _shared_start(one: bytes, other: bytes) -> int:
    """Read as numbers, they are compared in one step."""
    size = min(len(one), len(other))
    differing = int.from_bytes(one[:size], "big") ^ int.from_bytes(other[:size], "big")
    return size - (differing.bit_length() + 7) // 8


def _continues(data: bytes, place: int) -> bool:
    return place < len(data) and data[place] & 0xC0 == 0x80
