"""Who handed in what, and when."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from nngrade.model.base import Model


class Submission(Model):
    """One student's. The members of a group each have one, with the same `team`."""

    id: str
    name: str = ""
    email: str = ""
    lms: str = ""
    roster_id: str = ""
    """Set when `id` is from other work of theirs, and so says nothing to the roster."""
    team: str = ""
    group_name: str = ""
    """What the LMS calls their group, whose other members the download may not name."""
    attachment: int = 0
    """Canvas's number for its last file. A later attempt has a higher one."""
    submitted_at: datetime | None = None
    """Without a zone when the LMS gives none; it is then read in the deadline's."""
    time_unknown: bool = False
    """The worksheet should say when, and does not."""
    due: datetime | None = None
    """The student's own, where the LMS gives it."""
    extra_days: float = 0
    """From the accommodations file."""
    flagged_late: bool = False
    late_by: timedelta | None = None
    late_by_unknown: bool = False
    return_as: str | None = None
    """The path under which the LMS takes feedback back."""

    @property
    def handin(self) -> str:
        """The name under which its files and its record are kept."""
        return self.team or self.id


@dataclass(frozen=True)
class Upload:
    """One handed-in file, read only when it is needed."""

    path: str
    size: int
    read: Callable[[], bytes]

    @classmethod
    def of(cls, path: str, data: bytes) -> "Upload":
        return cls(path, len(data), lambda: data)


def id_of(name: str, *, is_folder: bool) -> str:
    """A folder's name, or a file's without its extension."""
    return name if is_folder else re.sub(r"(?i)(\.tar|\.java|\.py)?\.[^.]*$", "", name) or name
