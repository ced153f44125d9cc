"""Scores a stored class with its marks, and gathers what the instructor must know."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from nngrade.basics.text import count, listing, shorten
from nngrade.classroom.history import NO_HAND_IN
from nngrade.classroom.marks import Marks, Outdated
from nngrade.classroom.store import MARKS, ClassList, Store
from nngrade.model.grade import Mark
from nngrade.model.record import Finding, Outcome, Record, Stamp, Status
from nngrade.model.submission import Submission
from nngrade.reports.results import ClassResults, Student
from nngrade.scoring.holds import advice, find_holds
from nngrade.scoring.lateness import NOT_KNOWN
from nngrade.scoring.score import score

RETRIES = 5
NOTHING = Finding(
    criterion="results",
    title="Nothing handed in",
    message="We found no work from you, so your instructor must give every mark.",
    attention=True,
)
NO_RECORD = Record(stamp=Stamp(), outcomes=(Outcome.of("The program runs", NOTHING, Status.PENDING),))


def absentees(class_list: ClassList) -> list[Submission]:
    if not (roster := class_list.roster):
        return []
    ids = {submission.id for submission in class_list.submissions}
    return [
        Submission(id=p.id, name=p.name) for p in roster.people if roster.places.get(p.id) == p.row and p.id not in ids
    ]


def open_marks(store: Store, class_list: ClassList, records: Mapping[str, Record]) -> Marks:
    """Takes in what was saved in marks.csv, and brings that file up to date."""
    names = {s.id: s.name for s in class_list.submissions}
    handins = {s.id: records[s.handin].stamp.version for s in class_list.submissions if s.handin in records}
    for absent in absentees(class_list):
        names[absent.id], handins[absent.id] = absent.name, NO_HAND_IN

    def merged() -> Marks:
        marks = Marks(store, class_list.config, names, handins)
        marks.save()
        return marks

    for _ in range(RETRIES):
        with suppress(Outdated):
            return merged()
    return merged()


def score_class(class_list: ClassList, records: Mapping[str, Record], given: Marks) -> ClassResults:
    config, marks = class_list.config, given.by_student()
    holds = find_holds(records.values(), config)
    absent = absentees(class_list)
    # Nobody gets a zero for being absent from a download: they may be in a group, or have sent it by hand.
    marked = [s for s in absent if s.id in marks and (marks[s.id].points or marks[s.id].excused)]
    pairs = [*((s, records[s.handin]) for s in class_list.submissions), *((s, NO_RECORD) for s in marked)]
    students = [Student(s, record, score(s, record, config, marks.get(s.id), holds)) for s, record in pairs]

    unmarked = [s for s in absent if s not in marked]
    in_groups = any(s.group_name and not s.team for s in class_list.submissions)
    warnings = [*advice(holds, config), *_about_marks(given, marks, class_list), *_about_the_download(class_list)]
    if any(finding.title == NOT_KNOWN for s in students if not s.grade.excused for finding in s.grade.findings):
        warnings.append("Where lateness is not known, give a newer worksheet, or fill in `days_late` in the marks.")
    if in_groups and unmarked:
        warnings.append(
            "Canvas names one member of each group, and copies that grade to the others when you import it. "
            f"Check in Canvas that these students get one: {listing((s.name for s in unmarked), 20)}."
        )
    return ClassResults(
        config=config,
        students=students,
        absent=[] if in_groups else unmarked,
        faults=class_list.faults,
        warnings=warnings,
        marks=marks,
        holds=holds,
        in_use=[MARKS] * given.is_in_use,
    )


def _about_marks(given: Marks, marks: Mapping[str, Mark], class_list: ClassList) -> Iterator[str]:
    ids = {s.id for s in (*class_list.submissions, *absentees(class_list))}
    for id, mark in marks.items():
        for column, values in mark.conflicts.items():
            yield (
                f"Conflict: {given.names.get(id) or id} was given two values for {column}: {shorten(values)}. "
                "Give the right one in `nngrade review`, or in marks.csv after opening it again."
            )
    if any(mark.stale & mark.held and not mark.excused for id, mark in marks.items() if id in ids):
        yield (
            "A mark that replaced the grader's stops counting when the hand-in changes. In marks.csv, empty the mark "
            "to use the grader's, or empty `version` to keep it."
        )
    if strangers := sorted(marks.keys() - ids):
        yield f"marks.csv has marks for ids that are not in this class, and keeps them: {listing(strangers)}."
    if columns := given.own_columns():
        yield f"These columns of marks.csv are not in the rubric, so they count for nothing: {listing(columns)}."


def _about_the_download(class_list: ClassList) -> Iterator[str]:
    config = class_list.config
    if class_list.unplaced:
        yield f"No student could be found for {listing(class_list.unplaced, 20)}."
    untimed = [s for s in class_list.submissions if not (s.submitted_at or s.time_unknown)]
    if strangers := class_list.unknown_accommodations:
        yield f"The accommodations file gives days to {listing(strangers, 20)}, whom we cannot find in this class."
    if config.counts_lateness and config.deadline.due and untimed and class_list.lms != "Canvas":
        yield f"{count(len(untimed), 'hand-in')} came without a time, and counted as on time."
