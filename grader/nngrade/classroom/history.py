"""Every change to every mark, in a file that only grows. The marks are what replaying it gives."""

import getpass
import os
from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from nngrade.basics.disk import digest
from nngrade.basics.errors import UsageError
from nngrade.model.base import Model

HAND_IN = "hand-in"
"""Kept like a column, so that each mark can be tied to the version that its marker had."""
NO_HAND_IN = "none"


class Change(Model):
    when: datetime
    who: str
    how: str
    id: str
    column: str
    old: str
    new: str
    version: str = ""
    """The hand-in that the new value judges."""
    read_from: str | None = None
    """The revision of the spreadsheet row that asked for it; empty for a row without one."""
    typed: str = ""
    """What that row held."""


class Revision(NamedTuple):
    """One student's marks at one moment."""

    id: str
    name: str
    cells: dict[str, str]
    versions: dict[str, str]

    @property
    def handin(self) -> str:
        return self.cells.get(HAND_IN, NO_HAND_IN)

    def cell(self, column: str) -> str:
        return self.cells.get(column, "")


class History:
    def __init__(self, path: Path) -> None:
        self._path, self.who = path, _user()
        self.changes: list[Change] = []
        self.latest: dict[str, Revision] = {}
        self.revisions: dict[str, Revision] = {}
        self._typed: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        self.unsaved: list[bytes] = []
        data = path.read_bytes() if path.exists() else b""
        *lines, torn = data.split(b"\n")  # a crash can leave half a line, which no marks.csv ever showed
        self._size, self._whole = len(data), len(data) - len(torn)
        for number, line in enumerate(lines, 1):
            try:
                self._apply(Change.model_validate_json(line), line)
            except ValidationError:
                raise UsageError(f"{path}, line {number}: it is damaged, or was written by a newer nngrade.") from None

    def of(self, id: str) -> Revision:
        return self.latest.get(id) or Revision(id, "", {}, {})

    def typed_in(self, id: str, revision: str, column: str) -> list[str]:
        """The values already taken from copies of one spreadsheet row, oldest first."""
        return self._typed.get((id, revision, column), [])

    def add(
        self, id: str, column: str, new: str, how: str, version: str = "", read_from: str | None = None, typed: str = ""
    ) -> None:
        change = Change(
            when=datetime.now().astimezone().replace(microsecond=0),
            who=self.who,
            how=how,
            id=id,
            column=column,
            old=self.of(id).cell(column),
            new=new,
            version=version,
            read_from=read_from,
            typed=typed,
        )
        self.take(change)

    def take(self, change: Change) -> None:
        self.unsaved.append(line := change.model_dump_json(exclude_defaults=True).encode())
        self._apply(change, line)

    def is_current(self) -> bool:
        return (self._path.stat().st_size if self._path.exists() else 0) == self._size

    def save(self) -> None:
        if self.unsaved:
            with self._path.open("ab") as file:
                file.truncate(self._whole)
                file.write(data := b"\n".join([*self.unsaved, b""]))
                file.flush()
                os.fsync(file.fileno())
            self._size = self._whole = self._whole + len(data)
            self.unsaved = []

    def _apply(self, change: Change, line: bytes) -> None:
        id, column, before = change.id, change.column, self.of(change.id)
        name = f"r{digest(before.name, line)[:10]}"  # the letter stops a spreadsheet from reading a number
        after = Revision(id, name, before.cells | {column: change.new}, before.versions | {column: change.version})
        self.latest[id] = self.revisions[name] = after
        self.changes.append(change)
        if change.read_from is not None:
            self._typed[id, change.read_from, column].append(change.typed)


def _user() -> str:
    try:
        return getpass.getuser()
    except (OSError, LookupError, ImportError):  # a container's user may have no name
        return "unknown"
