"""The class as it stands, by student id. A mark rescores only those whom it touches, so no key waits for the class."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from nngrade.classroom.class_scores import NO_RECORD, absentees, open_marks
from nngrade.classroom.history import HAND_IN
from nngrade.classroom.mark_cells import mark_columns
from nngrade.classroom.marks import Marks
from nngrade.classroom.store import Store
from nngrade.model.grade import Grade, Mark
from nngrade.reports.results import Student
from nngrade.review.shares import Share
from nngrade.scoring.holds import find_holds
from nngrade.scoring.score import score

Cells = dict[str, str]
UNMARKED = Mark()
MOST_COMMENTS = 30


class MarkingSession:
    """Hold `lock`, and call `refresh`, around any use."""

    def __init__(self, store: Store, marker: str, share: Share) -> None:
        self.store, self.lock, self._marker, self.share = store, threading.RLock(), marker, share
        self._class_seen: int | None = None
        self._is_trusted = False
        self._comments: dict[str, int] = {}
        self.refresh()

    def refresh(self) -> None:
        """Takes in a regrade, another marker's work, or an edit made in a spreadsheet."""
        if (stamp := self.store.class_stamp()) != self._class_seen:
            self._class_seen = None
            self._read_class()
            self._class_seen = stamp
        elif not (self._is_trusted and self.given.is_current()):
            self._read_marks()

    def _read_class(self) -> None:
        self._class_list, self._records = self.store.read_graded()
        self.config, roster = self._class_list.config, self._class_list.roster
        self._holds = find_holds(self._records.values(), self.config)
        self.submissions = {s.id: s for s in (*self._class_list.submissions, *absentees(self._class_list))}
        self.numbers = {id: number for number, id in enumerate(self.submissions, 1)}
        self.sections = roster.sections() if roster else {}
        self._teams: dict[str, list[str]] = defaultdict(list)
        for id, submission in self.submissions.items():
            self._teams[submission.handin].append(id)
        self._marks: dict[str, Mark] = {}
        self.students: dict[str, Student] = {}
        self.waiting: set[str] = set()
        self._read_marks()
        # The history lists students in the order in which they joined the class, so late work moves nobody's share.
        teams = dict.fromkeys(tuple(self.team(id)) for id in self.given.history.latest if id in self.students)
        mine = self.share.of(list(teams), self.sections)
        self.mine = [id for id in self.students if id in mine]

    def _read_marks(self) -> None:
        self._is_trusted = False
        self.given: Marks = open_marks(self.store, self._class_list, self._records)
        self.given.history.who = self.marker = self._marker or self.given.history.who
        marks = self.given.by_student()
        for id in self.submissions:
            self._rescore(id, marks.get(id, UNMARKED))
        self._is_trusted = True

    @contextmanager
    def saving(self) -> Iterator[Marks]:
        self._is_trusted, first = False, len(self.given.history.changes)  # if anything fails, the marks are read again
        yield self.given
        self.given.save()
        for id in {change.id for change in self.given.history.changes[first:]} & self.students.keys():
            self._rescore(id, self.given.mark(id))
        self._is_trusted = True

    def _rescore(self, id: str, mark: Mark) -> None:
        if self._marks.get(id) == mark:
            return
        self._marks[id], self.students[id] = mark, (student := self._scored(id, mark))
        is_open = student.grade.status == "provisional" and (student.has_handed_in or mark.points)
        is_waiting = mark.conflicts or (not mark.excused and (mark.stale or is_open))
        (self.waiting.add if is_waiting else self.waiting.discard)(id)

    def _scored(self, id: str, mark: Mark) -> Student:
        submission = self.submissions[id]
        record = self._records.get(submission.handin, NO_RECORD)
        return Student(submission, record, score(submission, record, self.config, mark, self._holds))

    def mark_of(self, id: str) -> Mark:
        return self._marks[id]

    def graders_own(self, id: str) -> Grade:
        """As if nobody had given points."""
        mark = self._marks[id]
        return self._scored(id, Mark(days_late=mark.days_late, extension_days=mark.extension_days)).grade

    def cells(self, id: str) -> Cells:
        now = self.given.history.of(id)
        return {column: now.cell(column) for column in (*mark_columns(self.config), HAND_IN)}

    def team(self, id: str) -> list[str]:
        return self._teams[self.submissions[id].handin]

    def after(self, id: str | None) -> list[str]:
        """This marker's students, from the next one round to this one."""
        start = self.mine.index(id) + 1 if id in self.mine else 0
        return self.mine[start:] + self.mine[:start]

    def comments(self) -> dict[int, str]:
        """Each keeps its number while we run. The reason for an excusal is not offered."""
        marks = (mark for mark in self._marks.values() if mark.comment and not mark.excused)
        used = Counter(line for mark in marks for line in mark.comment.split("\n") if line)
        for line, _ in used.most_common(MOST_COMMENTS):
            self._comments.setdefault(line, len(self._comments) + 1)
        return dict([(number, line) for line, number in self._comments.items() if line in used][:MOST_COMMENTS])
