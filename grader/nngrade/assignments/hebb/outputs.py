"""The files that a program writes: their golden text, and reading a student's by value."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import prod
from typing import NamedTuple, TypeVar

from nngrade.assignments.hebb.key import DataSet
from nngrade.model.text import listing

INPUTS, TARGETS, WEIGHTS, ANSWERS = OUTPUTS = ("s*i.txt", "t*j.txt", "w.txt", "y_out.txt")
NUMBER = re.compile(r"(?:[+-]|(?<![A-Za-z_\d.]))\d{1,15}(?:\.\d+)?(?:[eE][+-]\d\d)?(?!\d)", re.ASCII)
LONGEST_LINE = 20_000
UNWRITTEN, EMPTY, NO_ROW = "was not written", "is empty", "has no row for"
COMMA_IN_A_NUMBER = re.compile(r"(?<=\d),(?=\d)")
OTHER_COMMA = re.compile(r"\d,(?!0+(?![\d.]|,[-+]?\d))[-+]?\d")
"""Not before zeros alone, so not the decimal mark of a whole number."""
T = TypeVar("T")


class Unreadable(Exception):
    """Completes a sentence that begins with the file's name. It never quotes the file."""


class Line(NamedTuple):
    number: int
    text: str
    values: list[float]
    label: str = ""


class Row(NamedTuple):
    outputs: list[float]
    label: str


@dataclass
class Table:
    """y_out.txt."""

    rows: dict[int, Row] = field(default_factory=dict)
    flaw: str = ""
    """What is wrong with it, beyond the values in its rows."""


def file_names(output: str, patterns: int) -> list[str]:
    return [output.replace("*", str(k)) for k in range(1, patterns + 1)] if "*" in output else [output]


def golden(data: DataSet) -> dict[str, str]:
    def numbered(values: list[int]) -> str:
        return "".join(f"{index} {value}\n" for index, value in enumerate(values, 1))

    width = 4 * len(data.t[0])
    table = [" k  " + "outputs".center(width) + "   name", "--  " + "-" * width + "   ----"]
    table += [
        f"{k:2}  {''.join(f'{v:4}' for v in y)}   {label}"
        for k, (y, label) in enumerate(zip(data.y, data.labels, strict=True), 1)
    ]
    return {
        **dict(zip(file_names(INPUTS, len(data.s)), map(numbered, data.s), strict=True)),
        **dict(zip(file_names(TARGETS, len(data.t)), map(numbered, data.t), strict=True)),
        WEIGHTS: "".join(f"{i} {j} {w}\n" for i, row in enumerate(data.w, 1) for j, w in enumerate(row, 1)),
        ANSWERS: "\n".join(["Hebb net results", *table, ""]),
    }


def numeric_lines(text: str) -> list[Line]:
    if "," in text and not OTHER_COMMA.search(text):
        text = COMMA_IN_A_NUMBER.sub(".", text)
    lines = enumerate(text.replace("\u2212", "-").splitlines(), 1)
    return [
        Line(number, line, list(map(float, found)))
        for number, line in lines
        if (found := NUMBER.findall(line, 0, LONGEST_LINE))
    ]


def read_table(text: str, patterns: int, width: int, *, last_run: bool = False) -> Table:
    """With `last_run`, a later row replaces an earlier one. Otherwise two answers to a pattern are no answer."""
    lines = [_without_extras(line, width, patterns) for line in numeric_lines(text) if not _is_heading(line, width)]
    table = Table()
    numbered = [(int(line.values[0]), line) for line in lines if _is_row(line, width, patterns)]
    if not numbered:
        numbered = list(enumerate((line for line in lines if len(line.values) == width), 1))
        table.flaw = "does not give each row's pattern number" if numbered else ""
    elif {k for k, _ in numbered} == set(range(patterns)):
        numbered = [(k + 1, line) for k, line in numbered]
        table.flaw = "numbers the patterns from 0, not from 1"

    contradicted = set()
    for k, line in numbered:
        row = Row(line.values[-width:], line.label or _label(line.text))
        if not 1 <= k <= patterns:
            table.flaw = f"has a row on line {line.number} for a pattern that does not exist"
        elif table.rows.get(k, row) != row and not last_run:
            table.flaw = f"gives a second, different answer for pattern {k} on line {line.number}"
            contradicted.add(k)
        else:
            table.rows[k] = row
    if missing := [k for k in range(1, patterns + 1) if k not in table.rows]:
        table.flaw = _why_missing(text, lines, numbered, width, missing)
    table.rows = {k: row for k, row in table.rows.items() if k not in contradicted}
    return table


def _without_extras(line: Line, width: int, patterns: int) -> Line:
    """Numbers in a row that are neither its pattern's nor its outputs."""
    if len(line.values) <= width + 1:
        return line
    # As in "Test 3 of 16: y[3] = ...", where words set the outputs apart.
    pieces = [
        list(map(float, NUMBER.findall(piece))) for piece in re.split(r"[A-Za-z_:=\[\]]+", line.text[:LONGEST_LINE])
    ]
    outputs = [piece for piece in pieces if len(piece) == width]
    if len(outputs) == 1 and {n for piece in pieces if piece is not outputs[0] for n in piece} <= {
        line.values[0],
        patterns,
    }:
        return line._replace(values=[line.values[0], *outputs[0]])
    # A row that ends in 65 for A has a wrong name, but its outputs can still be read.
    if len(line.values) == width + 2 and ord("A") <= line.values[-1] <= ord("Z"):
        return line._replace(values=line.values[:-1], label=f"{line.values[-1]:g}")
    return line


def _is_heading(line: Line, width: int) -> bool:
    """A line that numbers the columns."""
    return (
        width > 2
        and line.values == list(range(int(line.values[0]), int(line.values[0]) + len(line.values)))
        and len(line.values) > 2
    )


def _is_row(line: Line, width: int, patterns: int) -> bool:
    plausible = width > 2 or all(abs(value) <= 1 for value in line.values[1:])
    return len(line.values) == width + 1 and 0 <= line.values[0] <= 2 * patterns and plausible


def _label(text: str) -> str:
    """The one capital letter or star after the numbers, or else before them."""
    before, *_, after = NUMBER.split(text)
    for part in (after, text):
        if marks := set(re.findall(r"(?<![A-Za-z])[A-Z](?![A-Za-z\d=\[])|\*", part)):
            return "/".join(sorted(marks))[:9]
    return "".join(re.findall(r"[A-Za-z?]+", after or before)[:1])[:9]


def _why_missing(text: str, lines: list[Line], rows: list[tuple[int, Line]], width: int, missing: list[int]) -> str:
    used = {line.number for _, line in rows}
    stray = [
        line
        for line in lines
        if line.number not in used and sum(abs(v) == 1 for v in line.values) * 2 >= len(line.values)
    ]
    if stray:
        line = max(stray, key=lambda line: len(line.values) > 1)
        needed = f"a pattern number and {width} outputs on one line"
        return f"has {len(line.values)} numbers on line {line.number}, where a row needs {needed}"
    return f"{NO_ROW} pattern{'s' * (len(missing) > 1)} {listing(missing, 4)}" if text.strip() else EMPTY


def read_values(text: str, shape: Sequence[int], *, last_run: bool = False) -> list[float]:
    """A vector or a matrix, row by row: one value to a line after its indices, or in rows, or bare."""
    lines = numeric_lines(text)
    if not lines:
        raise Unreadable("holds no numbers" if text.strip() else EMPTY)
    # Headings and footers differ in form from the lines of data.
    forms = [(len(line.values), any(map(str.isalpha, line.text))) for line in lines]
    usual = max(Counter(forms).items(), key=lambda item: item[0][0] * item[1])[0]
    data = [line for line, form in zip(lines, forms, strict=True) if form == usual]
    for chosen in (data, data[1:], [line for line, form in zip(lines, forms, strict=True) if not form[1]]):
        if chosen and (runs := _runs(chosen, shape)):
            if not last_run and any(run != runs[0] for run in runs):
                raise Unreadable(f"lists its values {len(runs)} times, and they differ")
            return runs[-1]
    odd = next(
        (line for line in lines if data[0].number < line.number < data[-1].number and len(line.values) != usual[0]),
        None,
    )
    where = f"line {odd.number} is laid out differently" if odd else f"they end at line {data[-1].number}"
    raise Unreadable(f"has {len(data)} lines of data for its {prod(shape)} values, and {where}")


def _runs(lines: list[Line], shape: Sequence[int]) -> list[list[float]]:
    """The values, once for each time that the file lists them all."""
    size, columns, rows = prod(shape), shape[-1], prod(shape[:-1])
    widths = {len(line.values) for line in lines}
    flat = [value for line in lines for value in line.values]
    if len(widths) == 1 and len(lines) % size == 0 and max(widths) <= len(shape) + 1 + (len(shape) == 1):
        return [_by_index(run, shape) for run in _chunks(lines, size)]
    if widths == {rows} and len(lines) == columns != rows:
        return [[line.values[i] for i in range(rows) for line in lines]]
    if widths == {columns + 1} and len(lines) % rows == 0:
        for place, line in enumerate(lines):
            if line.values[0] - place % rows not in {lines[0].values[0]} & {0, 1}:
                raise Unreadable(f"has a repeated or misplaced index on line {line.number}")
        return _chunks([value for line in lines for value in line.values[1:]], size)
    bare = len(flat) == size or (widths == {columns} and len(flat) % size == 0)
    indexed = widths == {2} and len(lines) > 1 and all(b.values[0] > a.values[0] for a, b in pairwise(lines))
    return _chunks(flat, size) if bare and not indexed and not _is_heading(lines[0], columns) else []


def _by_index(lines: list[Line], shape: Sequence[int]) -> list[float]:
    """The lines may come in any order."""
    if len(lines[0].values) == 2 == len(shape):  # a running count, or one of the two indices
        first = [line.values[0] for line in lines]
        counts = [range(1, len(lines) + 1), *zip(*product(*(range(1, n + 1) for n in shape)), strict=True)]
        if first not in map(list, counts):
            raise Unreadable(f"has one number where the indices i and j belong, from line {lines[0].number}")
    if len(lines[0].values) <= len(shape):
        return [line.values[-1] for line in lines]
    ordered = sorted(lines, key=lambda line: line.values[-len(shape) - 1 : -1])
    for line, index in zip(ordered, product(*(range(1, length + 1) for length in shape)), strict=True):
        if (found := tuple(line.values[-len(shape) - 1 : -1])) != index:
            fault = "counts from 0, not from 1," if 0 in found else "has a repeated or misplaced index"
            raise Unreadable(f"{fault} on line {line.number}")
    return [line.values[-1] for line in ordered]


def _chunks(items: list[T], size: int) -> list[list[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
