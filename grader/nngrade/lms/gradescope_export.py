"""Gradescope's "Export Submissions": a folder for each submission, and one file that says whose each is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from nngrade.basics.errors import UsageError
from nngrade.basics.text import decode, printable, unix_lines
from nngrade.lms.entries import Entry
from nngrade.lms.names import Part
from nngrade.lms.times import read_time
from nngrade.model.submission import Submission

METADATA = "submission_metadata.yml"
MOST_BYTES = 1_000_000_000
DEEPEST = 100


def read_export(entries: list[Entry]) -> dict[str, list[Part]]:
    """By entry. Every member of a group gets a part."""
    uploads = next(entry.uploads for entry in entries if entry.name == METADATA)
    if not uploads or uploads[0].size > MOST_BYTES:
        raise UsageError(f"{METADATA} is not an ordinary file of under {MOST_BYTES // 10**6:,} MB.")
    facts = _read_metadata(decode(uploads[0].read()))
    found: dict[str, list[Part]] = {METADATA: []}
    holders = Counter(person.get(":sid") for about in facts.values() for person in about.submitters.values())

    def id_of(person: dict[object, str]) -> str:
        """Student ids are typed in freely, so several people may have "N/A"."""
        sid = person.get(":sid", "")
        return sid if holders[sid] == 1 else person.get(":email", "")

    for entry in entries:
        if entry.is_folder and (about := facts.get(entry.name)):
            people = list(about.submitters.values()) or [{}]
            time = read_time(re.sub(r"(\.\d{6})\d+", r"\1", about.created_at))
            found[entry.name] = [
                Part(
                    Submission(
                        id=id_of(person) or f"{entry.name}-{place}",
                        name=person.get(":name", ""),
                        email=person.get(":email", ""),
                        team=entry.name if len(people) > 1 else "",
                        submitted_at=time,
                    ),
                    entry.uploads,
                )
                for place, person in enumerate(people, 1)
            ]
    return found


@dataclass
class Sent:
    created_at: str = ""
    submitters: dict[object, dict[object, str]] = field(default_factory=dict)


def _read_metadata(text: str) -> dict[object, Sent]:
    """Only names and times are kept, since the results of every attempt can be huge."""
    import yaml

    found: dict[object, Sent] = defaultdict(Sent)
    # Real exports can have a mark that ends the document between two submissions.
    lines = ("" if line.rstrip() in ("...", "---") else line for line in unix_lines(text).split("\n"))
    try:
        for path, value in _scalars(printable("\n".join(lines))):
            match path:
                case [name, ":created_at"]:
                    found[name].created_at = value
                case [name, ":submitters", int(place), key]:
                    found[name].submitters.setdefault(place, {})[key] = value
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise UsageError(f"{METADATA} cannot be read{f' at line {mark.line + 1}' if mark else ''}.") from None
    return found


def _scalars(text: str) -> Iterator[tuple[list[str | int | None], str]]:
    """Each value with the keys and places that lead to it. None stands where a mapping's next key will come."""
    import yaml

    path: list[str | int | None] = []
    anchors: dict[str | None, str] = {}
    for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            path.append(None if isinstance(event, yaml.MappingStartEvent) else 0)
            if len(path) > DEEPEST:
                raise UsageError(f"{METADATA} is nested more than {DEEPEST} deep.")
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            path.pop()
        elif isinstance(event, yaml.NodeEvent):
            value = event.value if isinstance(event, yaml.ScalarEvent) else anchors.get(event.anchor, "")
            anchors[event.anchor] = value
            if path and path[-1] is None:
                path[-1] = value
                continue
            yield path, value
        if path:
            path[-1] = path[-1] + 1 if isinstance(path[-1], int) else None
