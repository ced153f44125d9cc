"""Gradescope's "Export Submissions": a folder for each submission, and one file that says whose each is."""

import re
from collections import Counter
from typing import Any

from nngrade.lms.entries import Entry
from nngrade.lms.names import Part
from nngrade.lms.times import read_time
from nngrade.model.errors import UsageError
from nngrade.model.submission import Submission
from nngrade.model.text import decode

METADATA = "submission_metadata.yml"
MOST_BYTES = 1_000_000_000
MOST_BYTES_EACH = 20_000


def read_export(entries: list[Entry]) -> dict[str, list[Part]]:
    """By entry. Every member of a group gets a part."""
    uploads = next(entry.uploads for entry in entries if entry.name == METADATA)
    if not uploads or uploads[0].size > MOST_BYTES:
        raise UsageError(f"{METADATA} is not an ordinary file of under {MOST_BYTES // 10**6:,} MB.")
    facts = _read_metadata(decode(uploads[0].read()))
    found: dict[str, list[Part]] = {METADATA: []}
    holders = Counter(str(person.get(":sid")) for about in facts.values() for person in _submitters(about))

    def id_of(person: dict[str, Any]) -> str:
        """Student ids are typed in freely, so several people may have "N/A"."""
        sid = str(person.get(":sid") or "")
        return sid if holders[sid] == 1 else str(person.get(":email") or "")

    for entry in entries:
        if entry.is_folder and isinstance(about := facts.get(entry.name), dict):
            people = _submitters(about) or [{}]
            time = read_time(re.sub(r"(\.\d{6})\d+", r"\1", str(about.get(":created_at"))))
            found[entry.name] = [
                Part(
                    Submission(
                        id=id_of(person) or f"{entry.name}-{place}",
                        name=str(person.get(":name", "")),
                        email=str(person.get(":email", "")),
                        team=entry.name if len(people) > 1 else "",
                        submitted_at=time,
                    ),
                    entry.uploads,
                )
                for place, person in enumerate(people, 1)
            ]
    return found


def _submitters(about: Any) -> list[dict[str, Any]]:
    listed = about.get(":submitters") if isinstance(about, dict) else None
    return [person for person in listed or () if isinstance(person, dict)]


def _read_metadata(text: str) -> dict[str, Any]:
    """Only names and times are parsed. The results of every attempt, which can be huge, are cut out first."""
    import yaml

    blocks = re.findall(r"(?m)^submission_\d+:\s*\n(?:(?:[ \t].*|)\n)*", text.replace("\r", "") + "\n")
    wanted = re.compile(r"(?m)\Asubmission.*\n|^  :submitters:.*\n(?:  [- ].*\n)*|^  :created_at:.*\n")
    facts: dict[str, Any] = {}
    for block in blocks:
        try:
            facts |= yaml.load("".join(wanted.findall(block))[:MOST_BYTES_EACH], yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError, ValueError):
            raise UsageError(f"{METADATA} cannot be read at {block.partition(':')[0]}.") from None
    return facts
