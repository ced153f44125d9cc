"""Decides what may be posted for each student. It sends nothing."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from nngrade.basics.disk import digest
from nngrade.canvas.memory import Memory
from nngrade.canvas.replies import EXCUSED, CanvasSubmission
from nngrade.lms.returns import scaled
from nngrade.model.config import Config
from nngrade.reports.results import Student

PROVISIONAL = "the grade is provisional"
ALREADY_EXCUSED = "excused in Canvas"
NEWER = "there is a newer attempt, so run `nngrade grade` again"
CHANGED = "someone changed the grade in Canvas; `--replace ID` posts ours all the same"
UNKNOWN = "Canvas does not have them for this assignment"
UNEVEN = (
    "Canvas gives their whole group one grade, and ours differ or some are left out; to post them apart, "
    'tick "Assign grades to each student individually" in Canvas'
)


class Update(NamedTuple):
    """What one student still needs."""

    id: str
    old: str = ""
    new: str = ""
    report: str = ""
    """The name of the report to attach, if Canvas lacks it."""
    attempt: int | None = None
    why_not: str = ""

    @property
    def is_needed(self) -> bool:
        return self.old != self.new or bool(self.report)


@dataclass(frozen=True)
class Planner:
    students: Mapping[str, Student]
    config: Config
    memory: Memory
    out_of: Fraction | None

    def updates(self, team: Sequence[str], now: Mapping[str, CanvasSubmission]) -> list[Update]:
        """For one student, or a group that Canvas grades as one. Excusals come first, as a group's grade skips them."""
        updates = [self._update(id, now.get(id)) for id in team if id in self.students]
        sharing = {id for id in team if id in now and not now[id].excused}
        sharing -= {update.id for update in updates if update.new == EXCUSED}
        graded = [update for update in updates if update.id in sharing and not update.why_not]
        is_even = len(graded) == len(sharing) and len({update.new for update in graded}) == 1
        if not is_even and any(update.old != update.new for update in graded):
            updates = [Update(update.id, why_not=UNEVEN) if update in graded else update for update in updates]
        return sorted(updates, key=lambda update: update.new != EXCUSED)

    def _update(self, id: str, now: CanvasSubmission | None) -> Update:
        grade = self.students[id].grade
        if not now:
            return Update(id, why_not=UNKNOWN)
        if now.excused:
            return Update(id, EXCUSED, EXCUSED) if grade.excused else Update(id, why_not=ALREADY_EXCUSED)
        if grade.status == "provisional":
            return Update(id, why_not=PROVISIONAL)
        if (now.attempt or 0) > self.memory.attempts.get(id, 0):
            return Update(id, why_not=NEWER)
        new = EXCUSED if grade.excused else scaled(grade, self.out_of)
        if now.cell not in (new, *self.memory.known.get(id, [""])):
            return Update(id, why_not=CHANGED)
        # The name says what the report holds, so Canvas itself can tell us whether it has this one.
        told = grade.for_student(self.config.tell).model_dump_json(include={"score", "criteria", "findings", "comment"})
        name = f"report-{digest(told, self.students[id].record.stamp.submission, str(now.attempt))[:8]}"
        return Update(id, now.cell, new, "" if grade.excused or now.has_attached(name) else name, now.attempt)


def in_teams(ids: Collection[str], groups: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    """Anyone in no group is a team of one."""
    team_of = {id: tuple(group) for group in groups for id in group}
    return list(dict.fromkeys(team_of.get(id, (id,)) for id in ids))
