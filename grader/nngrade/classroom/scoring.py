"""Scores a stored class with its marks, and gathers what the instructor must know."""

from collections.abc import Mapping

from nngrade.classroom.marks import MarksFile
from nngrade.classroom.store import ClassList, Store
from nngrade.model.record import Finding, Outcome, Record, Stamp, Status
from nngrade.model.submission import Submission
from nngrade.model.text import count, listing
from nngrade.reports.results import ClassResults, Student
from nngrade.scoring.holds import advice, find_holds
from nngrade.scoring.score import score

NOTHING = Finding(
    criterion="results",
    title="Nothing handed in",
    message="No hand-in was found, so every criterion needs a mark.",
    attention=True,
)


def absentees(class_list: ClassList) -> list[Submission]:
    if not (roster := class_list.roster):
        return []
    ids = {submission.id for submission in class_list.submissions}
    return [
        Submission(id=p.id, name=p.name) for p in roster.people if roster.places.get(p.id) == p.row and p.id not in ids
    ]


def open_marks(store: Store, class_list: ClassList) -> MarksFile:
    return MarksFile(store.marks, class_list.config, [s.id for s in (*class_list.submissions, *absentees(class_list))])


def update_marks(store: Store, class_list: ClassList, records: Mapping[str, Record]) -> MarksFile:
    """Checks marks.csv, and gives it a row for everyone."""
    with store.locked("marks"):
        marks = open_marks(store, class_list)
        marks.marks()
        for submission in (*class_list.submissions, *absentees(class_list)):
            record = records.get(submission.handin)
            marks.follow(submission.id, submission.name, record.stamp.version if record else "")
        marks.save()
    return marks


def score_class(class_list: ClassList, records: Mapping[str, Record], file: MarksFile) -> ClassResults:
    config, marks = class_list.config, file.marks()
    holds = find_holds(records.values(), config)
    absent = absentees(class_list)
    # Nobody gets a zero for being absent from a download: they may be in a group, or have sent it by hand.
    marked = [s for s in absent if s.id in marks and (marks[s.id].points or marks[s.id].excused)]
    nothing = Record(stamp=Stamp(), outcomes=(Outcome.of("The program runs", NOTHING, Status.PENDING),))
    pairs = [*((s, records[s.handin]) for s in class_list.submissions), *((s, nothing) for s in marked)]
    students = [Student(s, record, score(s, record, config, marks.get(s.id), holds)) for s, record in pairs]

    warnings = advice(holds)
    if strangers := sorted(marks.keys() - {s.id for s in (*class_list.submissions, *absent)}):
        warnings.append(
            f"marks.csv has marks for ids that are not in this class, and keeps them: {listing(strangers)}."
        )
    if columns := file.unknown_columns():
        warnings.append(
            f"These columns of marks.csv are not in the rubric, so they count for nothing: {listing(columns)}."
        )
    if class_list.unplaced:
        warnings.append(f"No student could be found for {listing(class_list.unplaced, 20)}.")
    untimed = [s for s in class_list.submissions if not s.submitted_at]
    if "on_time" in config.rubric and config.deadline.due and untimed and class_list.lms != "Canvas":
        warnings.append(f"{count(len(untimed), 'hand-in')} came without a time, and counted as on time.")
    return ClassResults(
        config=config,
        students=students,
        absent=[s for s in absent if s not in marked],
        faults=class_list.faults,
        warnings=warnings,
    )
