"""Adds a download to the class that is already there."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from nngrade.classroom.marks import Marks
from nngrade.classroom.store import ClassList
from nngrade.intake.handin import DAMAGE, fingerprint
from nngrade.lms.download import FOLDERS, Download
from nngrade.lms.matching import Match, match_roster, names_overlap, with_places
from nngrade.lms.roster import Roster
from nngrade.model.errors import UsageError
from nngrade.model.record import Stamp
from nngrade.model.submission import Submission, Upload
from nngrade.model.text import listing

TIMING = ("submitted_at", "late_by", "time_unknown", "late_by_unknown")


def join(
    before: ClassList, download: Download, roster: Roster | None, marks: Marks, drop: Collection[str]
) -> tuple[ClassList, dict[str, Sequence[Upload]]]:
    """Gives the class, and the files of each hand-in that the download brought."""
    if len({before.lms, download.lms} - {"", FOLDERS}) > 1:
        raise UsageError(f"This class is from {before.lms} and the download from {download.lms}; choose another --out.")
    stored = [s.model_copy(update={"lms": s.lms or before.lms}) for s in before.submissions]
    matches = {match.submission.id: match for match in _kept(stored, roster)}
    arrived = match_roster(download.submissions, roster)
    new_ids, marked, replaced = {s.id for s, _ in arrived}, set(marks.marked()), marks.replaced_versions()
    # Work sent in another way, such as by e-mail, goes under the id that the student's marks are under.
    known_as = {person.id: person.id for person in (roster.people if roster else ()) if person.id in marked}
    known_as |= {match.person.id: id for id, match in matches.items() if match.person}
    # Canvas may name another member of a group in each download.
    groups = {s.group_name: s.id for s, _ in matches.values() if s.group_name and not s.team and s.id not in new_ids}
    uploads: dict[str, Sequence[Upload]] = {}
    for submission, person in arrived:
        files = download.uploads[submission.handin]
        if person and submission.id not in matches and (id := known_as.pop(person.id, "")) and id not in new_ids:
            submission = submission.model_copy(update={"id": id, "roster_id": person.id})
        if earlier := matches.get(submission.id) or matches.get(groups.get(submission.group_name, "")):
            if _is_older(submission, earlier.submission, _is_among(files, replaced.get(submission.id, ()))):
                continue
            del matches[earlier.submission.id]
        matches[submission.id], uploads[submission.handin] = Match(submission, person), files

    if unknown := [id for id in drop if id not in matches]:
        raise UsageError(f"--drop takes an id from marks.csv, and no hand-in has the id {listing(unknown)}.")
    staying = [matches[id] for id in sorted(matches) if id not in drop]
    if not staying:
        raise UsageError("--drop would leave nobody in the class.")
    handins = {match.submission.handin for match in staying}
    update = {
        "lms": before.lms if before.lms and download.lms == FOLDERS else download.lms,
        "submissions": [match.submission for match in staying],
        "roster": roster and with_places(roster, staying),
        "unplaced": download.unplaced,
    }
    return before.model_copy(update=update), {handin: files for handin, files in uploads.items() if handin in handins}


def found_teams(class_list: ClassList, before: ClassList) -> dict[str, list[str]]:
    """The members of each Moodle team that was taken for a student until a worksheet came."""
    alone = {s.id for s in before.submissions if not s.team} - {s.team for s in before.submissions}
    members = defaultdict(list)
    for submission in class_list.submissions:
        if submission.team in alone:
            members[submission.team].append(submission.id)
    return dict(members)


def doubt_old_times(class_list: ClassList, before: ClassList, changed: Collection[str]) -> ClassList:
    """A worksheet that gives a changed hand-in the time of the last one was downloaded too early to date it."""
    earlier: Mapping[str, Submission] = {submission.id: submission for submission in before.submissions}

    def checked(new: Submission) -> Submission:
        old = earlier.get(new.id)
        is_repeated = old and new.lms == "Moodle" and new.submitted_at and old.submitted_at and _lead(new, old) <= 0
        if old and is_repeated and (old.time_unknown or new.handin in changed):
            return new.model_copy(update={"time_unknown": True})
        return new

    return class_list.model_copy(update={"submissions": list(map(checked, class_list.submissions))})


def _kept(stored: Sequence[Submission], roster: Roster | None) -> list[Match]:
    """A new roster may bring an extension. A new time in it belongs to an attempt that we do not have."""
    times = {s.id: {name: getattr(s, name) for name in TIMING} for s in stored if s.submitted_at and not s.time_unknown}
    return [
        Match(submission.model_copy(update=times.get(submission.id, {})), person)
        for submission, person in match_roster(stored, roster, as_downloaded=False)
    ]


def _is_older(new: Submission, old: Submission, was_replaced: bool) -> bool:
    """Whether the download is known to hold an earlier attempt than the one that we have."""
    if new.email and old.email and new.email != old.email and not names_overlap(new.name, old.name):
        raise UsageError(f"{old.name} and {new.name} both have the id {new.id}; grade a download that holds both.")
    if new.lms != old.lms:
        return was_replaced
    if new.lms == "Moodle":  # its times are the worksheet's, which may be older than the download
        return was_replaced and _lead(new, old) <= 0
    return _lead(new, old) < 0 or 0 < new.attachment < old.attachment


def _lead(new: Submission, old: Submission) -> float:
    """How many seconds later it was handed in; 0 if we cannot say."""
    return new.submitted_at.timestamp() - old.submitted_at.timestamp() if new.submitted_at and old.submitted_at else 0


def _is_among(files: Sequence[Upload], versions: Collection[str]) -> bool:
    with suppress(*DAMAGE):  # running it reports that
        return bool(versions) and Stamp(submission=fingerprint(files)).version in versions
    return False
