"""What an assignment knows that helps to find a mistake."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from nngrade.diagnosis.causes import KnownMistake
from nngrade.diagnosis.mutation import Mutation
from nngrade.languages.source import Source


class Knowledge(NamedTuple):
    mistakes: Mapping[str, KnownMistake] = {}
    constants: Sequence[float] = (0, 1, -1, 2)
    """The numbers that a right program is made of."""
    edits: Callable[[Source], Iterable[Mutation]] = lambda source: ()
    """Those that suit this assignment alone."""
    hints: Mapping[str, str] = {}
    """By kind of edit."""
