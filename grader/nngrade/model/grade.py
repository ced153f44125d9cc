"""Points, and what a person adds to them."""

from fractions import Fraction
from typing import Any, Literal

from nngrade.model.base import Model
from nngrade.model.config import Tell
from nngrade.model.record import UNSETTLED, Finding, Outcome


class Mark(Model):
    """What a person gave one student. A criterion that is absent is left to the grader."""

    points: dict[str, Fraction] = {}
    comment: str = ""
    excused: bool = False
    days_late: float | None = None
    extension_days: float = 0
    stale: frozenset[str] = frozenset()
    """Marked before the hand-in changed."""
    held: frozenset[str] = frozenset()
    """Pending until a person confirms the mark, or chooses between two."""
    conflicts: dict[str, str] = {}
    """By column: the values that different people gave."""


class Loss(Model):
    points: float
    reason: str


class Score(Model):
    id: str
    title: str
    score: float | None
    max_score: float
    by_hand: bool = False
    """The grader gives it no score of its own."""
    marked: bool = False
    level: str = ""
    losses: tuple[Loss, ...] = ()
    """They add up to all that the grader took off."""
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
    late_penalty: float | None = 0
    """Taken off the total. None while it is not known."""
    mark_is_stale: bool = False

    @property
    def automatic(self) -> list[Score]:
        return [criterion for criterion in self.criteria if not criterion.by_hand]

    @property
    def is_waiting(self) -> bool:
        """Whether something that the grader should have settled is pending."""
        return self.late_penalty is None or any(criterion.score is None for criterion in self.automatic)

    @property
    def passes_every_check(self) -> bool:
        return self.late_penalty == 0 and all(criterion.score == criterion.max_score for criterion in self.automatic)

    def for_student(self, tell: Tell) -> "Grade":
        told = (finding.for_student(tell) for finding in self.findings if not self._is_settled(finding))
        return self.model_copy(update={"findings": tuple(filter(None, told))})

    def _is_settled(self, finding: Finding) -> bool:
        """Whether it only asked for a person, who has now decided."""
        if not (self.excused or (self.is_marked(finding) and not self.is_waiting)):
            return False
        waited = (o for criterion in self.criteria for o in criterion.outcomes if o.status in UNSETTLED)
        asked = {outcome.findings[0].message for outcome in waited if outcome.findings}
        return finding.message in asked or (finding.attention and finding.kind == "note")

    def is_marked(self, finding: Finding) -> bool:
        """Whether a person gave the points that it is about."""
        return any(criterion.marked for criterion in self.criteria if criterion.id == finding.criterion)

    def public(self) -> dict[str, Any]:
        """The documented JSON form."""
        hidden = {"criteria": {"__all__": {"outcomes"}}, "findings": {"__all__": {"edit", "attention", "is_general"}}}
        return self.model_dump(mode="json", exclude=hidden)


def points(value: float | Fraction) -> str:
    """A score as every view writes it."""
    return f"{float(value):.2f}".rstrip("0").rstrip(".")


def percent(part: float | Fraction) -> str:
    return f"{points(100 * part)}%"
