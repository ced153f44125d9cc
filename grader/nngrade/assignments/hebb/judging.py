"""Judges what a program wrote on the three data sets, and describes what is wrong.

The generated sets are secret. Of them a student sees one pattern at most, and no text that the program made.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from nngrade.assignments.hebb.key import STAGES, HebbKey, signature
from nngrade.assignments.hebb.outputs import (
    ANSWERS,
    EMPTY,
    INPUTS,
    NO_ROW,
    OUTPUTS,
    TARGETS,
    UNWRITTEN,
    WEIGHTS,
    Row,
    Unreadable,
)
from nngrade.assignments.hebb.reading import Reading, expected_values
from nngrade.checks.credit import partial_credit
from nngrade.diagnosis.causes import Explanation, simplest
from nngrade.model.record import Finding, Outcome
from nngrade.model.text import count, listing

WHERE = ["", " with other test pixels", " with other training pixels"]
MOST_PATTERNS_SHOWN = 16
MOST_WEIGHTS_SHOWN = 5000


class Judgement:
    def __init__(self, readings: Sequence[Reading], key: HebbKey, outputs: Sequence[str]) -> None:
        self.readings, self.key = readings, key
        self.wrong = {output: [reading.wrong_files(output) for reading in readings] for output in outputs}
        self.failed = [output for output in OUTPUTS if any(self.wrong.get(output, ()))]

    def outcome(self, output: str, mishap: Finding | None) -> Outcome:
        """A `mishap`, such as a crash, is all that is said of a file that it left missing or cut short."""
        if output not in self.failed:
            return Outcome.passed("results", output, output)
        index = self._first_wrong_set(output)
        facts: dict[str, Any] = {"output": output, "rests_on_our_data": True}
        if output != ANSWERS:
            files = len(self.readings) * len(expected_values(self.key.sets[0], output))
            credit = 1 - Fraction(sum(map(len, self.wrong[output])), files)
            finding = self._wrong_value(output, index, mishap if mishap and mishap.line else None)
            return Outcome.of(output, finding, credit=credit, **facts)
        rows = sum(len(reading.data.y) for reading in self.readings)
        wrong = sum(len(reading.wrong_rows) for reading in self.readings)
        credit, ceiling = partial_credit(1 - Fraction(wrong, rows), uses_every_input=self._uses_every_input())
        if self.readings[index].table.flaw:
            finding = mishap or self._flaw(index)
        else:
            finding = self._wrong_row(index, f"{wrong} of {count(rows, 'row')}")
        return Outcome.of(output, finding, credit=credit, ceiling=ceiling, **facts)

    def _first_wrong_set(self, output: str) -> int:
        return next(index for index, files in enumerate(self.wrong[output]) if files)

    def _uses_every_input(self) -> bool:
        """From one set to the next, only the test pixels change, and then only the training pixels."""

        def follows(one: Reading, other: Reading) -> bool:
            rows, others = one.table.rows, other.table.rows
            return one.data.y == other.data.y or any(others.get(k, row) != row for k, row in rows.items())

        return all(map(follows, self.readings, self.readings[1:]))

    def _flaw(self, index: int) -> Finding:
        table = self.readings[index].table
        hint = "Text reaches a file only when its writer is closed." if table.flaw == EMPTY else ""
        title, message = _title(ANSWERS, table.flaw), f"{ANSWERS} {_as_told(table.flaw, index)}."
        return Finding(criterion="results", title=title, message=message, hint=hint, attention=not table.rows)

    def _wrong_row(self, index: int, tally: str) -> Finding:
        reading = self.readings[index]
        k = reading.wrong_rows[0]
        expected = Row([*reading.data.y[k - 1]], reading.data.labels[k - 1])
        where = (
            f"The course's data comes out right, but pattern {k}{WHERE[index]} does not"
            if index
            else f"The first is pattern {k}"
        )
        return Finding(
            criterion="results",
            title=f"Wrong rows in {ANSWERS}",
            message=f"{ANSWERS} is wrong in {tally}, over three data sets. {where}.",
            detail=f"expected {_show(expected)}\nactual   {_show(_as_shown(reading.table.rows[k], index))}",
        )

    def _wrong_value(self, output: str, index: int, mishap: Finding | None) -> Finding:
        reading, name = self.readings[index], self.wrong[output][index][0]
        try:
            values = reading.values(name)
        except Unreadable as reason:
            title, message = _title(output, str(reason)), f"{name} {_as_told(str(reason), index)}."
            return mishap or Finding(criterion="results", title=title, message=message)
        expected = expected_values(reading.data, output)[name]
        places = [place for place, pair in enumerate(zip(values, expected, strict=True)) if pair[0] != pair[1]]
        i, j = divmod(places[0], len(reading.data.w[0]))
        where = f"i = {i + 1}, j = {j + 1}" if output == WEIGHTS else f"index {places[0] + 1}"
        return Finding(
            criterion="results",
            title=f"Wrong values in {output}",
            message=f"{name} has {count(len(places), 'wrong value')}{WHERE[index]}. The first is at {where}.",
            detail="" if index else f"expected {expected[places[0]]}\nactual   {values[places[0]]:g}",
        )

    @cached_property
    def stages(self) -> list[str | None]:
        """A signature for each stage, or None where it could not be read on every set."""

        def of(reading: Reading) -> list[Sequence[Any] | None]:
            rows = [row for _, row in sorted(reading.table.rows.items())]
            whole = len(rows) == len(reading.data.y)
            numbers = [
                *map(reading.stage, (INPUTS, TARGETS, WEIGHTS)),
                [v for row in rows for v in row.outputs] if whole else None,
            ]
            return [
                *(values and [int(v) if v.is_integer() else v for v in values] for values in numbers),
                [row.label for row in rows] if whole else None,
            ]

        return [None if None in stage else signature(stage) for stage in zip(*map(of, self.readings), strict=True)]

    def explanations(self) -> list[Explanation]:
        def fits(signatures: list[str]) -> bool:
            return all(seen in (None, known) for seen, known in zip(self.stages, signatures, strict=True))

        if self.stages[-1] is None or fits(self.key.right):
            return []
        return simplest([ids for ids, signatures in self.key.signatures if fits(signatures)])

    @cached_property
    def first_wrong_stage(self) -> str | None:
        stages = zip(STAGES, self.stages, self.key.right, strict=True)
        return next((stage for stage, seen, right in stages if seen not in (None, right)), None)

    def observations(self) -> list[Finding]:
        if not (stage := self.first_wrong_stage):
            return []
        before = [name for name, seen in zip(STAGES[: STAGES.index(stage)], self.stages, strict=False) if seen]
        right = f" Your {listing(before)} are right." if before else ""
        message = f"The first thing that goes wrong is the {stage}, so start there.{right}"
        return [Finding(criterion="results", title=f"The {stage} go wrong first", message=message)]

    def exhibit(self) -> dict[str, Any]:
        exhibit: dict[str, Any] = {"columns": self.key.grid[1], "patterns": [], "generated": "", "weights": []}
        if ANSWERS in self.failed and (reading := self.readings[index := self._first_wrong_set(ANSWERS)]).table.rows:
            exhibit["generated"] = WHERE[index].strip()
            exhibit["patterns"] = [
                {
                    "number": k,
                    "pixels": reading.data.tests[k - 1],
                    "expected": [reading.data.y[k - 1], reading.data.labels[k - 1]],
                    "actual": _as_shown(row, index) if (row := reading.table.rows.get(k)) else None,
                }
                for k in reading.wrong_rows[: 1 if index else MOST_PATTERNS_SHOWN]
            ]
        course = self.readings[0]
        if self.wrong.get(WEIGHTS, [[]])[0] and (actual := course.stage(WEIGHTS)) and len(actual) <= MOST_WEIGHTS_SHOWN:
            width = len(course.data.w[0])
            exhibit["strongest"] = len(course.data.s)
            exhibit["weights"] = [
                [[row[j], actual[i * width + j]] for i, row in enumerate(course.data.w)] for j in range(width)
            ]
        return exhibit


def _title(output: str, flaw: str) -> str:
    if flaw in (UNWRITTEN, EMPTY):
        return f"{output} {flaw}"
    return f"Rows are missing from {output}" if flaw.startswith(NO_ROW) else f"{output} is laid out wrongly"


def _as_told(flaw: str, index: int) -> str:
    """On secret data, even a count of lines is something that the program made."""
    is_safe = not index or flaw in (UNWRITTEN, EMPTY) or flaw.startswith(NO_ROW)
    return (flaw if is_safe else "is laid out wrongly") + WHERE[index]


def _as_shown(row: Row, index: int) -> Row:
    """On secret data, a value that no net gives could be a copy of that data."""
    if not index:
        return row
    is_a_name = row.label in ("", "*", *ascii_uppercase)
    return Row([value if value in (-1, 1) else 0 for value in row.outputs], row.label if is_a_name else "?")


def _show(row: Row) -> str:
    return "".join(f"{value:3g}" for value in row.outputs) + f"   {row.label or '(no name)'}"
