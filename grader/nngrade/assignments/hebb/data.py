"""Reads the three data files, remembering where each pixel lies so that only pixels need ever change."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from nngrade.model.errors import UsageError
from nngrade.model.text import decode, shorten

TRAINING, TARGETS, TESTS = FILES = ("training_data.txt", "target_data.txt", "test_data.txt")
MOST_PIXELS = 10_000
MOST_OUTPUTS = 100
Matrix = list[list[int]]


class Line(NamedTuple):
    number: int
    words: list["re.Match[str]"]

    @property
    def text(self) -> str:
        return " ".join(word[0] for word in self.words)


@dataclass(frozen=True)
class Sheet:
    """One data file: a row of bits for each pattern."""

    text: str
    shape: tuple[int, ...]
    """The grid's rows and columns; for targets, the number of outputs alone."""
    places: Matrix
    """The offset in the text of each bit."""

    @property
    def bits(self) -> Matrix:
        return [[int(self.text[place]) for place in row] for row in self.places]

    def with_bits(self, bits: Matrix) -> str:
        """Students' parsers are fitted to the file that they were given, so all else stays as it is."""
        text = list(self.text)
        for places, row in zip(self.places, bits, strict=True):
            for place, bit in zip(places, row, strict=True):
                text[place] = str(bit)
        return "".join(text)

    def plain(self, bits: Matrix) -> str:
        """In the handout's layout."""
        if len(self.shape) == 1:
            lines: list[Sequence[int]] = [self.shape, *bits]
        else:
            lines = [[len(bits)], self.shape]
            for number, row in enumerate(bits, 1):
                lines += [*(row[i : i + self.shape[1]] for i in range(0, len(row), self.shape[1])), [number]]
        return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def read_sheets(files: dict[str, bytes]) -> tuple[Sheet, Sheet, Sheet]:
    training, tests = (_read_patterns(name, decode(files[name])) for name in (TRAINING, TESTS))
    targets = _read_targets(decode(files[TARGETS]))
    if training.shape != tests.shape:
        grids = [" by ".join(map(str, sheet.shape)) for sheet in (training, tests)]
        raise UsageError(f"The grid is {grids[0]} in {TRAINING} but {grids[1]} in {TESTS}.")
    if len(training.places) != len(targets.places):
        raise UsageError(
            f"{TRAINING} has {len(training.places)} patterns but {TARGETS} has {len(targets.places)} rows."
        )
    if len(training.places) > len(ascii_uppercase):
        raise UsageError(f"{TRAINING} has more patterns than there are letters to name them.")
    return training, targets, tests


def _read_patterns(name: str, text: str) -> Sheet:
    (count, rows, columns), lines = _header(name, text, 3, "the number of patterns, then the rows and columns")
    if rows * columns > MOST_PIXELS:
        raise UsageError(f"{name} has a grid of more than {MOST_PIXELS:,} pixels.")
    labelled = len(lines) != count * rows
    places = []
    for start in range(0, count * (rows + labelled), rows + labelled):
        pattern = lines[start : start + rows + labelled]
        places.append([place for line in pattern[:rows] for place in _bits(name, line, columns)])
        if len(pattern) < rows + labelled:
            last = lines[-1].number if lines else 1
            raise UsageError(f"{name} ends at line {last}, before pattern {len(places)} of {count} is complete.")
        if labelled and len(pattern[-1].words) > 1 and re.fullmatch("[01 ]+", pattern[-1].text):
            raise UsageError(f"{name}, line {pattern[-1].number}: expected the number of pattern {len(places)}.")
    if extra := lines[count * (rows + labelled) :]:
        raise UsageError(f"{name}, line {extra[0].number}: the file goes on after its {count} patterns.")
    return Sheet(text, (rows, columns), places)


def _read_targets(text: str) -> Sheet:
    (width,), lines = _header(TARGETS, text, 1, "the number of outputs")
    if width > MOST_OUTPUTS:
        raise UsageError(f"{TARGETS} has more than {MOST_OUTPUTS} outputs.")
    return Sheet(text, (width,), [_bits(TARGETS, line, width) for line in lines])


def _header(name: str, text: str, size: int, expected: str) -> tuple[list[int], list[Line]]:
    """The first numbers, under any title, and the lines after them that are not blank."""
    word = re.compile(r"""[^\s,;|"'\x1a]+""")
    spans = (match.span() for match in re.finditer(r"[^\r\n]*(?:\r\n?|\n|$)", text))
    lines = [Line(n, words) for n, span in enumerate(spans, 1) if (words := list(word.finditer(text, *span)))]
    numbers: list[int] = []
    for index, line in enumerate(lines):
        if re.fullmatch("[0-9]{1,6}( [0-9]{1,6})*", line.text):
            numbers += [int(word[0]) for word in line.words]
        elif not numbers:
            continue
        if len(numbers) == size and all(numbers):
            return numbers, lines[index + 1 :]
        if len(numbers) >= size or not line.text[0].isdigit():
            raise UsageError(f'{name}, line {line.number}: expected {expected}, but found "{shorten(line.text, 40)}".')
    raise UsageError(f"{name} should begin with {expected}.")


def _bits(name: str, line: Line, width: int) -> list[int]:
    places = [place for word in line.words for place in range(*word.span())]
    if len(places) != width or not re.fullmatch("[01 ]+", line.text):
        found = shorten(line.text, 40)
        raise UsageError(f'{name}, line {line.number}: expected {width} values, each 0 or 1, but found "{found}".')
    return places
