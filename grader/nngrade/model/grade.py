"""Points, and what a person adds to them."""

from fractions import Fraction
from typing import Any, Literal

from nngrade.model.base import Model
from nngrade.model.config import Criterion, Tell
from nngrade.model.record import Finding, Outcome


class Mark(Model):
    """What a person gave one student. A criterion that is absent is left to the grader."""

    points: dict[Criterion, Fraction] = {}
    comment: str = ""
    excused: bool = False
    extension_days: float = 0
    stale: frozenset[Criterion] = frozenset()
    """Marked before the hand-in changed."""
    held: frozenset[Criterion] = frozenset()
    """Pending until a person confirms the mark, or chooses between two."""
    conflicts: dict[str, str] = {}
    """By column: the values that different people gave."""


class Score(Model):
    id: Criterion
    score: float | None
    max_score: float
    marked: bool = False
    outcomes: tuple[Outcome, ...] = ()


class Grade(Model):
    id: str
    name: str
    status: Literal["final", "provisional"]
    score: float
    max_score: float
    criteria: tuple[Score, ...]
    findings: tuple[Finding, ...]
    """Most useful first."""
    repairs: tuple[str, ...] = ()
    comment: str = ""
    excused: bool = False
    days_late: int = 0
    mark_is_stale: bool = False

    def for_student(self, tell: Tell) -> "Grade":
        told = (finding.for_student(tell) for finding in self.findings)
        return self.model_copy(update={"findings": tuple(filter(None, told))})

    def public(self) -> dict[str, Any]:
        """The documented JSON form."""
        hidden = {"criteria": {"__all__": {"outcomes"}}, "findings": {"__all__": {"edit", "attention"}}}
        return self.model_dump(mode="json", exclude=hidden)


def points(value: float | Fraction) -> str:
    """A score as every view writes it."""
    return f"{float(value):.2f}".rstrip("0").rstrip(".")
