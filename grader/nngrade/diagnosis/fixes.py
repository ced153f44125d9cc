"""A chain of edits, told in the lines of the files as the student wrote them."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from nngrade.basics.text import shorten
from nngrade.diagnosis.candidates import Candidate
from nngrade.edits.rules import changed_lines

CONTEXT, WIDEST = 2, 400


class Fix(NamedTuple):
    kind: str
    file: str
    lines: list[int]
    """Every one that it touches, the main one first."""
    diff: str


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
            )
        )
    return fixes


def as_one_diff(edits: Sequence[Candidate]) -> str:
    originals = {edit.source.path: edit.source for edit in reversed(edits)}
    fixed = {edit.source.path: edit.edited for edit in edits}
    return "\n".join(
        shorten(line.rstrip(), WIDEST)
        for path in fixed
        for line in [path, *_numbered_diff(originals[path].lines, fixed[path].lines)]
    )


def _numbered_diff(before: Sequence[str], after: Sequence[str]) -> Iterator[str]:
    for place, group in enumerate(SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(CONTEXT)):
        yield from ["  ..."] * bool(place)
        for change, start, end, its_start, its_end in group:
            sign = " " if change == "equal" else "-"
            yield from (f"{sign}{number + 1:4}  {before[number]}" for number in range(start, end))
            if change != "equal":
                yield from (f"+      {line}" for line in after[its_start:its_end] if line.strip())


def original_line(original: Sequence[str], edited: Sequence[str], line: int) -> int:
    if original is not edited:
        for _, start, end, its_start, its_end in SequenceMatcher(None, original, edited, autojunk=False).get_opcodes():
            if its_start < line <= its_end:
                return max(1, min(start + line - its_start, end))
    return min(line, len(original))
