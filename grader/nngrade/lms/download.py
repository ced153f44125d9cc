"""Reads a class's submissions, as downloaded and without being told from where."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path

from nngrade.basics.errors import UsageError
from nngrade.lms import names
from nngrade.lms.entries import Entry, may_hold_code, read_entries
from nngrade.lms.gradescope_export import METADATA, read_export
from nngrade.lms.names import RETURNABLE, Part
from nngrade.lms.roster import Roster
from nngrade.model.submission import Submission, Upload

FOLDERS = "folders"


@dataclass(frozen=True)
class Download:
    lms: str
    submissions: list[Submission]
    uploads: dict[str, list[Upload]]
    """By `Submission.handin`."""
    unplaced: list[str]
    roster: Roster | None = None
    address: str = ""
    """Set if it came straight from Canvas."""
    excusals: dict[str, bool] = field(default_factory=dict)
    """By student: those that were given or lifted there since last time."""


def read_download(path: Path, known_ids: Collection[str] = (), ignore: Path | None = None) -> Download:
    entries = [entry for entry in read_entries(path, ignore) if not entry.is_results]
    lms, placed = _recognise(entries, known_ids)
    if lms == FOLDERS and len(entries) == 1:
        entries, lms, placed = _unwrapped(path, entries[0], known_ids) or (entries, lms, placed)
    parts = [part for found in placed.values() for part in found]
    if not parts:
        raise UsageError(
            f"{path} holds no submissions: expected a folder, an archive or a source file for each student."
        )
    unplaced = [e.name for e in entries if e.name not in placed and (lms, e.name) != ("Brightspace", "index.html")]
    return assemble(lms, names.name_blackboard_users(parts) if lms == "Blackboard" else parts, unplaced)


def assemble(lms: str, parts: Iterable[Part], unplaced: list[str]) -> Download:
    by_student = defaultdict(list)
    for part in parts:
        by_student[part.submission.id].append(part)
    attempts = [_attempt(by_student[id]) for id in sorted(by_student)]
    # The members of a Canvas group who are graded one by one all have the same attachments.
    holders = Counter(attempt.submission.attachment for attempt in attempts)
    teams = {number: {"team": f"team-{number}"} for number, members in holders.items() if number and members > 1}
    submissions = [s.model_copy(update={"lms": lms, **teams.get(s.attachment, {})}) for s, _ in attempts]
    uploads = {submission.handin: attempt.uploads for submission, attempt in zip(submissions, attempts, strict=True)}
    return Download(lms, submissions, uploads, unplaced)


def _recognise(entries: list[Entry], known_ids: Collection[str]) -> tuple[str, dict[str, list[Part]]]:
    if any(entry.name == METADATA for entry in entries):
        return "Gradescope", read_export(entries)
    readers: dict[str, Callable[[Entry], Part | None]] = {
        "Moodle": names.moodle,
        "Blackboard": names.blackboard,
        "Brightspace": names.brightspace,
        "Canvas": partial(names.canvas, known_ids=known_ids),
    }
    work = [entry for entry in entries if entry.is_folder or (entry.uploads and may_hold_code(entry.name))]
    for lms, read in readers.items():
        placed = {
            entry.name: [part] for entry in entries if (entry.uploads or entry.is_folder) and (part := read(entry))
        }
        if placed and 2 * len(placed) >= len(work):
            return lms, placed
    ids = {names.plain(entry).submission.id for entry in work}
    return FOLDERS, {entry.name: [part] for entry in entries if (part := names.plain(entry)).submission.id in ids}


def _unwrapped(
    path: Path, only: Entry, known_ids: Collection[str]
) -> tuple[list[Entry], str, dict[str, list[Part]]] | None:
    """The class may lie one level down: in an export's own folder, or in the zip itself."""
    try:
        inner = only.opened() if only.is_folder else read_entries(path / only.name) if only.uploads else []
    except UsageError:
        return None
    inner = [entry for entry in inner if not entry.is_results]
    lms, placed = _recognise(inner, known_ids)
    zipped_class = path.is_file() and len(placed) > 1
    return (inner, lms, placed) if lms != FOLDERS or zipped_class else None


def _attempt(parts: list[Part]) -> Part:
    """The latest attempt. If that adds only a document, it joins the last one that had code."""

    def time(part: Part) -> float:
        return (part.submission.submitted_at or datetime(2000, 1, 1)).timestamp()

    name = max((part.submission.name for part in parts), key=len)
    parts = [part for part in parts if part.uploads] or parts  # an attempt with no file changes nothing
    with_code = [part for part in parts if any(may_hold_code(upload.path) for upload in part.uploads)]
    chosen = sorted((part for part in parts if time(part) >= max(map(time, with_code), default=0)), key=time)
    uploads: dict[str, Upload] = {}
    for upload in (upload for part in chosen for upload in part.uploads):
        if with_code and upload.path == "text.html":  # a note beside the files
            continue
        while upload.path in uploads:
            upload = replace(upload, path=f"more/{upload.path}")
        uploads[upload.path] = upload
    routes = [part.submission.return_as for part in chosen if part.submission.return_as]
    update = {
        "name": name,
        "attachment": max(part.submission.attachment for part in parts),
        "flagged_late": any(part.submission.flagged_late for part in chosen),
        "return_as": min(routes, key=lambda route: [not route.lower().endswith(k) for k in RETURNABLE], default=None),
    }
    return Part(chosen[-1].submission.model_copy(update=update), list(uploads.values()))
