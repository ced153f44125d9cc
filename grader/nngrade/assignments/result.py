"""What running one candidate program showed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from nngrade.assignments.attempt import Attempt
from nngrade.languages.language import Program
from nngrade.languages.source import Source
from nngrade.model.record import Finding, Outcome, Status

Explanation = tuple[str, ...]
"""The ids of mistakes that, made together, give exactly the student's output."""


@dataclass(frozen=True)
class Result:
    programs: Sequence[Program]
    """In the order in which they ran."""
    outcomes: Sequence[Outcome]
    repairs: Sequence[str] = ()
    remarks: Sequence[Finding] = ()
    exhibit: dict[str, Any] = field(default_factory=dict)
    run_failures: Sequence[Finding] = ()
    """A crash or a stop that lies behind several outcomes."""
    explanations: Sequence[Explanation] = ()
    is_explained: bool = False
    """The explanations cover every output that is wrong."""
    observations: Sequence[Finding] = ()
    """What is true of the wrong output, for when no known mistake explains it."""
    written: Callable[[], dict[str, bytes]] = dict
    """Gives the raw output of a wrong program, for staff. Most results are trials, and are never asked."""
    wrong_output: str | None = None
    clues: Sequence[str] = ()
    """Words that are likely to be on or near the faulty line."""
    attempt: Attempt | None = None
    """None if the program could not be run."""
    is_starter: bool = False

    @property
    def sources(self) -> list[Source]:
        """Of every program that ran, the last one's first."""
        return list(dict.fromkeys(source for program in reversed(self.programs) for source in program.sources))

    @property
    def verdicts(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.criterion == "results"]

    @property
    def is_right(self) -> bool:
        return all(outcome.status is Status.PASSED for outcome in self.verdicts)

    @property
    def merit(self) -> tuple[bool, bool, list[tuple[Fraction, Fraction]]]:
        """One that a person must run may yet be right, so it ranks above one that is known to be wrong."""
        undecided = any(outcome.status is Status.PENDING for outcome in self.verdicts)
        return self.is_right, undecided, [(outcome.kinds_right, outcome.credit) for outcome in self.verdicts]
