"""`nngrade grade`: from a download to a results folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nngrade.assignments.assignment import Assignment
from nngrade.classroom.changes import moved, published_grades
from nngrade.classroom.integrity import look_for_copies, outside_works
from nngrade.classroom.publishing import publish
from nngrade.classroom.running import run_changed
from nngrade.classroom.scoring import score_class, update_marks
from nngrade.classroom.store import ClassList, Store
from nngrade.languages.workshop import Workshop
from nngrade.lms.download import read_download
from nngrade.lms.roster import enrol, read_roster
from nngrade.model.disk import write_whole, zipped
from nngrade.model.errors import UsageError
from nngrade.reports.results import ClassResults


@dataclass(frozen=True)
class Graded:
    results: ClassResults
    ran: int
    moved: list[str]


def grade_class(
    assignment: Assignment[Any],
    submissions: Path,
    out: Path,
    workshop: Workshop,
    *,
    jobs: int,
    roster: Path | None = None,
    column: str | None = None,
    earlier_terms: Sequence[Path] = (),
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Graded:
    config, store = assignment.config, Store(out)
    if submissions.resolve() == out.resolve():
        raise UsageError("--out must be a different folder from the submissions.")
    before = store.read_class()
    if before and not config.continues(before.config):
        raise UsageError(
            f'{out} holds the results of {before.config.kind}, "{before.config.title}"; choose another --out.'
        )
    kept = before.roster if before else None
    column = column or (kept.header[kept.column] if kept else None)
    listed = read_roster(roster, config.title, column) if roster else kept
    download = read_download(submissions, {person.id for person in listed.people} if listed else (), out.resolve())
    enrolled, listed = enrol(download.submissions, download.lms, listed) if listed else (download.submissions, None)
    class_list = ClassList(
        config=config, lms=download.lms, submissions=enrolled, roster=listed, unplaced=download.unplaced
    )
    uploads = download.uploads
    appeal = zipped(assignment.appeal_files().items())
    outside = outside_works(assignment, earlier_terms, submissions)

    store.create()
    with store.locked():
        store.sweep()
        records = {handin: record for handin in uploads if (record := store.read_record(handin))}
        update_marks(store, class_list, records)  # a bad mark is better found before the work than after
        if not before:
            store.write_class(ClassList(config=config))
        runs = run_changed(uploads, records, assignment, workshop, store, jobs, progress)
        class_list = class_list.model_copy(update={"faults": runs.faults})
        store.write_class(class_list)
        write_whole(out / "staff" / "expected.data.zip", appeal)
        previous = published_grades(out)
        results = score_class(class_list, runs.records, update_marks(store, class_list, runs.records))
        look_for_copies(store, results, assignment, outside)
        results = publish(store, class_list, results)
    new_rubric = before is not None and (before.config.rubric, before.config.outputs) != (config.rubric, config.outputs)
    return Graded(results, len(runs.reasons), list(moved(previous, results, runs.reasons, new_rubric)))
