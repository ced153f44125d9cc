"""marks.csv: the instructor's file. We add rows and columns to it, and never lose one."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from pathlib import Path

from nngrade.model.config import CRITERIA, Config
from nngrade.model.disk import write_whole
from nngrade.model.errors import UsageError
from nngrade.model.grade import Mark, points
from nngrade.model.table import (
    Table,
    as_heading,
    as_loose_id,
    as_number,
    as_typed,
    for_spreadsheets,
    read_table,
    write_table,
)
from nngrade.model.text import shorten

YES, NO = ("yes", "y", "true", "x", "1", "ex", "excused"), ("", "no", "n", "false", "0")
ABOUT = ("comment", "excused", "extension_days", "version")


class MarksFile:
    def __init__(self, path: Path, config: Config, ids: Collection[str]) -> None:
        self._path, self._config = path, config
        exists = path.exists() and path.stat().st_size > 3
        table = (
            read_table(path, lambda row: "id" in map(as_heading, row), "an id column") if exists else Table([], {}, ",")
        )
        self._separator, self._header = table.separator, list(table.header)
        self._columns = [as_heading(cell) for cell in table.header]
        self._changed = False
        self._rows = {number: [as_typed(cell) for cell in row] for number, row in table.rows.items()}
        self._lines: dict[int, str] = {}
        """Rows as last written, so that saving one mark does not format them all again."""
        self._add_columns()
        self._numbers = self._match_rows(ids)

    def _add_columns(self) -> None:
        ours = ["id", "name", *(id for id in CRITERIA if id in self._config.rubric), *ABOUT]
        if twice := [column for column in ours if self._columns.count(column) > 1]:
            raise UsageError(f"{self._path} has two columns named {twice[0]}.")
        for number, row in self._rows.items():
            if any(row[len(self._header) :]):
                raise UsageError(f"{self._path}, row {number}: it has more cells than the header; check its commas.")
        added = [column for column in ours if column not in self._columns]
        for row in self._rows.values():
            row[len(self._header) :] = [""] * len(added)
        self._header += added
        self._columns += added
        self._changed = bool(added)

    def _match_rows(self, ids: Collection[str]) -> dict[str, int]:
        """A spreadsheet drops leading zeros and changes capitals, so an id may be spelt loosely if only one fits."""
        loose: dict[str, list[str]] = {}
        for id in ids:
            loose.setdefault(as_loose_id(id), []).append(id)
        numbers: dict[str, int] = {}
        for number in self._rows:
            typed = self._cell(number, "id")
            fits = loose.get(as_loose_id(typed), [])
            id = fits[0] if len(fits) == 1 else typed
            if id in numbers and self._is_marked(number) and self._is_marked(numbers[id]):
                raise UsageError(f"{self._path}, rows {numbers[id]} and {number}: both mark {shorten(id)}.")
            if id not in numbers or self._is_marked(number):
                numbers[id] = number
        return numbers

    def marks(self) -> dict[str, Mark]:
        """Of every row that has one, whether or not its student is in the class."""
        return {id: self.mark(id) for id, number in self._numbers.items() if self._is_marked(number)}

    def mark(self, id: str) -> Mark:
        if (number := self._numbers.get(id)) is None:
            return Mark()
        if (excused := self._cell(number, "excused").lower()) not in YES + NO:
            raise self._bad(number, "excused", "yes or blank")
        given = {id: self._number(number, id, Fraction(str(most))) for id, most in self._config.rubric.items()}
        return Mark(
            points={id: value for id, value in given.items() if value is not None},
            comment=self._cell(number, "comment"),
            excused=excused in YES,
            extension_days=float(self._number(number, "extension_days", Fraction(365)) or 0),
            version=self._cell(number, "version"),
        )

    def unknown_columns(self) -> list[str]:
        known = ("id", "name", *self._config.rubric, *ABOUT)
        filled = [i for i in range(len(self._columns)) if any(row[i] for row in self._rows.values())]
        return [self._header[i] for i in filled if self._columns[i] not in known]

    def cells(self, id: str) -> dict[str, str]:
        return dict(zip(self._columns, self._rows[self._numbers[id]], strict=True)) if id in self._numbers else {}

    def set(self, id: str, cells: Mapping[str, str]) -> None:
        if id not in self._numbers:
            self._numbers[id] = number = next(reversed(self._rows), 1) + 1
            self._rows[number] = [""] * len(self._columns)
        row = self._rows[self._numbers[id]]
        self._lines.pop(self._numbers[id], None)
        for column, value in {"id": id, **cells}.items():
            self._changed |= row[self._columns.index(column)] != value.strip()
            row[self._columns.index(column)] = value.strip()

    def follow(self, id: str, name: str, version: str) -> None:
        """An unmarked row follows the hand-in. A marked one keeps the version that was marked."""
        cells = self.cells(id)
        pinned = cells.get("version") and any(cells[criterion] for criterion in self._config.rubric)
        self.set(id, {"name": name or cells.get("name", ""), "version": cells["version"] if pinned else version})

    def save(self) -> None:
        if self._changed:
            for number in self._rows.keys() - self._lines.keys():
                self._lines[number] = write_table([self._rows[number]], self._separator)
            text = write_table([self._header], self._separator) + "".join(map(self._lines.__getitem__, self._rows))
            write_whole(self._path, for_spreadsheets(text), durable=True)
            self._changed = False

    def _cell(self, number: int, column: str) -> str:
        return self._rows[number][self._columns.index(column)]

    def _is_marked(self, number: int) -> bool:
        return any(self._cell(number, column) for column in (*self._config.rubric, *ABOUT[:-1]))

    def _number(self, number: int, column: str, most: Fraction) -> Fraction | None:
        cell = self._cell(number, column)
        if cell and ((value := as_number(cell)) is None or value > most):
            raise self._bad(number, column, f"a number from 0 to {points(most)}, or blank")
        return as_number(cell)

    def _bad(self, number: int, column: str, expected: str) -> UsageError:
        who, found = (shorten(self._cell(number, name), 40) for name in ("id", column))
        return UsageError(f'{self._path}, row {number} ({who}): {column} is "{found}", but should be {expected}.')
