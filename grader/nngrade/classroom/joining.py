"""Adds a download to the class that is already there."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from nngrade.basics.errors import UsageError
from nngrade.basics.text import listing
from nngrade.classroom.marks import Marks
from nngrade.classroom.store import ClassList
from nngrade.intake.handin import DAMAGE, fingerprint
from nngrade.lms.download import FOLDERS, Download
from nngrade.lms.matching import Match, match_roster, names_overlap, with_places
from nngrade.lms.roster import Roster
from nngrade.model.record import Stamp
from nngrade.model.submission import Submission, Upload

LATENESS = ("submitted_at", "due", "flagged_late", "late_by", "time_unknown", "late_by_unknown")
TIMING = ("submitted_at", "late_by", "time_unknown", "late_by_unknown")


class Joined(NamedTuple):
    class_list: ClassList
    uploads: dict[str, Sequence[Upload]]
    """The files of each hand-in that the download brought."""
    heirs: dict[str, list[str]]
    """For each id whose work is now under others, those ids. Its marks must follow."""


def join(before: ClassList, download: Download, roster: Roster | None, marks: Marks, drop: Collection[str]) -> Joined:
    if len({before.lms, download.lms} - {"", FOLDERS}) > 1:
        raise UsageError(f"This class is from {before.lms} and the download from {download.lms}; choose another --out.")
    stored = [s.model_copy(update={"lms": s.lms or before.lms}) for s in before.submissions]
    matches = {match.submission.id: match for match in _kept(stored, roster)}
    arrived = _under_known_ids(match_roster(download.submissions, roster), matches, marks.marked())
    heirs, replaced = _found_teams(stored, matches.values()), marks.replaced_versions()
    new_ids = {submission.id for (submission, _), _ in arrived}
    # Canvas may name another member of a group each time, or reveal whose an anonymous hand-in was.
    unnamed = {sign: s.id for s, _ in matches.values() if s.id not in new_ids for sign in _signs(s)}
    uploads: dict[str, Sequence[Upload]] = {}
    for (submission, person), source in arrived:
        files = download.uploads[source]
        ids = [submission.id, *(unnamed.get(sign, "") for sign in _signs(submission, is_new=True))]
        if earlier := next((matches[id].submission for id in ids if id in matches), None):
            if _is_older(submission, earlier, _is_among(files, replaced.get(submission.id, ()))):
                continue
            if submission.lms == FOLDERS and not submission.submitted_at:  # sent after the last, so no less late
                submission = submission.model_copy(update={name: getattr(earlier, name) for name in LATENESS})
            if _is_the_same_but_undated(submission, earlier):
                submission = earlier.model_copy(update={"return_as": submission.return_as})
            if earlier.id != submission.id and not marks.mark(earlier.id).excused:
                heirs[earlier.id] = [submission.id]
            del matches[earlier.id]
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
        "address": before.address if download.lms == FOLDERS else download.address,
    }
    wanted = {handin: files for handin, files in uploads.items() if handin in handins}
    return Joined(before.model_copy(update=update), wanted, heirs)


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


def _under_known_ids(
    arrived: Sequence[Match], kept: Mapping[str, Match], marked: Collection[str]
) -> list[tuple[Match, str]]:
    """Work sent in another way, such as by e-mail, goes under the id that the student's marks are under.

    Each comes with the name of its files in the download.
    """
    known_as = {id: id for id in marked if id not in kept}
    known_as |= {match.person.id: id for id, match in kept.items() if match.person}
    taken, renamed = {submission.id for submission, _ in arrived}, []
    for submission, person in arrived:
        source = submission.handin
        if person and submission.id not in kept and (id := known_as.pop(person.id, "")) and id not in taken:
            submission = submission.model_copy(update={"id": id, "roster_id": person.id})
        renamed.append((Match(submission, person), source))
    return renamed


def _found_teams(stored: Sequence[Submission], kept: Iterable[Match]) -> dict[str, list[str]]:
    """The members of each Moodle team that was taken for a student until a worksheet came."""
    alone = {s.id for s in stored if not s.team} - {s.team for s in stored}
    members = defaultdict(list)
    for submission, _ in kept:
        if submission.team in alone:
            members[submission.team].append(submission.id)
    return dict(members)


def _signs(submission: Submission, *, is_new: bool = False) -> list[str]:
    """What else a Canvas hand-in is known by: its group, or its attachment if it has no name."""
    by_group = [f"group {submission.group_name}"] if submission.group_name and not submission.team else []
    is_by_attachment = submission.attachment and (is_new or not submission.name)
    return [*by_group, f"attachment {submission.attachment}"] if is_by_attachment else by_group


def _is_older(new: Submission, old: Submission, was_replaced: bool) -> bool:
    """Whether the download is known to hold an earlier attempt than the one that we have."""
    if new.email and old.email and new.email != old.email and not names_overlap(new.name, old.name):
        raise UsageError(f"{old.name} and {new.name} both have the id {new.id}; grade a download that holds both.")
    if new.lms != old.lms:
        return was_replaced
    if new.lms == "Moodle":  # its times are the worksheet's, which may be older than the download
        return was_replaced and _lead(new, old) <= 0
    return lead < 0 if (lead := _lead(new, old)) else 0 < new.attachment < old.attachment


def _is_the_same_but_undated(new: Submission, old: Submission) -> bool:
    """Canvas's zip knows less of an attempt than its API told us."""
    return bool(new.attachment and old.submitted_at and not new.submitted_at) and new.attachment == old.attachment


def teammates_revealed(before: ClassList, after: ClassList) -> dict[str, list[str]]:
    """Canvas's zip names one member of each group. Gives, for each such member, the others that are now known."""
    known = {s.id for s in before.submissions}
    members: dict[int, list[str]] = defaultdict(list)
    for submission in after.submissions:
        members[submission.attachment] += [submission.id] * bool(submission.team and submission.id not in known)
    return {s.id: members[s.attachment] for s in before.submissions if s.attachment and not s.team}


def _lead(new: Submission, old: Submission) -> float:
    """How many seconds later it was handed in; 0 if we cannot say."""
    return new.submitted_at.timestamp() - old.submitted_at.timestamp() if new.submitted_at and old.submitted_at else 0


def _is_among(files: Sequence[Upload], versions: Collection[str]) -> bool:
    with suppress(*DAMAGE):  # running it reports that
        return bool(versions) and Stamp(submission=fingerprint(files)).version in versions
    return False
