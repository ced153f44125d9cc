"""The marker's desk: one student at a time, with every mark going straight to marks.csv.

The exports follow in the background, so that no key waits for the size of the class.
"""

import threading
import zipfile
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from nngrade.classroom.marks import MarksFile
from nngrade.classroom.scoring import open_marks
from nngrade.classroom.store import HANDED_IN, Store
from nngrade.model.grade import Mark
from nngrade.model.record import Record
from nngrade.reports.results import Student
from nngrade.review.documents import Document, documents_in
from nngrade.scoring.holds import find_holds
from nngrade.scoring.score import score

Cells = dict[str, str]


class Conflict(Exception):
    """The row is not as the marker last saw it."""


class Change(NamedTuple):
    before: Cells
    after: Cells


class Desk:
    """Hold `lock`, and call `refresh`, around any use."""

    def __init__(self, store: Store) -> None:
        self.store, self.lock = store, threading.RLock()
        self._class_seen: object = None
        self._marks_seen: object = None
        self._history: list[tuple[int, dict[str, Change]]] = []
        self.refresh()

    def refresh(self) -> None:
        """Takes in a regrade, or an edit made in a spreadsheet."""
        if (stamp := self.store.class_stamp()) != self._class_seen:
            self.class_list, self.records = self.store.read_graded()
            self.config, self.submissions = self.class_list.config, self.class_list.submissions
            self._places = {submission.id: place for place, submission in enumerate(self.submissions)}
            self._holds = find_holds(self.records.values(), self.config)
            self._open = [self._unsettled(place) for place in range(len(self.submissions))]
            self._class_seen, self._marks_seen = stamp, None
        if (content := self._read_marks()) != self._marks_seen:
            self._file: MarksFile = open_marks(self.store, self.class_list)
            self._marks = self._file.marks()
            self._waiting = {place for place in range(len(self.submissions)) if self._is_waiting(place)}
            self._marks_seen = content

    def student(self, place: int, mark: Mark | None = None) -> Student:
        submission = self.submissions[place]
        record = self.records[submission.handin]
        return Student(
            submission,
            record,
            score(submission, record, self.config, mark or self._marks.get(submission.id), self._holds),
        )

    def documents(self, place: int) -> list[Document]:
        files = {}
        with (
            suppress(FileNotFoundError),
            zipfile.ZipFile(self.store.archive(self.submissions[place].handin)) as archive,
        ):
            files = {
                name.removeprefix(HANDED_IN): archive.read(name)
                for name in archive.namelist()
                if name.startswith(HANDED_IN)
            }
        return documents_in(files, everything=not self.records[self.submissions[place].handin].sources)

    def cells(self, place: int) -> Cells:
        row = self._file.cells(self.submissions[place].id)
        return {column: row.get(column, "") for column in (*self.config.rubric, "comment", "excused", "version")}

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def next_waiting(self, after: int) -> int | None:
        count = len(self.submissions)
        return next((p % count for p in range(after + 1, after + 1 + count) if p % count in self._waiting), None)

    def comments(self) -> list[str]:
        """The most used first."""
        used = Counter(line for mark in self._marks.values() if mark.comment for line in mark.comment.split("\n"))
        return [line for line, _ in used.most_common(9) if line]

    def mark(self, place: int, cells: Mapping[str, str], seen: Mapping[str, str]) -> None:
        """The whole group gets what changed. `seen` is the row as the page showed it."""
        if seen != self.cells(place):
            raise Conflict
        submission = self.submissions[place]
        changed = {column: value for column, value in cells.items() if value != seen.get(column, value)}
        team = (
            [p for p, other in enumerate(self.submissions) if other.team == submission.team]
            if submission.team
            else [place]
        )
        self._apply(place, {p: changed | {"version": self._record(p).stamp.version} for p in team})

    def mark_rest(self, place: int, points: str) -> None:
        """Gives this `logic` mark to everyone who has code and no mark yet."""
        rest = [p for p in sorted(self._waiting) if self._record(p).sources and not self.cells(p).get("logic", "set")]
        self._apply(place, {p: {"logic": points} for p in rest})

    def undo(self) -> int | None:
        """Gives the place that was on show when the change was made."""
        if not self._history:
            return None
        place, changes = self._history.pop()
        if any(not change.after.items() <= self._file.cells(id).items() for id, change in changes.items()):
            raise Conflict
        self._write({id: change.before for id, change in changes.items()})
        return min(place, len(self.submissions) - 1)

    def _apply(self, place: int, changes: Mapping[int, Cells]) -> None:
        made = {
            self.submissions[p].id: Change({column: self.cells(p)[column] for column in cells}, cells)
            for p, cells in changes.items()
        }
        self._write({id: change.after for id, change in made.items()})
        self._history.append(
            (
                place,
                {
                    id: change._replace(after={c: self._file.cells(id)[c] for c in change.after})
                    for id, change in made.items()
                },
            )
        )

    def _write(self, rows: Mapping[str, Cells]) -> None:
        with self.store.locked("marks"):
            seen, self._marks_seen = self._marks_seen, None  # if anything below fails, the file is read again
            if self._read_marks() != seen:
                raise Conflict
            for id, cells in rows.items():
                self._file.set(id, cells)
                self._marks[id] = self._file.mark(id)
            self._file.save()
            self._marks_seen = self._read_marks()
        for place in (self._places[id] for id in rows if id in self._places):
            (self._waiting.add if self._is_waiting(place) else self._waiting.discard)(place)

    def _read_marks(self) -> bytes:
        return self.store.marks.read_bytes() if self.store.marks.exists() else b""

    def _record(self, place: int) -> Record:
        return self.records[self.submissions[place].handin]

    def _unsettled(self, place: int) -> set[str]:
        return {criterion.id for criterion in self.student(place, Mark()).grade.criteria if criterion.score is None}

    def _is_waiting(self, place: int) -> bool:
        mark = self._marks.get(self.submissions[place].id) or Mark()
        return not mark.excused and (not self._open[place] <= mark.points.keys() or mark.is_stale(self._record(place)))
