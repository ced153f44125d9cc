"""The term's file of extensions: who gets how many more days, for every assignment or for one."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from nngrade.basics.errors import UsageError
from nngrade.basics.table import as_heading, as_loose_id, as_number, read_table, write_table
from nngrade.basics.text import shorten
from nngrade.model.config import Config

DAYS = ("extension_days", "extra_days", "days")
IDS = ("id", "email")
LONGEST_EXTENSION = 365


class Accommodation(NamedTuple):
    id: str
    email: str
    name: str
    days: float

    def __str__(self) -> str:
        return self.name or self.id or self.email

    def is_for(self, ids: Collection[str], name: str) -> bool:
        """A name decides only in a row that has nothing else."""
        if self.id or self.email:
            return any(as_loose_id(own) in map(as_loose_id, ids) for own in (self.id, self.email) if own)
        return _words(self.name) == _words(name)


def read_accommodations(folder: Path, config: Config) -> list[Accommodation]:
    """Those that hold for the assignment in this folder."""
    if not config.deadline.accommodations:
        return []
    if not (path := folder / Path(config.deadline.accommodations).expanduser()).is_file():
        raise UsageError(f"`deadline.accommodations` names {path}, and there is no such file.")
    table = read_table(path, _is_header, "extension_days, and id, email or name")
    found = []
    for number, row in zip(table.rows, table.by_heading(), strict=True):
        typed = next(row[column] for column in DAYS if column in row)
        days = as_number(re.sub(r"(?i)\s*days?$", "", typed) or "0")
        who = [row.get(column, "") for column in (*IDS, "name")]
        if days is None or days > LONGEST_EXTENSION:
            wanted = f"a number from 0 to {LONGEST_EXTENSION}"
            raise UsageError(f'{path}, row {number}: the days are "{shorten(typed, 40)}", but should be {wanted}.')
        if days and not any(who):
            raise UsageError(f"{path}, row {number}: it gives days, but no id, email or name.")
        if days and _words(row.get("assignment", "")) in ([], _words(config.title), _words(folder.resolve().name)):
            found.append(Accommodation(who[0], who[1], who[2], float(days)))
    return found


def extra_days(accommodations: Iterable[Accommodation], ids: Collection[str], name: str) -> float:
    return max((each.days for each in accommodations if each.is_for(ids, name)), default=0)


def as_table(accommodations: Sequence[Accommodation]) -> str:
    """Without the file's other columns, which may hold private reasons."""
    return write_table([[*IDS, "name", DAYS[0]], *accommodations])


def _is_header(row: list[str]) -> bool:
    headings = set(map(as_heading, row))
    return not (headings.isdisjoint(DAYS) or headings.isdisjoint([*IDS, "name"]))


def _words(text: str) -> list[str]:
    return sorted(re.findall(r"\d+|[^\W\d_]+", re.sub("[\u0300-\u036f']", "", normalize("NFKD", text.casefold()))))
