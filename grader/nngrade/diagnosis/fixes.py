"""A chain of edits, told in the lines of the files as the student wrote them."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from nngrade.diagnosis.candidates import Candidate
from nngrade.edits.rules import changed_lines


class Fix(NamedTuple):
    kind: str
    file: str
    lines: list[int]
    """Every one that it touches, the main one first."""
    diff: str
    size: int


def as_fixes(edits: Sequence[Candidate]) -> list[Fix]:
    originals = {edit.source.path: edit.source for edit in reversed(edits)}
    fixes = []
    for edit in edits:
        source = edit.source
        touched = [source.data.count(b"\n", 0, part.start) + 1 for part in edit.mutation.edits]
        lines = [original_line(originals[source.path].lines, source.lines, line) for line in (edit.line, *touched)]
        fixes.append(
            Fix(
                edit.mutation.kind,
                source.path,
                list(dict.fromkeys(lines)),
                changed_lines(source.text, edit.edited.text),
                edit.size,
            )
        )
    return fixes


def original_line(original: Sequence[str], edited: Sequence[str], line: int) -> int:
    if original is not edited:
        for _, start, end, its_start, its_end in SequenceMatcher(None, original, edited, autojunk=False).get_opcodes():
            if its_start < line <= its_end:
                return max(1, min(start + line - its_start, end))
    return min(line, len(original))
