"""Makes of a Canvas assignment the same `Download` that a zip gives, with its roster, times and excusals."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from fractions import Fraction
from functools import partial
from pathlib import Path

from nngrade.basics.disk import write_whole
from nngrade.basics.errors import UsageError
from nngrade.basics.text import printable
from nngrade.canvas.api import AT_ONCE, Canvas
from nngrade.canvas.connection import Refused
from nngrade.canvas.memory import LOCK, Memory, read_memory
from nngrade.canvas.replies import Attachment, CanvasAttempt, CanvasSubmission, User
from nngrade.classroom.store import Store
from nngrade.intake.handin import MOST_BYTES, NOT_FETCHED
from nngrade.intake.uploads import clean_path
from nngrade.lms.download import Download, assemble
from nngrade.lms.gradebooks import TEST_STUDENT
from nngrade.lms.names import Part
from nngrade.lms.roster import Person, Roster
from nngrade.model.grade import points
from nngrade.model.submission import Submission, Upload

Progress = Callable[[int, int], None]


@contextmanager
def fetched(canvas: Canvas, store: Store, progress: Progress) -> Iterator[Download]:
    """What Canvas held is remembered only once the class has been graded."""
    _ = canvas.assignment
    store.create()
    with store.locked(LOCK):
        memory = read_memory(store) or Memory(address=str(canvas.address))
        if memory.address != str(canvas.address):
            raise UsageError(f"{store.folder} holds the results of {memory.address}; choose another --out.")
        found = [s for s in canvas.submissions("user", "group", "submission_history") if _name(s) != TEST_STUDENT]
        if not any(submission.submitted_at for submission in found):
            raise UsageError(f'Nobody has handed in "{canvas.assignment.name}" yet.')
        files = Files(canvas, store.private / "downloads")
        download = assemble("Canvas", [part for submission in found for part in _parts(submission, files)], [])
        excused = {submission.id for submission in found if submission.excused}
        yield replace(
            download,
            submissions=[s if s.team else s.model_copy(update={"group_name": ""}) for s in download.submissions],
            uploads=files.fetch(download.uploads, progress),
            roster=_roster(canvas, found),
            address=memory.address,
            excusals={id: id in excused for id in sorted(excused ^ memory.excused)},
        )
        _remember(memory, found, excused)
        memory.save(store)


def _remember(memory: Memory, found: Sequence[CanvasSubmission], excused: set[str]) -> None:
    """A grade that was there before we saw any of the student's work, such as a 0 for missing it, may be replaced."""
    for submission in found:
        is_first_work = submission.attempt and not memory.attempts.get(submission.id)
        if submission.id not in memory.known or is_first_work or submission.id in memory.excused - excused:
            memory.known[submission.id] = [submission.cell]
        memory.attempts[submission.id] = submission.attempt or 0
    memory.excused = excused


class Files:
    """Each attachment is downloaded once. Canvas never changes one."""

    def __init__(self, canvas: Canvas, folder: Path) -> None:
        self._canvas, self._folder = canvas, folder

    def upload(self, attachment: Attachment) -> Upload:
        name = clean_path(attachment.display_name or attachment.filename or "").rpartition("/")[2] or "file"
        return Upload(name, attachment.size or 0, partial(self._read, attachment))

    def fetch(self, uploads: dict[str, list[Upload]], progress: Progress) -> dict[str, list[Upload]]:
        self._folder.mkdir(exist_ok=True)
        done, threads = {}, ThreadPoolExecutor(AT_ONCE)
        try:
            for handin, files in zip(uploads, threads.map(self._fetched, uploads.values()), strict=True):
                done[handin] = files
                progress(len(done), len(uploads))
        finally:
            threads.shutdown(cancel_futures=True)
        return done

    def _fetched(self, uploads: list[Upload]) -> list[Upload]:
        """One that is too large is refused later by its size alone. A file that Canvas withholds waits for staff."""
        if sum(upload.size for upload in uploads) > MOST_BYTES:
            return uploads
        try:
            return [replace(upload, size=len(upload.read())) for upload in uploads]
        except Refused:
            return [Upload.of(NOT_FETCHED, b"?")]

    def _read(self, attachment: Attachment) -> bytes:
        if not (path := self._folder / str(attachment.id)).exists():
            write_whole(path, self._canvas.download(attachment))
        return path.read_bytes()


def _parts(submission: CanvasSubmission, files: Files) -> Iterator[Part]:
    """One for each attempt."""
    for attempt in {each.attempt: each for each in [*(submission.submission_history or ()), submission]}.values():
        if attempt.submitted_at:
            attachments = _attachments(attempt)
            other = "link.html" if attempt.submission_type == "online_url" else "text.html"
            described = Submission(
                id=submission.id,
                name=_name(submission),
                group_name=printable(submission.group.name or "") if submission.group else "",
                attachment=max((attachment.id for attachment in attachments), default=0),
                submitted_at=attempt.submitted_at,
                due=_due(submission),
                flagged_late=bool(submission.late),
            )
            yield Part(described, [*map(files.upload, attachments)] or [Upload.of(other, b"?")])


def _attachments(attempt: CanvasAttempt) -> list[Attachment]:
    """In the order of a zip, so that the hand-in is the same by either route. A link's snapshot is none."""
    return sorted(attempt.attachments or (), key=lambda a: str(a.id)) if attempt.submission_type != "online_url" else []


def _due(submission: CanvasSubmission) -> datetime | None:
    """Their own, moved so as to agree with any lateness that a teacher has set or lifted in Canvas."""
    due, sent = submission.cached_due_date, submission.submitted_at
    if sent and submission.late_policy_status == "late":
        return sent - timedelta(seconds=max(1, submission.seconds_late or 0))
    if sent and (submission.late_policy_status in ("none", "extended") or (due and submission.late is False)):
        return max(due or sent, sent)
    return due


def _name(submission: CanvasSubmission) -> str:
    user = submission.user
    return printable(user.sortable_name or user.name) if user else ""


def _roster(canvas: Canvas, found: Sequence[CanvasSubmission]) -> Roster:
    """In the form of a gradebook export."""
    assignment, sections = canvas.assignment, dict[int, list[str]]()
    for section in canvas.sections():
        for student in section.students or ():
            sections.setdefault(student.id, []).append(printable(section.name))
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", f"{assignment.name} ({assignment.id})"]
    rows, people = [["Points Possible", "", "", "", "", points(assignment.points_possible or 0)]], []
    for submission in found:
        user = submission.user or User(id=submission.user_id)
        ids = [user.sis_user_id or "", user.login_id or ""]
        people.append(Person(id=submission.id, name=_name(submission), row=len(rows), other_ids=(*filter(None, ids),)))
        rows.append([_name(submission), submission.id, *ids, " and ".join(sections.get(user.id, ())), submission.cell])
    out_of = Fraction(str(assignment.points_possible)) if assignment.points_possible else None
    return Roster(lms="Canvas", header=header, rows=rows, people=people, column=len(header) - 1, out_of=out_of)
