"""marks.csv as a table: whose each row is, and writing it back with the instructor's own rows and columns."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from nngrade.basics.disk import write_whole
from nngrade.basics.errors import UsageError
from nngrade.basics.table import (
    Table,
    as_heading,
    as_loose_id,
    as_typed,
    for_spreadsheets,
    read_small,
    read_table,
    write_table,
)
from nngrade.basics.text import shorten

ROUNDED_ID = re.compile(r"\d([.,]\d{1,20})?E\+0?\d{1,2}", re.IGNORECASE)


class MarksSheet:
    def __init__(self, path: Path, marks: Sequence[str], names: Mapping[str, str], owners: Mapping[str, str]) -> None:
        """`marks` are the columns that hold marks. `names` is by id, and `owners` gives each revision's id."""
        self._path, self._marks, self._names, self._owners = path, marks, names, owners
        self._by_loose_id: dict[str, list[str]] = defaultdict(list)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for id, name in names.items():
            self._by_loose_id[as_loose_id(id)].append(id)
            self._by_name[name].append(id)
        self._by_name.pop("", None)

        self._as_read = self._on_disk()
        table = Table([], {}, ",")
        if path.exists() and path.stat().st_size > len("\ufeff\r\n".encode()):
            table = read_table(path, lambda row: "id" in map(as_heading, row), "an id column")
        self._separator, self._header = table.separator, list(table.header)
        self._columns = [as_heading(cell) for cell in table.header]
        self.columns_as_saved = frozenset(self._columns)
        # Sorting can move the header down among the students.
        moved = {number: row for number, row in table.above.items() if self._is_a_student(row)}
        self._titles = [row for number, row in table.above.items() if number not in moved]
        self._rows = {number: [as_typed(cell) for cell in row] for number, row in (moved | table.rows).items()}
        self._lines: dict[int, str] = {}
        """Rows as last written, so that saving one mark does not format them all again."""
        self._ours = ["id", "name", *marks, "version", "revision"]
        self.is_changed = self._add_columns() or bool(moved)
        self.numbers = self._number_rows()
        """Each student's row, as a spreadsheet counts them."""

    def cell(self, id: str, column: str) -> str:
        return self._cell(self.numbers[id], column)

    def set(self, id: str, cells: Mapping[str, str]) -> None:
        if id not in self.numbers:
            self.numbers[id] = number = next(reversed(self._rows), 1) + 1
            self._rows[number] = [""] * len(self._columns)
        row = self._rows[self.numbers[id]]
        for column, value in {"id": id, **cells}.items():
            if row[place := self._columns.index(column)] != value:
                row[place], self.is_changed = value, True
                self._lines.pop(self.numbers[id], None)

    def remove_if_unused(self, id: str) -> None:
        cells = zip(self._columns, self._rows[self.numbers[id]], strict=True)
        if not any(cell for column, cell in cells if column not in ("id", "name", "version", "revision")):
            self._lines.pop(self.numbers[id], None)
            del self._rows[self.numbers.pop(id)]
            self.is_changed = True

    def own_columns(self) -> list[str]:
        """The instructor's, where they hold anything."""
        others = [place for place, column in enumerate(self._columns) if column not in self._ours]
        return [self._header[place] for place in others if any(row[place] for row in self._rows.values())]

    def is_current(self) -> bool:
        return self._on_disk() == self._as_read

    def save(self) -> None:
        if self.is_changed:
            for number in self._rows.keys() - self._lines.keys():
                self._lines[number] = write_table([self._rows[number]], self._separator)
            top = write_table([*self._titles, self._header], self._separator)
            text = for_spreadsheets(top + "".join(map(self._lines.__getitem__, self._rows)))
            write_whole(self._path, text, durable=True)
            self._as_read, self.is_changed = text.encode(errors="replace"), False

    def refusal(self, number: int, reason: str) -> UsageError:
        who = shorten(self._cell(number, "id") or self._cell(number, "name"), 40)
        return UsageError(f"{self._path}, row {number} ({who}): {reason}")

    def _on_disk(self) -> bytes:
        return read_small(self._path) if self._path.exists() else b""

    def _is_a_student(self, row: list[str]) -> bool:
        id = as_typed(row[self._columns.index("id")])
        has_revision = any(cell.strip() in self._owners for cell in row)
        return has_revision or bool(id and as_loose_id(id) in self._by_loose_id) or bool(ROUNDED_ID.fullmatch(id))

    def _add_columns(self) -> bool:
        if twice := [column for column in self._ours if self._columns.count(column) > 1]:
            raise UsageError(f"{self._path} has two columns named {twice[0]}.")
        added = [column for column in self._ours if column not in self._columns]
        for number, row in self._rows.items():
            if any(row[len(self._header) :]):
                raise UsageError(f"{self._path}, row {number}: it has more cells than the header; check its commas.")
            row[len(self._header) :] = [""] * len(added)
        self._header += added
        self._columns += added
        return bool(added)

    def _number_rows(self) -> dict[str, int]:
        numbers: dict[str, int] = {}
        for number in self._rows:
            if not (id := self._student_in(number)):
                continue
            if id in numbers and self._is_marked(number) and self._is_marked(numbers[id]):
                raise UsageError(f"{self._path}, rows {numbers[id]} and {number}: both mark {shorten(id)}.")
            if id not in numbers or self._is_marked(number):
                numbers[id] = number
        return numbers

    def _student_in(self, number: int) -> str | None:
        """A spreadsheet drops an id's leading zeros, and rounds a long one. Its name and revision must agree."""
        id, name = self._cell(number, "id"), self._cell(number, "name")
        owner, named = self._owners.get(self._cell(number, "revision")), self._by_name.get(name, [])
        if owner and (as_loose_id(owner) == as_loose_id(id) or (id not in self._names and _same_number(owner, id))):
            id = owner
        elif id not in self._names and (not id or ROUNDED_ID.fullmatch(id)):
            fits = [other for other in ([owner] if owner else named) if not id or _rounds_to(other, id)]
            if len(fits) != 1 and self._is_marked(number) and (id or name):
                raise self.refusal(number, "its id is missing or was rounded; type the whole id, as text.")
            if len(fits) != 1:
                return None
            id = fits[0]
        elif len(fits := self._by_loose_id.get(as_loose_id(id), [])) == 1:
            id = fits[0]
        if owner not in (None, id) or (named and self._names.get(id) and id not in named):
            raise self.refusal(
                number,
                "its id, name and revision are not all one student's. If only some columns were sorted, undo that, "
                "or delete the file to get the marks back as they were. If you typed the row, empty its revision.",
            )
        return id

    def _cell(self, number: int, column: str) -> str:
        return self._rows[number][self._columns.index(column)]

    def _is_marked(self, number: int) -> bool:
        return any(self._cell(number, column) for column in self._marks)


def _same_number(one: str, other: str) -> bool:
    with suppress(ArithmeticError):
        return Decimal(one) == Decimal(other)
    return False


def _rounds_to(id: str, rounded: str) -> bool:
    shown = Decimal(rounded.replace(",", "."))
    return id.isdecimal() and abs(Decimal(id) - shown) <= Decimal(1).scaleb(int(shown.as_tuple().exponent)) / 2
