"""What an assignment knows that helps to find a mistake."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from nngrade.edits.mutation import Mutation
from nngrade.languages.source import Source
from nngrade.model.base import Model

HARD_CODED, NEVER_CLOSED = "hard-coded-answers", "writer-never-closed"
"""The mistakes that are known in every assignment."""


class KnownMistake(Model):
    title: str
    behaviour: str
    hint: str
    suspects: tuple[str, ...] = ()
    """The kinds of edit that can fix it, the likeliest first."""
    is_attempt: bool = True
    """False for answers that are typed in. They have no faulty line."""


class Knowledge(NamedTuple):
    mistakes: Mapping[str, KnownMistake] = {}
    constants: Sequence[float] = (0, 1, -1, 2)
    """The numbers that a right program is made of."""
    edits: Callable[[Source], Iterable[Mutation]] = lambda source: ()
    """Those that suit this assignment alone."""
    advice: Mapping[str, tuple[str, str]] = {}
    """A title and a hint for each of their kinds."""
    texts: Sequence[str] = ()
    """The names of its files, and the words that its examples print."""
    functions: Sequence[str] = ()
    """The names of those that are graded."""
