"""What one browser tab does to the marks. Each action says what it did to whom, and only that tab can undo it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from nngrade.basics.errors import UsageError
from nngrade.basics.text import count, listing, shorten
from nngrade.classroom.history import HAND_IN, Revision
from nngrade.classroom.mark_cells import CONFLICT
from nngrade.model.base import Model
from nngrade.model.record import Status
from nngrade.review.session import Cells, MarkingSession

MOST_NAMES = 6
FLOWCHART = "Flowchart or pseudocode"


class Overtaken(UsageError):
    """The student is no longer as the page showed them."""


class Marking(Model):
    cells: Cells
    seen: Cells
    """As the page showed them."""
    is_level: bool = False
    points_for_team: bool = True
    comment_for_team: bool = False


class MarkChange(NamedTuple):
    before: Revision
    after: Revision
    columns: list[str]


class Tab:
    def __init__(self, session: MarkingSession) -> None:
        self._session, self.hides_names = session, False
        self.undoable: list[list[MarkChange]] = []
        self.redoable: list[list[MarkChange]] = []

    def name(self, id: str) -> str:
        if id not in self._session.students:
            return "A student who has left"
        return f"Student {self._session.numbers[id]}" if self.hides_names else self._session.students[id].grade.name

    def names(self, ids: Sequence[str]) -> str:
        return listing(map(self.name, ids)) if len(ids) <= MOST_NAMES else count(len(ids), "student")

    def mark(self, id: str, marking: Marking) -> str:
        session, now = self._session, self._session.cells(id)
        for column in (HAND_IN, *marking.cells):
            if marking.seen.get(column) != now.get(column):
                raise Overtaken(self._what_happened(id, column))
        self._check_reason(id, marking.cells)
        cells = (self._lapsed(id) if marking.is_level else {}) | marking.cells
        is_private = session.mark_of(id).excused or cells.get("excused")
        shared = [*session.config.rubric] * marking.points_for_team
        shared += ["comment"] * (marking.comment_for_team and not is_private)

        changes, apart = {id: cells}, []
        for member in (member for member in session.team(id) if member != id):
            theirs = session.cells(member)
            offered = {column: cells[column] for column in shared if column in cells}
            taken = [c for c in offered if theirs[c] in (now[c], offered[c]) or (c == "comment" and not theirs[c])]
            changes[member] = {} if session.mark_of(member).excused else {column: offered[column] for column in taken}
            apart += [member] * (changes[member] != offered)
        return self._give(changes) + f" Left as they were: {self.names(apart)}." * bool(apart)

    def rest(self, criterion: str) -> list[str]:
        """Those who still need this mark, and have all the work that it judges."""

        def is_ready(id: str) -> bool:
            record = self._session.students[id].record
            lacks_flowchart = any(o.title == FLOWCHART and o.status is not Status.PASSED for o in record.outcomes)
            return bool(record.sources) and not lacks_flowchart and self._session.cells(id).get(criterion) == ""

        return [id for id in self._session.mine if id in self._session.waiting and is_ready(id)]

    def mark_rest(self, criterion: str, points: str, confirmed: Iterable[str]) -> str:
        still_open = set(self.rest(criterion))
        return self._give({id: {criterion: points} for id in confirmed if id in still_open})

    def undo(self) -> tuple[str, str | None]:
        """What was done, and to whom."""
        return self._reverse(self.undoable, self.redoable, "undo")

    def redo(self) -> tuple[str, str | None]:
        return self._reverse(self.redoable, self.undoable, "redo")

    def describe(self, changes: Sequence[MarkChange]) -> str:
        alike = defaultdict(list)
        for change in changes:
            alike[", ".join(self._phrase(change, column) for column in change.columns)].append(change.after.id)
        return " ".join(f"{self.names(ids)}: {phrase}." for phrase, ids in alike.items())

    def _give(self, cells: Mapping[str, Cells]) -> str:
        with self._session.saving() as marks:
            before = {id: marks.history.of(id) for id in cells}
            for id in cells:
                marks.set(id, cells[id], "review")
        if not (changes := self._since(before.values())):
            return "Nothing has changed."
        self.undoable.append(changes)
        self.redoable.clear()
        return self.describe(changes)

    def _reverse(
        self, done: list[list[MarkChange]], reversed_: list[list[MarkChange]], how: str
    ) -> tuple[str, str | None]:
        """A mark that someone has changed since is theirs now, and stays."""
        if not done:
            return f"There is nothing to {how}.", None
        before, kept = [], []
        with self._session.saving() as marks:
            for old, new, columns in done[-1]:
                before.append(now := marks.history.of(new.id))
                kept += [(new.id, column) for column in columns if now.cell(column) != new.cell(column)]
                marks.put_back(old, [column for column in columns if now.cell(column) == new.cell(column)], how)
        shown = done.pop()[0].after.id
        reversed_ += filter(None, [changes := self._since(before)])
        said = [f"{how.capitalize()}ne. {self.describe(changes)}"] * bool(changes)
        said += [f"Not {how}ne: {self._what_happened(*cell)}" for cell in kept[:MOST_NAMES]]
        return " ".join(said), shown

    def _since(self, before: Iterable[Revision]) -> list[MarkChange]:
        changes = []
        for old in before:
            new = self._session.given.history.of(old.id)
            columns = [c for c in new.cells if (old.cell(c), old.versions.get(c)) != (new.cell(c), new.versions[c])]
            changes += [MarkChange(old, new, columns)] * bool(columns)
        return changes

    def _lapsed(self, id: str) -> Cells:
        """Overrides of earlier work give way, where the grader has a score for the new work."""
        stale, own = self._session.mark_of(id).stale, self._session.graders_own(id)
        return {
            criterion.id: "" for criterion in own.automatic if criterion.id in stale and criterion.score is not None
        }

    def _check_reason(self, id: str, cells: Cells) -> None:
        now = self._session.cells(id)
        has_reason = cells.get("comment", "") not in ("", now["comment"])
        for criterion in self._session.students[id].grade.automatic:
            is_override = cells.get(criterion.id, "") not in ("", now[criterion.id])
            if is_override and not has_reason and not now[criterion.id].startswith(CONFLICT):
                self._session.given.check(criterion.id, cells[criterion.id])
                raise UsageError(f"Add the reason for changing {criterion.title} to the comment, then save.")

    def _what_happened(self, id: str, column: str) -> str:
        changes = reversed(self._session.given.history.changes)
        last = next((change for change in changes if (change.id, change.column) == (id, column)), None)
        if column == HAND_IN or not last:
            return f"{self.name(id)} has handed in new work. Look at it first."
        value = f'"{shorten(last.new, 300)}"' if last.new else "blank"
        return f"{last.who}, in {last.how}, has changed {self.title(column)} for {self.name(id)} to {value}."

    def _phrase(self, change: MarkChange, column: str) -> str:
        old, new = change.before.cell(column), change.after.cell(column)
        if column == "comment":
            return "comment saved" if new else "comment removed"
        if column == "excused":
            return "excused" if new else "no longer excused"
        value = f"{self.title(column)} {new or 'emptied'}"
        return f"{value} kept" if old == new else value + f" (was {old})" * bool(old)

    def title(self, column: str) -> str:
        scheme = self._session.config.scheme
        return scheme[column].title if column in scheme else column.replace("_", " ")
