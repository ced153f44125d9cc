"""Reads when a submission was made, and when it was due for these students."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from pydantic import AwareDatetime, BaseModel

from nngrade.model.accommodations import Accommodation, extra_days


class Dates(BaseModel):
    due_date: AwareDatetime | None = None


class User(BaseModel):
    name: str | None = None
    email: str | None = None
    sid: str | int | None = None
    assignment: Dates | None = None


class Metadata(BaseModel):
    """The few keys that we need; Gradescope sends many more."""

    created_at: AwareDatetime
    assignment: Dates | None = None
    users: list[User] | None = None

    @property
    def due(self) -> datetime | None:
        """A group has its latest member's date."""
        general = self.assignment.due_date if self.assignment else None
        own = [(user.assignment.due_date if user.assignment else None) or general for user in self.users or ()]
        return max(filter(None, own), default=general)

    def extra_days(self, accommodations: Sequence[Accommodation]) -> float:
        users = (([str(user.sid or ""), user.email or ""], user.name or "") for user in self.users or ())
        return max((extra_days(accommodations, *user) for user in users), default=0)


def read_metadata(path: Path) -> Metadata:
    return Metadata.model_validate_json(path.read_bytes())
