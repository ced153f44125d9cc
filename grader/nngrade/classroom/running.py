"""Runs the hand-ins that changed, in parallel, and stores each record as soon as it is made."""

from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass, field

from nngrade.basics.errors import GraderFault
from nngrade.classroom.store import Store
from nngrade.examiner import Examined, Examiner, our_fault
from nngrade.intake.handin import fingerprint
from nngrade.model.record import UNSETTLED, Record, Stamp
from nngrade.model.submission import Upload
from nngrade.reports.highlight import highlight
from nngrade.similarity.work import Work

NO_COPY = "It could not be checked again, as there is no copy of its files; grade a download that holds it."
CHANGES = {
    "submission": "the hand-in changed",
    "key": "the answer key changed",
    "limits": "the limits changed",
    "toolchain": "the JDK or Python changed",
    "grader": "nngrade changed",
}


@dataclass
class ClassRun:
    records: dict[str, Record] = field(default_factory=dict)
    reasons: dict[str, str] = field(default_factory=dict)
    """Why each hand-in that ran had to."""
    faults: dict[str, str] = field(default_factory=dict)
    """Why a hand-in's earlier record was kept."""
    changed: set[str] = field(default_factory=set)
    """The hand-ins whose files are not those of the last run."""


def run_changed(
    handins: Collection[str],
    uploads: Mapping[str, Sequence[Upload]],
    earlier: Mapping[str, Record],
    examiner: Examiner,
    store: Store,
    jobs: int,
    progress: Callable[[int, int], None],
) -> ClassRun:
    """A hand-in that has no uploads came with an earlier download, and is run from our copy of it."""
    runs = ClassRun({handin: earlier[handin] for handin in handins if handin in earlier})
    reasons = ((handin, _why_run(earlier.get(handin), uploads.get(handin), examiner)) for handin in handins)
    runs.reasons = {handin: reason for handin, reason in reasons if reason}

    def run(handin: str) -> None:
        old = earlier.get(handin)
        if (files := uploads.get(handin)) is not None:
            examined = examiner.examine(files)
            if old and old.sources and _has_no_code(examined.record) and (copy := store.handed_in(handin)):
                # An attempt that adds only a document joins the last one that had code.
                examined = examiner.examine(_as_uploads(copy | examined.handed_in), examined.record.stamp.submission)
        elif copy := store.handed_in(handin):
            examined = examiner.examine(_as_uploads(copy), old.stamp.submission if old else None)
        elif old and not old.sources:  # there was nothing to copy
            return
        else:
            examined = Examined(our_fault(GraderFault(NO_COPY), old.stamp if old else Stamp()), {}, {})
        new = examined.record
        if new.faulted and old and not old.faulted and old.stamp.submission == new.stamp.submission:
            runs.faults[handin] = new.outcomes[0].findings[0].message
        else:
            store.write_record(handin, examined)
            runs.records[handin] = new
            if old and old.stamp.submission != new.stamp.submission:
                runs.changed.add(handin)
            _prepare_views(new)

    threads = ThreadPoolExecutor(jobs)
    try:
        for done, future in enumerate(as_completed([threads.submit(run, handin) for handin in runs.reasons]), 1):
            future.result()
            progress(done, len(runs.reasons))
    finally:
        threads.shutdown(cancel_futures=True)
    return runs


def _has_no_code(record: Record) -> bool:
    return not record.sources and not any(outcome.status in UNSETTLED for outcome in record.outcomes)


def _as_uploads(files: Mapping[str, bytes]) -> list[Upload]:
    return [Upload.of(path, data) for path, data in files.items()]


def _prepare_views(record: Record) -> None:
    """Both results are remembered. Made now, they use the syntax trees that grading has just built."""
    from nngrade.similarity.fragments import distinct_fragments

    distinct_fragments(Work("", record.sources))
    for path, text in record.sources.items():
        highlight(path, text)


def _why_run(record: Record | None, uploads: Sequence[Upload] | None, examiner: Examiner) -> str | None:
    if record is None:
        return "it is new"
    with suppress(Exception):  # running it reports the fault
        if not record.faulted:
            now = examiner.stamp(record.stamp.submission if uploads is None else fingerprint(uploads), record.language)
            return next(
                (why for part, why in CHANGES.items() if getattr(now, part) != getattr(record.stamp, part)), None
            )
    return "the grader could not finish it before"
