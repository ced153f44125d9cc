"""`nngrade grade`: from a download to a results folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from nngrade.assignments.assignment import Assignment
from nngrade.basics.disk import zipped
from nngrade.basics.errors import UsageError
from nngrade.classroom.changes import moved, published_grades
from nngrade.classroom.class_scores import open_marks, score_class
from nngrade.classroom.extensions import with_accommodations
from nngrade.classroom.integrity import look_for_copies, outside_works
from nngrade.classroom.joining import doubt_old_times, join, teammates_revealed
from nngrade.classroom.running import run_changed
from nngrade.classroom.store import EXPECTED, ClassList, Store
from nngrade.classroom.views import exports, write_views
from nngrade.examiner import Examiner
from nngrade.lms.download import Download, read_download
from nngrade.lms.gradebooks import Wanted, assignment_names, read_roster, with_column
from nngrade.lms.roster import Roster
from nngrade.model.accommodations import read_accommodations
from nngrade.model.grade import Mark
from nngrade.reports.results import ClassResults

POLICY = {"rubric", "outputs", "criteria", "credit", "rule_cost"}


@dataclass(frozen=True)
class Graded:
    results: ClassResults
    ran: int
    moved: list[str]
    carried_over: list[str]
    """Students whose hand-in is from an earlier download."""
    marks_kept: list[str]
    """Students whose marks the saved marks.csv lacked."""


def grade_class(
    examiner: Examiner,
    submissions: Path | Download,
    out: Path,
    *,
    jobs: int,
    roster: Path | None = None,
    column: str | None = None,
    drop: Sequence[str] = (),
    earlier_terms: Sequence[Path] = (),
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Graded:
    assignment, config, store = examiner.assignment, examiner.assignment.config, Store(out)
    path = submissions if isinstance(submissions, Path) else None
    if path and path.resolve() == out.resolve():
        raise UsageError("--out must be a different folder from the submissions.")
    before = store.read_class()
    if before and not config.continues(before.config):
        raise UsageError(
            f'{out} holds the results of {before.config.kind}, "{before.config.title}"; choose another --out.'
        )
    old = before.model_copy(update={"config": config}) if before else ClassList(config=config)
    listed = _roster(roster, column, old.roster, assignment)
    known_ids = {person.id for person in listed.people} if listed else {s.id for s in old.submissions}
    download = read_download(submissions, known_ids, out.resolve()) if isinstance(submissions, Path) else submissions
    appeal = zipped(assignment.shape.appeal_files().items())
    accommodations = read_accommodations(assignment.folder, config)
    outside = outside_works(assignment, earlier_terms, path)

    store.create()
    with store.writing():
        if store.read_class() != before:
            raise UsageError(f"Another nngrade has just graded into {out}; try again.")
        store.sweep()
        records = store.read_records({submission.handin for submission in old.submissions})
        # Saved marks are for the hand-ins as they were. A bad one is also better found before the work than after.
        marks = open_marks(store, old, records)
        marked = marks.by_student()
        class_list, uploads, heirs = join(old, download, download.roster or listed, marks, drop)
        class_list = with_accommodations(class_list, accommodations)
        store.written.check(exports(class_list))
        if not before:
            store.write_class(old)
        handins = list(dict.fromkeys(submission.handin for submission in class_list.submissions))
        records |= store.read_records(handin for handin in handins if handin not in records)
        runs = run_changed(handins, uploads, records, examiner, store, jobs, progress)
        class_list = doubt_old_times(class_list, old, runs.changed).model_copy(update={"faults": runs.faults})
        store.write_class(class_list)
        store.written.write(EXPECTED, appeal)
        previous = published_grades(out)
        given = open_marks(store, class_list, runs.records)
        given.hand_over(heirs)
        given.share_points(teammates_revealed(old, class_list))
        for id, is_excused in download.excusals.items():
            given.set(id, {"excused": "yes" * is_excused}, download.lms)
        given.save()
        results = score_class(class_list, runs.records, given)
        look_for_copies(store, results, assignment, outside)
        results = write_views(store, class_list, results)
    new_rubric = before is not None and before.config.model_dump(include=POLICY) != config.model_dump(include=POLICY)
    return Graded(
        results,
        ran=len(runs.reasons),
        moved=list(moved(previous, results, runs.reasons, new_rubric)),
        carried_over=[s.name or s.id for s in class_list.submissions if s.handin not in uploads],
        marks_kept=[marks.names.get(id) or id for id in marks.kept if not marked.get(id, Mark()).conflicts],
    )


def _roster(path: Path | None, column: str | None, kept: Roster | None, assignment: Assignment) -> Roster | None:
    """The roster and its column are both remembered, and either may be given anew."""
    if not path:
        return with_column(kept, column) if kept and column else kept
    names = assignment_names(assignment.config.title, assignment.folder)
    return read_roster(path, Wanted(names, column or (kept.header[kept.column] if kept else None)))
