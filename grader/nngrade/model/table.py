"""CSV as spreadsheets save it, and as they must not run it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from nngrade.model.errors import UsageError
from nngrade.model.text import decode, printable

MOST_BYTES = 50_000_000
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_HARMLESS = re.compile(r'[+-]?[\d.,]*%?|="[^"]*"')


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: dict[int, list[str]]
    """By the row number that a spreadsheet shows. No row is blank or shorter than the header."""
    separator: str


def read_table(path: Path, is_header: Callable[[list[str]], bool], expected: str) -> Table:
    """Finds the header under any title, whichever separator makes it one."""
    if path.stat().st_size > MOST_BYTES:
        raise UsageError(f"{path} is larger than {MOST_BYTES // 1_000_000} MB.")
    data = path.read_bytes()
    if data.startswith(b"PK\x03\x04"):
        raise UsageError(f"{path} is a workbook; save it as CSV.")
    text = decode(data)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
        rows = ((number, row) for number, row in enumerate(reader, 1) if any(map(str.strip, row)))
        header: list[str] = []
        try:
            header = next((row for _, row in rows if len(row) > 1 and is_header(row)), [])
            if header:
                return Table(header, {n: row + [""] * (len(header) - len(row)) for n, row in rows}, separator)
        except csv.Error as error:
            if header:
                raise UsageError(f"{path}, line {reader.line_num}: {error}; check its quotation marks.") from None
    raise UsageError(f"{path} has no header row with {expected}.")


def write_table(rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([as_text(cell) for cell in row] for row in rows)
    return text.getvalue()


def for_spreadsheets(text: str) -> str:
    """Excel needs a byte-order mark to read accents. Other programs are spared one where they can be."""
    return text if text.isascii() else "\ufeff" + text


def as_text(cell: object) -> str:
    """An apostrophe in front stops a spreadsheet from taking a cell for a formula."""
    text = "" if cell is None else printable(str(cell).replace("\r\n", "\n"))
    return "'" + text if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def as_typed(cell: str) -> str:
    """Undoes `as_text`, and Canvas's way of doing the same."""
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def as_number(cell: str) -> Fraction | None:
    """With a decimal point or a decimal comma."""
    if re.fullmatch(r"\+?(\d{1,9}([.,]\d{0,20})?|[.,]\d{1,20})", cell := cell.strip(), re.ASCII):
        return Fraction(cell.replace(",", "."))
    return None


def as_loose_id(id: str) -> str:
    """The same whatever a spreadsheet did to its leading zeros, its capitals or its number format."""
    return id.strip().lower().removesuffix(".0").lstrip("0")


def as_heading(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.strip().lower())
