"""A scored class, and the summaries that its views share."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nngrade.basics.disk import file_name
from nngrade.model.config import Config
from nngrade.model.grade import Grade, Mark
from nngrade.model.record import Finding, Record, Status
from nngrade.model.submission import Submission
from nngrade.scoring.holds import Hold

BINS = 10


class Student(NamedTuple):
    submission: Submission
    record: Record
    grade: Grade

    @property
    def page(self) -> str:
        return f"students/{file_name(self.grade.id)}.html"

    @property
    def staff_page(self) -> str:
        return f"staff/{file_name(self.grade.id)}.html"

    @property
    def has_handed_in(self) -> bool:
        return bool(self.record.stamp.submission)

    @property
    def is_late(self) -> bool:
        """Whether or not it costs points."""
        return bool(self.grade.days_late or self.submission.flagged_late)

    @property
    def lost_points_for_lateness(self) -> bool:
        grade = self.grade
        checking = [c for c in grade.criteria if any(outcome.criterion == "on_time" for outcome in c.outcomes)]
        return bool(grade.days_late and (grade.late_penalty or any(c.score != c.max_score for c in checking)))

    @property
    def first_finding(self) -> Finding | None:
        return next((finding for finding in self.grade.findings if finding.kind != "note"), None)

    @property
    def about_results(self) -> set[str]:
        """The titles of the findings on its results, whichever criterion they count for."""
        failures = (
            finding
            for o in self.record.outcomes
            if o.criterion == "results" and o.status is Status.FAILED
            for finding in o.findings
        )
        diagnosed = (finding for finding in self.grade.findings if finding.kind in ("cause", "line"))
        return {finding.title for finding in (*failures, *self.record.diagnosis, *diagnosed)}


Groups = list[tuple[str, list[Student]]]


@dataclass(frozen=True)
class ClassResults:
    config: Config
    students: Sequence[Student]
    absent: Sequence[Submission]
    faults: Mapping[str, str]
    warnings: Sequence[str]
    marks: Mapping[str, Mark]
    holds: Collection[Hold]
    notes: Sequence[str] = ()
    similar_groups: int = 0
    in_use: Sequence[str] = ()
    """Files that could not be brought up to date."""

    def our_faults(self) -> Groups:
        groups = defaultdict(list)
        for student in self.students:
            if student.record.faulted:
                groups[student.record.outcomes[0].findings[0].message].append(student)
            elif fault := self.faults.get(student.submission.handin):
                groups[f"{fault} The earlier result stands."].append(student)
        return _largest_first(groups)

    def needing_attention(self) -> Groups:
        """A finding stops asking once its criterion has been marked, or a fix has been found for it."""
        groups = defaultdict(list)
        for student in self.students:
            fixed = student.about_results if student.record.fixes else set()
            unsettled = (f for f in student.grade.findings if f.attention and not student.grade.is_marked(f))
            asking = [
                f.title for f in unsettled if f.kind == "note" or student.grade.is_waiting or f.title not in fixed
            ]
            if asking and not student.record.faulted and not student.grade.excused:
                groups[asking[0]].append(student)
            if student.grade.mark_is_stale:
                groups["Marked before the hand-in changed"].append(student)
        return _largest_first(groups)

    @property
    def graded(self) -> list[Grade]:
        """Those whose score means something."""
        return [student.grade for student in self.students if not (student.grade.excused or student.grade.is_waiting)]

    def distribution(self) -> list[int]:
        """How many students are in each tenth of the points."""
        counts = [0] * BINS
        for grade in self.graded:
            counts[min(BINS - 1, int(BINS * grade.score / grade.max_score))] += 1
        return counts

    @property
    def provisional(self) -> int:
        return sum(student.grade.status == "provisional" for student in self.students)

    @property
    def unmarked(self) -> dict[str, int]:
        """For each criterion that a person marks, by title: how many students still need it."""
        criteria = (c for student in self.students if not student.grade.excused for c in student.grade.criteria)
        return Counter(c.title for c in criteria if c.by_hand and c.score is None)

    @property
    def late(self) -> int:
        return sum(student.lost_points_for_lateness for student in self.students)


def _largest_first(groups: Mapping[str, list[Student]]) -> Groups:
    return sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))
