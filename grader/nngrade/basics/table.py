"""CSV as spreadsheets save it, and as they must not run it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from unicodedata import normalize

from nngrade.basics.errors import UsageError
from nngrade.basics.text import CODE_PAGES, UNICODE, encoding_of, printable

MOST_BYTES = 50_000_000
TRUSTED_CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_HARMLESS = re.compile(r'[+-]?[\d.,]*%?|="[^"]*"')


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: dict[int, list[str]]
    """By the row number that a spreadsheet shows. No row is blank or shorter than the header."""
    separator: str
    above: dict[int, list[str]] = field(default_factory=dict)
    """The rows before the header: a title, or what a sort put there."""

    def by_heading(self) -> list[dict[str, str]]:
        headings = [as_heading(cell) for cell in self.header]
        return [dict(zip(headings, map(as_typed, row), strict=False)) for row in self.rows.values()]


def read_small(path: Path) -> bytes:
    if path.stat().st_size > MOST_BYTES:
        raise UsageError(f"{path} is larger than {MOST_BYTES // 1_000_000} MB.")
    return path.read_bytes()


def read_table(path: Path, is_header: Callable[[list[str]], bool], expected: str) -> Table:
    """Finds the header under any title, whichever separator makes it one."""
    data = read_small(path)
    if data.startswith(b"PK\x03\x04"):
        raise UsageError(f"{path} is a workbook; save it as CSV.")
    if not (encoding := _sure_encoding(data)):
        raise UsageError(f"The letters in {path} could be read in more than one way; save it as CSV UTF-8.")
    text = data.decode(encoding, "replace")
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
        header: list[str] = []
        above: dict[int, list[str]] = {}
        below: dict[int, list[str]] = {}
        try:
            for number, row in enumerate(reader, 1):
                if not header and len(row) > 1 and is_header(row):
                    header = row
                elif any(map(str.strip, row)):
                    (below if header else above)[number] = row
        except csv.Error as error:
            if header:
                raise UsageError(f"{path}, line {reader.line_num}: {error}; check its quotation marks.") from None
        if header:
            for row in (*above.values(), *below.values()):
                row += [""] * (len(header) - len(row))
            return Table(header, below, separator, above)
    raise UsageError(f"{path} has no header row with {expected}.")


def _sure_encoding(data: bytes) -> str | None:
    """A few names say little, so a code page must be twice as likely as any that reads them otherwise."""
    if (encoding := encoding_of(data)) in UNICODE:
        return encoding
    from chardet import detect_all

    words = b" ".join(word for word in re.split(rb'[\s,;"]', data) if not word.isascii())
    guesses = detect_all(words, True, include_encodings=(*CODE_PAGES, "mac-roman", "utf-8"), compat_names=False)
    readings = [(words.decode(guess["encoding"] or "ascii", "replace"), guess["confidence"]) for guess in guesses]
    rival = next((confidence for text, confidence in readings if text != readings[0][0]), 0)
    return (
        guesses[0]["encoding"] if guesses[0]["encoding"] in TRUSTED_CODE_PAGES and readings[0][1] > 2 * rival else None
    )


def write_table(rows: Iterable[Sequence[object]], separator: str = ",") -> str:
    return write_unchanged(([as_text(cell) for cell in row] for row in rows), separator)


def write_unchanged(rows: Iterable[Sequence[str]], separator: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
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


def as_amount(cell: str) -> Fraction | None:
    """As an LMS writes points: with one or two decimals, and perhaps a mark between the thousands."""
    if grouped := re.fullmatch(r"([1-9]\d{0,2}(?:[,.'\s]\d{3})+)([.,]\d{1,2})?", cell.strip()):
        return as_number(re.sub(r"\D", "", grouped[1]) + (grouped[2] or ""))
    return as_number(cell)


def as_loose_id(id: str) -> str:
    """The same whatever a spreadsheet did to its leading zeros, its capitals or its number format."""
    return id.strip().lower().removesuffix(".0").lstrip("0")


def as_heading(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", normalize("NFKC", cell).strip().lower())
