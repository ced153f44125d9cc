"""The code that a graded function or `main` never leads to, such as a student's own tests."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

from tree_sitter import Node

from nngrade.languages.language import Program
from nngrade.languages.source import Source, field, parts, text_of

FUNCTIONS = ("method_declaration", "function_definition")
CALLED_BY_THE_LANGUAGE = ("run", "call", "compare", "compareTo", "equals", "hashCode", "toString")
SETTING_UP = ("import", "definition", "assignment", "comment", "try_statement")


class Spans:
    """The parts of a file that some nodes cover."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self._nodes = sorted(nodes, key=lambda node: node.start_byte)
        self._starts = [node.start_byte for node in self._nodes]
        self._ends = [-1, *accumulate((node.end_byte for node in self._nodes), max)]

    def cover(self, start: int, end: int) -> bool:
        return end <= self._ends[bisect_right(self._starts, start)]

    def __contains__(self, node: Node) -> bool:
        return self.cover(*node.byte_range)

    def plus(self, nodes: Iterable[Node]) -> "Spans":
        return Spans([*self._nodes, *nodes])


def unreached(programs: Sequence[Program]) -> dict[Source, Spans]:
    """Functions are matched by name alone, so in doubt one counts as reached."""
    sources = list(dict.fromkeys(source for program in programs for source in program.sources))
    are_called = all(program.function for program in programs)
    tests = {source: Spans(_top_level_tests(source) if are_called else []) for source in sources}
    used = {program.function or "main" for program in programs} | {*CALLED_BY_THE_LANGUAGE}
    while True:
        idle = {
            source: tests[source].plus(f for f in source.find(*FUNCTIONS) if _is_idle(field(f, "name"), used))
            for source in sources
        }
        named = {text_of(name) for source in sources for name in live_names(source, idle[source])}
        if named <= used:
            return idle
        used |= named


def live_names(source: Source, idle: Spans) -> list[Node]:
    return [name for name in source.find("identifier", "type_identifier") if name not in idle]


def _is_idle(name: str, used: set[str]) -> bool:
    return name not in used and not name.startswith("__")


def _top_level_tests(source: Source) -> list[Node]:
    statements = parts(source.root) if source.language == "python" else []
    kinds = [(parts(s)[0] if s.type == "expression_statement" else s).type for s in statements]
    return [s for s, kind in zip(statements, kinds, strict=True) if not any(word in kind for word in SETTING_UP)]
