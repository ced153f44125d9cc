"""What a language must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol

from nngrade.languages.messages import Problem
from nngrade.languages.source import Edit, Source
from nngrade.model.config import Limits
from nngrade.sandbox.proof import Needs
from nngrade.sandbox.request import Request


@dataclass(frozen=True)
class Program:
    """A place to start, with the files that it needs and no others."""

    sources: tuple[Source, ...]
    """The first holds the start."""
    owner: str = ""
    """The class to start in, if any."""
    function: str = ""
    """The function to call; empty for a program that is simply run."""
    signature: str = ""
    line: int = 1
    parameters: tuple[str, ...] = ()
    modifiers: tuple[str, ...] = ()
    returns: str = ""
    """The declared type, in a language that has them."""

    @property
    def class_name(self) -> str:
        return self.owner.rpartition(".")[2].rpartition("$")[2]

    @property
    def entry(self) -> Source:
        return self.sources[0]

    def replacing(self, old: Source, new: Source) -> "Program":
        return replace(self, sources=tuple(new if source is old else source for source in self.sources))

    def source_named(self, name: str) -> Source | None:
        """The file that a compiler or a driver calls `name`."""
        return next((s for s in self.sources if self.built_name(s) == name), None)

    def built_name(self, source: Source) -> str:
        """A flat name that is safe on every system and is a valid identifier."""
        stem = "".join(c if c.isascii() and c.isalnum() else "_" for c in source.stem[:60])
        twins = [other for other in self.sources if other.stem.lower() == source.stem.lower()]
        plain = stem == source.stem and stem[:1].isalpha() and twins[0] is source
        return stem if plain else f"_{self.sources.index(source)}{stem}"


class Repair(NamedTuple):
    edits: Sequence[Edit] = ()
    note: str = ""
    """For the student. Empty where the change is plumbing that every program gets."""


Rule = Callable[[Source], Iterable[Repair]]


class Builder(Protocol):
    """One worker's means of building and starting programs."""

    def build(self, program: Program, texts: Mapping[Source, str], folder: Path) -> list[Problem]:
        """Problems are of kind "compile", or "toolchain" where the code may be right but we cannot build it."""

    def build_edits(
        self,
        program: Program,
        texts: Mapping[Source, str],
        source: Source,
        patches: Sequence[Edit],
        likely: int,
        folder: Path,
    ) -> list[str | None]:
        """For each patch to `source`: the JSON that chooses it, or None. The first `likely` are worth more work."""

    def request(self, program: Program, limits: Limits) -> Request: ...

    def close(self) -> None: ...


class Costs(NamedTuple):
    """What the search for a fix is charged, in steps of about a microsecond. Real time never counts."""

    process: int
    build: int
    edit: int
    """For each edit that is run, besides `token` for each token of its file."""
    token: float
    run: int
    """For each run of a whole program, or the first call with an edit."""


class Language(ABC):
    name: ClassVar[str]
    suffixes: ClassVar[tuple[str, ...]]
    rules: ClassVar[Sequence[Rule]]
    steps_per_second: ClassVar[int]
    """Roughly how many turns of a counted loop fit in a second."""
    most_steps_per_second: ClassVar[int]
    """What a slow program gets for each second of its limit. It is stopped by this well before the clock."""
    exceptions: ClassVar[frozenset[str]]
    """The names of the usual ones. Any other name is text that the program made."""
    smallest_program: ClassVar[str]
    """It prints 42."""
    costs: ClassVar[Costs]

    @abstractmethod
    def toolchain(self) -> str:
        """Its name and version. Raises GraderFault if it is missing."""

    @abstractmethod
    def needs(self) -> Needs: ...

    @abstractmethod
    def builder(self) -> Builder: ...

    @abstractmethod
    def mains(self, sources: Sequence[Source]) -> Iterator[Program]: ...

    @abstractmethod
    def functions(self, sources: Sequence[Source], name: str) -> Iterator[Program]:
        """Every function of that name, in any letter case, with or without underscores."""

    def functions_of(self, sources: Sequence[Source], owner: str, name: str) -> Iterator[Program]:
        """As `functions`, but where a class named `owner` inherits one, it is called on that class."""
        heirs = [(self.with_dependencies(s, sources), heir) for s in sources for heir in self.heirs(s, owner)]
        for program in self.functions(sources, name):
            inherited = [heir for heir in heirs if program.entry in heir[0] and program.owner not in ("", heir[1])]
            yield replace(program, sources=inherited[0][0], owner=inherited[0][1]) if inherited else program

    @abstractmethod
    def heirs(self, source: Source, owner: str) -> list[str]:
        """The full names of the classes called `owner` that extend another."""

    @abstractmethod
    def with_dependencies(self, entry: Source, sources: Sequence[Source]) -> tuple[Source, ...]:
        """Follows names from file to file, so that scratch files and older copies stay out."""

    def syntax_error(self, source: Source) -> int:
        """The line of the first; 0 if there is none."""
        node = source.root
        while broken := [child for child in node.children if child.has_error]:
            node = broken[0]
        return node.start_point[0] + 1 if source.root.has_error else 0

    def beyond_us(self, program: Program, event: Problem) -> str | None:
        """Why an error in a run may be our toolchain's fault, and not the student's."""
        return None


def same_name(one: str, other: str) -> bool:
    return one.replace("_", "").lower() == other.replace("_", "").lower()
