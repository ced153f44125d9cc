"""A catalogue of mistakes: subclasses of a reference network that each change one thing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Generic, TypeVar

Net = TypeVar("Net")


@dataclass(frozen=True)
class Mistake(Generic[Net]):
    id: str
    title: str
    behaviour: str
    """Completes "Your results are those of a program that ...", so it must hold of any code that matches."""
    hint: str
    suspects: tuple[str, ...]
    """The kinds of edit most likely to fix it; the search for the faulty line tries these first."""
    net: type[Net]
    is_attempt: bool = True
    """False for answers that are typed in."""


class Catalogue(Generic[Net]):
    def __init__(self) -> None:
        self.mistakes: list[Mistake[Net]] = []

    def add(
        self, id: str, title: str, behaviour: str, hint: str, suspects: str = "", *, is_attempt: bool = True
    ) -> Callable[[type[Net]], type[Net]]:
        def register(net: type[Net]) -> type[Net]:
            self.mistakes.append(Mistake(id, title, behaviour, hint, tuple(suspects.split()), net, is_attempt))
            return net

        return register

    def also(self, id: str) -> Callable[[type[Net]], type[Net]]:
        """Another form of a mistake that is already listed."""
        first = next(mistake for mistake in self.mistakes if mistake.id == id)
        return self.add(
            id, first.title, first.behaviour, first.hint, " ".join(first.suspects), is_attempt=first.is_attempt
        )

    def variants(self) -> Iterator[tuple[tuple[str, ...], type[Net]]]:
        """Every mistake alone, then every two that can be made together."""
        for mistake in self.mistakes:
            yield (mistake.id,), mistake.net
        for one, other in combinations(self.mistakes, 2):
            if one.id != other.id and not _changes(one.net) & _changes(other.net):
                yield (one.id, other.id), type("Both", (one.net, other.net), {})


def _changes(net: type) -> set[str]:
    return {name for name in vars(net) if not name.startswith("_")}
