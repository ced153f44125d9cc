"""The facts about one hand-in. Points come later."""

from enum import Enum
from fractions import Fraction
from typing import Any, Literal

from nngrade.model.base import Model
from nngrade.model.config import Tell

ENDLESS_LOOP = "Endless loop"
"""The title of that finding."""


class Status(str, Enum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"
    """Something that it needs failed, so it earns nothing."""
    PENDING = "pending"
    """A person must look."""
    FAULT = "fault"
    """We failed."""


UNSETTLED = (Status.PENDING, Status.FAULT)


class Finding(Model):
    criterion: str
    title: str
    """The same for everyone with this finding, so that a class can be grouped by it."""
    message: str
    kind: Literal["cause", "line", "failure", "note"] = "failure"
    cause: str | None = None
    file: str | None = None
    line: int | None = None
    other_lines: tuple[int, ...] = ()
    """The same fix touches these too."""
    hint: str = ""
    detail: str = ""
    """Preformatted: a compiler's message, or expected beside actual."""
    edit: str = ""
    """The change that fixes the program. For staff only."""
    attention: bool = False
    """Whether the instructor should see it, even though the grade is settled."""
    is_general: bool = False
    """Its title would fit any wrong program, so it tells a teacher nothing."""

    @property
    def lines(self) -> list[int]:
        return sorted([self.line, *self.other_lines]) if self.line else []

    def for_student(self, tell: Tell) -> "Finding | None":
        """The one place that decides what a student is told."""
        if self.kind in ("failure", "note"):
            return self
        if tell == "line":
            return self.model_copy(update={"edit": ""})
        if tell == "cause" and self.kind == "cause":
            return self.model_copy(update={"edit": "", "file": None, "line": None, "other_lines": ()})
        return None


class Tally(Model):
    """How a program did on one kind of case."""

    name: str
    cases: int
    wrong: int


class Outcome(Model):
    criterion: str
    """The default criterion that it counts for."""
    title: str
    status: Status
    credit: Fraction = Fraction(0)
    """The part of it that is right: of an output, the part of its cases."""
    kinds: tuple[Tally, ...] = ()
    output: str | None = None
    """The entry of assignment.toml's `outputs` that this judges, if any."""
    rests_on_our_data: bool = False
    """It failed, and might not have with the course's own data or layout."""
    ceiling: Fraction = Fraction(1)
    """Only in format 1: the most that `results` may earn."""
    is_rule: bool = False
    """It earns nothing itself. If it failed, the criterion loses a part of what the others earned."""
    findings: tuple[Finding, ...] = ()

    @property
    def kinds_right(self) -> Fraction:
        """The part of its kinds of case that are wholly right."""
        if not self.kinds:
            return Fraction(self.status is Status.PASSED)
        return Fraction(sum(not kind.wrong for kind in self.kinds), len(self.kinds))

    @classmethod
    def passed(cls, criterion: str, title: str, output: str | None = None) -> "Outcome":
        return cls(criterion=criterion, title=title, status=Status.PASSED, credit=Fraction(1), output=output)

    @classmethod
    def of(cls, title: str, finding: Finding, status: Status = Status.FAILED, **facts: Any) -> "Outcome":
        """An outcome that did not pass, with the finding that says why."""
        return cls(criterion=finding.criterion, title=title, status=status, findings=(finding,), **facts)


class Stamp(Model):
    """Everything that the outcomes depend on. While it is unchanged, nothing needs to run again."""

    submission: str = ""
    key: str = ""
    limits: str = ""
    toolchain: str = ""
    grader: str = ""

    @property
    def version(self) -> str:
        """The hand-in's digest, short, and with a letter in front so that no spreadsheet reads it as a number."""
        return f"v{self.submission[:8]}"


class Record(Model):
    format: Literal[1, 2] = 1
    """In 1, the credit of a result is what it earns, and no fix counts."""
    stamp: Stamp
    outcomes: tuple[Outcome, ...]
    diagnosis: tuple[Finding, ...] = ()
    diff: str = ""
    """All the fixes together, with the lines around them. For staff only."""
    is_attempt: bool = False
    """There is enough code of the student's own, and it is not just answers typed in."""
    is_explained: bool = False
    """The known mistakes in the diagnosis account for all that is wrong."""
    is_mostly_data: bool = False
    repairs: tuple[str, ...] = ()
    language: str | None = None
    sources: dict[str, str] = {}
    """The files of the program that was judged, as the student wrote them."""
    exhibit: dict[str, Any] = {}
    """What the assignment's own template draws. A student may see all of it."""
    wrong_output: str | None = None
    """A digest of a wrong output that no known mistake explains."""

    @property
    def results_problem(self) -> str | None:
        """None if the results are right."""
        failed = [o for o in self.outcomes if o.criterion == "results" and o.status is not Status.PASSED]
        return failed[0].findings[0].message if failed else None

    @property
    def fixes(self) -> list[Finding]:
        """Made together, they pass every case."""
        return [finding for finding in self.diagnosis if finding.edit]

    @property
    def faulted(self) -> bool:
        return any(outcome.status is Status.FAULT for outcome in self.outcomes)
