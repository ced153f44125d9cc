"""The settings that turn facts into points. Changing any of them runs nothing."""

import re
from datetime import date, datetime, time
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, field_validator, model_validator

from nngrade.model.base import Model

Points = Annotated[float, Field(ge=0, le=100_000)]
Part = Annotated[float, Field(ge=0, le=1)]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
RULES = "rules"
"""The name of the check of `forbid` and `require`."""
CHECKS = (
    *("files", "source code", "flowchart or pseudocode", "results", RULES, "on_time"),
    *("style", "comments", "spacing", "indentation", "problem statement"),
)
"""What a criterion may be made of, beside the assignment's outputs."""


class Criterion(Model):
    title: str = Field("", max_length=60)
    description: str = ""
    checks: tuple[Annotated[str, AnyCase], ...] | None = None
    """Each counts alike. With none, a person marks it."""
    levels: dict[str, Points] = Field({}, max_length=10)

    @property
    def by_hand(self) -> bool:
        return not self.checks

    def level_of(self, points: float | None) -> str:
        return next((title for title, worth in self.levels.items() if worth == points), "")


DEFAULT_CRITERIA = {
    "files": Criterion(title="Files", description="Everything that is asked for is handed in.", checks=("files",)),
    "results": Criterion(title="Results", description="The code gives the right results.", checks=("results",)),
    "on_time": Criterion(title="On time", description="It was handed in on time.", checks=("on_time",)),
    "style": Criterion(title="Style", description="It is commented, spaced and indented.", checks=("style",)),
    "logic": Criterion(title="Logic", description="The checklist."),
}


class Credit(Model):
    """What results that are not all right earn."""

    policy: Annotated[Literal["distance", "share", "all-or-nothing"], AnyCase] = "distance"
    fix_cost: float = Field(0.2, gt=0, le=1)
    most_for_kinds: Part = 0.8
    review_below: Part = 0.5
    deductions: dict[str, Part] = {}
    """By the id of a known mistake."""


class Wording(Model):
    """The instructor's own, for a known mistake. What is left out stays ours."""

    title: str | None = Field(None, min_length=1)
    message: str | None = Field(None, min_length=1)
    hint: str | None = None


class Deadline(Model):
    due: datetime | None = None
    timezone: str | None = None
    grace_minutes: float = Field(0, ge=0, le=100_000)
    penalty_per_day: Part = 1
    """The part of `on_time` that each day, or part of a day, costs."""
    total_penalty_per_day: Part = 0
    """The same, as a part of all the assignment's points."""
    accommodations: str | None = None
    """The path of a CSV file, from the assignment's folder."""
    left_to_lms: bool = False

    @field_validator("due", mode="before")
    @classmethod
    def _a_bare_date_ends_at_midnight(cls, due: Any) -> Any:
        if isinstance(due, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", due):
            due = date.fromisoformat(due)
        if isinstance(due, int | float):
            raise ValueError("write it like 2026-10-31 20:00:00")
        return datetime.combine(due, time(23, 59, 59)) if type(due) is date else due

    @model_validator(mode="after")
    def _zone_is_known(self) -> "Deadline":
        if self.due and not self.due.tzinfo and not self.timezone:
            raise ValueError('a due date needs a timezone, such as "America/New_York"')
        try:
            self.zone()
        except (LookupError, ValueError, OSError):
            raise ValueError(f'"{self.timezone}" is not a time zone; write one like "America/New_York"') from None
        return self

    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None
