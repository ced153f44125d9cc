"""What the drivers tell the grader. A program can write what it likes in a driver's place, so none of it is trusted."""

import json
from contextlib import suppress
from typing import Any, Literal, NamedTuple, get_args

from nngrade.basics.text import printable

UNREADABLE = (ValueError, TypeError, LookupError, OverflowError, RecursionError, AttributeError)
"""What reading a driver's JSON may raise."""
MOST_LINES = 200

NoAnswer = Literal["compile", "crash", "endless", "recursion", "memory", "exit", "signature", "constructor"]
Need = Literal["library", "notebook", "person", "process", "window"]
"""Something that the program wants, and cannot have here."""
Habit = Literal["prompt", "guess", "path", "pause", "display", "unused", "state"]
"""Something that the driver put up with."""
Verdict = Literal["toolchain", "stopped", "slow", "unrun", "entangled"]
"""These come from the grader, and never from a driver."""
Kind = Literal[NoAnswer, Need, Habit, Verdict]
REPORTED = get_args(Literal[NoAnswer, Need, Habit])


class Problem(NamedTuple):
    """Something that happened as a program was built or run."""

    kind: Kind
    text: str = ""
    file: str = ""
    line: int = 0

    @classmethod
    def of(cls, reported: Any) -> "Problem":
        """Raises one of UNREADABLE."""
        if reported[0] not in REPORTED:
            raise ValueError(reported[0])
        text, file = (printable(" ".join(str(part)[:500].split())) for part in reported[1:3])
        return cls(reported[0], text, file, max(0, int(reported[3])))

    @classmethod
    def in_lines(cls, data: bytes) -> list["Problem"]:
        problems = []
        for line in data.splitlines()[:MOST_LINES]:
            with suppress(*UNREADABLE):
                problems.append(cls.of(json.loads(line)))
        return problems


class Summary(NamedTuple):
    """A driver's last word on a job that it saw through."""

    most_steps: int
    """Of any case that ended."""
    gave_up: bool
    """The runaways used up their steps."""

    @classmethod
    def of(cls, data: bytes) -> "Summary | None":
        with suppress(*UNREADABLE):
            said = json.loads(data)
            return cls(max(0, int(said["most_steps"])), bool(said["gave_up"]))
        return None
