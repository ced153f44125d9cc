"""A marking session: one student at a time, with every mark saved at once.

The exports follow in the background, so that no key waits for the size of the class.
"""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from nngrade.classroom.history import HAND_IN, Revision
from nngrade.classroom.marks import Marks, Outdated
from nngrade.classroom.scoring import open_marks
from nngrade.classroom.store import Store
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
    before: Revision
    after: Revision
    columns: list[str]


class MarkingSession:
    """Hold `lock`, and call `refresh`, around any use."""

    def __init__(self, store: Store) -> None:
        self.store, self.lock = store, threading.RLock()
        self._class_seen: object = None
        self._undoable: list[tuple[int, list[Change]]] = []
        self.refresh()

    def refresh(self) -> None:
        """Takes in a regrade, or an edit made in a spreadsheet."""
        if (stamp := self.store.class_stamp()) == self._class_seen and self._given.is_current():
            return
        self._class_seen = None
        self.class_list, self.records = self.store.read_graded()
        self.config, self.submissions = self.class_list.config, self.class_list.submissions
        self._places = {submission.id: place for place, submission in enumerate(self.submissions)}
        self._teams: dict[str, list[int]] = defaultdict(list)
        for place, submission in enumerate(self.submissions):
            self._teams[submission.handin].append(place)
        self._holds = find_holds(self.records.values(), self.config)
        self._given: Marks = open_marks(self.store, self.class_list, self.records)
        self._marks = self._given.by_student()
        self._open = [self._unsettled(place) for place in range(len(self.submissions))]
        self._waiting = {place for place in range(len(self.submissions)) if self._is_waiting(place)}
        self._class_seen = stamp

    def student(self, place: int, mark: Mark | None = None) -> Student:
        submission = self.submissions[place]
        record = self.records[submission.handin]
        return Student(
            submission,
            record,
            score(submission, record, self.config, mark or self._marks.get(submission.id), self._holds),
        )

    def documents(self, place: int) -> list[Document]:
        handin = self.submissions[place].handin
        return documents_in(
            self.store.handed_in(handin), self.config.outputs, everything=not self.records[handin].sources
        )

    def cells(self, place: int) -> Cells:
        now = self._given.history.of(self.submissions[place].id)
        return {
            column: now.cell(column) for column in (*self.config.rubric, "comment", "excused", "days_late", HAND_IN)
        }

    def mark_of(self, place: int) -> Mark:
        return self._marks.get(self.submissions[place].id) or Mark()

    @property
    def by_hand(self) -> str | None:
        return next((id for id, criterion in self.config.scheme.items() if criterion.by_hand), None)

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
        """A team shares points, and a comment that was the same for all. `seen` is the row as the page showed it."""
        if seen != self.cells(place):
            raise Conflict
        cells = dict(cells)
        is_confirmed, is_excused = cells.pop("confirm", ""), cells.get("excused", seen["excused"])

        def changes_for(member: int) -> Cells:
            theirs = self.cells(member)
            shares_comment = theirs["comment"] == seen["comment"] and not (is_excused or theirs["excused"])
            shared = {*self.config.rubric, *["comment"] * shares_comment}
            kept: Cells = {id: theirs[id] for id in self.mark_of(member).stale if is_confirmed}
            return kept | {column: cell for column, cell in cells.items() if member == place or column in shared}

        self._apply(place, {member: changes_for(member) for member in self.team(place)})

    def team(self, place: int) -> list[int]:
        return self._teams[self.submissions[place].handin]

    def mark_rest(self, place: int, points: str) -> None:
        """Gives this mark to everyone who has code and no mark yet."""
        id = self.by_hand or ""
        rest = [p for p in sorted(self._waiting) if self._record(p).sources and not self.cells(p).get(id, "set")]
        self._apply(place, {p: {id: points} for p in rest})

    def undo(self) -> int | None:
        """Gives the place that was on show when the change was made."""
        if not self._undoable:
            return None
        place, changes = self._undoable.pop()
        history = self._given.history
        if any(
            history.of(new.id).cell(column) != new.cell(column) for _, new, columns in changes for column in columns
        ):
            raise Conflict
        with self._saving(change.before.id for change in changes):
            for change in changes:
                self._given.put_back(change.before, change.columns, "undo")
        return min(place, len(self.submissions) - 1)

    def _apply(self, place: int, changes: Mapping[int, Cells]) -> None:
        history, made = self._given.history, []
        with self._saving(self.submissions[p].id for p in changes):
            for p, cells in changes.items():
                before = history.of(id := self.submissions[p].id)
                self._given.set(id, cells, "review")
                made.append(Change(before, history.of(id), list(cells)))
        self._undoable.append((place, made))

    @contextmanager
    def _saving(self, ids: Iterable[str]) -> Iterator[None]:
        seen, self._class_seen = self._class_seen, None  # if anything fails, everything is read again
        yield
        try:
            self._given.save()
        except Outdated:
            raise Conflict from None
        self._class_seen = seen
        for id in ids:
            self._marks[id] = self._given.mark(id)
            if (place := self._places.get(id)) is not None:
                (self._waiting.add if self._is_waiting(place) else self._waiting.discard)(place)

    def _record(self, place: int) -> Record:
        return self.records[self.submissions[place].handin]

    def _unsettled(self, place: int) -> set[str]:
        return {criterion.id for criterion in self.student(place, Mark()).grade.criteria if criterion.score is None}

    def _is_waiting(self, place: int) -> bool:
        mark = self.mark_of(place)
        return bool(mark.conflicts) or (not mark.excused and bool(mark.stale or self._open[place] - mark.points.keys()))
