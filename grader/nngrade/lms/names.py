"""A small reader for each LMS's way of naming what it hands over. Each gives None for a name that is not its own."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from nngrade.basics.text import decode
from nngrade.intake.handin import NOT_FILES
from nngrade.lms.entries import Entry
from nngrade.lms.times import read_time
from nngrade.model.submission import Submission, Upload, id_of

RETURNABLE = (".zip", ".html", ".txt", ".md", ".java", ".py", ".tar", ".tgz", ".gz")
"""The kinds of file that can hold feedback, the best first."""


class Part(NamedTuple):
    """Some of one attempt's files."""

    submission: Submission
    uploads: list[Upload]


def canvas(entry: Entry, known_ids: Collection[str] = ()) -> Part | None:
    fields, attachment = entry.name.split("_"), 0
    if entry.is_folder:
        return None
    if anonymous := re.fullmatch(r"(LATE_)?anon_([A-Za-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))", entry.name):
        id, name, late, file = anonymous[2], "", bool(anonymous[1]), anonymous[4] or anonymous[5]
        attachment = int((anonymous[3] or "0")[:18])
    else:
        numeric = [field.isascii() and field.isdigit() for field in fields]
        places = [i for i in range(1, len(fields) - 2) if numeric[i] and numeric[i + 1]]
        if not places and not (len(fields) > 2 and numeric[-2] and fields[-1] in NOT_FILES):
            return None
        at = _user_field(fields, places, known_ids) if places else len(fields) - 2
        attachment = int(fields[at + 1][:18]) if places else 0
        late = fields[at - 1].lower() == "late" and (at > 1 or fields[0] == "LATE")
        id, name, file = fields[at], "_".join(fields[: at - late]), "_".join(fields[at + 1 + bool(places) :])
    # Canvas takes no feedback for typed text or a link, and drops a name whose last part looks like one.
    return_as = None
    if file.lower().endswith(RETURNABLE) and file not in NOT_FILES:
        return_as = re.sub(r"_link(?=[^_]*$)", "_Link", entry.name)
    submission = Submission(id=id, name=name, attachment=attachment, flagged_late=late, return_as=return_as)
    return Part(submission, entry.renamed(file))


def _user_field(fields: list[str], places: list[int], known_ids: Collection[str]) -> int:
    """The first of two numbers in a row, as Canvas reads it, unless that one ends a group's name, as in team_3."""
    first = places[0]
    ends_a_name = len(fields[first]) <= 2 and first + 1 in places and len(fields[first + 2]) > len(fields[first + 1])
    known = [place for place in places if fields[place] in known_ids]
    if first in known and not (ends_a_name and first + 1 in known):
        return first
    return next((place for place in known if place != first), first + ends_a_name)


def moodle(entry: Entry) -> Part | None:
    if not (found := re.fullmatch(r"(.+?)(?:_(\d*))?_assignsubmission_(file|onlinetext)(?:_(.*))?", entry.name)):
        return None
    name, number, plugin, file = found.groups()
    folder = entry.name if entry.is_folder else entry.name.removesuffix(file or "")
    return_as = folder.replace("_onlinetext", "_file") + "/" * entry.is_folder + "feedback.html"
    uploads = (
        entry.renamed(file or "file") if plugin == "file" else [replace(u, path="text.html") for u in entry.uploads[:1]]
    )
    return Part(Submission(id=number or name, name=name, return_as=return_as), uploads)


def blackboard(entry: Entry) -> Part | None:
    found = re.fullmatch(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)", entry.name)
    with suppress(ValueError):
        if found and not entry.is_folder:
            time, name = datetime.strptime(found[2], "%Y-%m-%d-%H-%M-%S"), ""
            if not found[3] and entry.uploads and entry.uploads[0].size < 1_000_000:  # the attempt's receipt
                name = "".join(re.findall(r"(?m)^Name: *(.*\S)", decode(entry.uploads[0].read()))[:1])
            # The id still has the assignment's name in front; `name_blackboard_users` takes it off.
            return Part(
                Submission(id=found[1], name=name, submitted_at=time), entry.renamed(found[3]) if found[3] else []
            )
    return None


def name_blackboard_users(parts: list[Part]) -> list[Part]:
    """The assignment's name and the user's may both hold underscores. Receipts, or else what all share, tell."""
    users = [(part.submission.id, re.search(r"\(([^()]+)\)$", part.submission.name)) for part in parts]
    titles = [id.removesuffix(user[1]) for id, user in users if user and id.endswith(f"_{user[1]}")]
    shared = _common_start([id for id, _ in users])
    title = _common_start(titles) or shared[: shared.rfind("_") + 1]

    def named(submission: Submission) -> Submission:
        name = re.sub(r"\s*\([^()]*\)$", "", submission.name)
        return submission.model_copy(update={"id": submission.id.removeprefix(title), "name": name})

    return [Part(named(part.submission), part.uploads) for part in parts]


def _common_start(texts: list[str]) -> str:
    return os.path.commonprefix(texts)  # noqa: RUF071 (these are not paths)


def brightspace(entry: Entry) -> Part | None:
    pattern = r"(\d+)-\d+ - (.+?) ?- ([^-]*\d{4}) (\d{1,2})[:_]?(\d\d)(\s?[AP]M)?(?: - (.+))?"
    if not (found := re.fullmatch(pattern, entry.name)):
        return None
    id, name, day, hour, minute, half, file = found.groups()
    return_as = (
        f"{entry.name}/feedback.html" if entry.is_folder else f"{entry.name.removesuffix(file or '')}feedback.html"
    )
    time = read_time(f"{day} {hour}:{minute}{half or ''}")
    return Part(Submission(id=id, name=name, submitted_at=time, return_as=return_as), entry.renamed(file or "file"))


def plain(entry: Entry) -> Part:
    return Part(Submission(id=id_of(entry.name, is_folder=entry.is_folder)), entry.uploads)
