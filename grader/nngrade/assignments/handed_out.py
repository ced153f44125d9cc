"""What every student was given. Handing it back earns nothing."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path

from nngrade.basics.disk import files_under, package_folder
from nngrade.basics.text import decode, unix_lines
from nngrade.languages.registry import language_of
from nngrade.languages.source import Source

KIT_README = "bundle/kit/README.md"
HANDOUT = "handout.md"
GRADING = "## Due date and points"
"""Heads the part that the kit's copy of the handout ends with."""


def filled(text: str, words: Mapping[str, str]) -> str:
    """Other double braces, as in a Java array, stay."""
    return re.sub(r"\{\{ *(\w+) *\}\}", lambda found: words.get(found[1], found[0]), text)


class HandedOut:
    def __init__(self, folder: Path, words: Mapping[str, str], adapted: Callable[[str], str]) -> None:
        # The instructor may replace handout.md with, say, handout.pdf.
        self._as_written = {path.name: path.read_bytes() for path in sorted(folder.glob("handout.*")) if path.is_file()}
        self.handouts = dict(self._as_written)
        if HANDOUT in self.handouts:
            self.handouts[HANDOUT] = filled(decode(self.handouts[HANDOUT]), words).encode()
        self.starters = {
            path: adapted(decode(data)).encode() if language_of(path) else data
            for path, data in files_under(folder / "starter").items()
        }

    @property
    def files(self) -> dict[str, bytes]:
        """By their place in an assignment's folder."""
        return self.handouts | {f"starter/{path}": data for path, data in self.starters.items()}

    @cached_property
    def comments(self) -> frozenset[str]:
        return frozenset(t.text for source in self.sources for t in source.tokens if t.kind in ("comment", "string"))

    def is_our_file(self, data: bytes) -> bool:
        """Whatever an editor did to its encoding, spaces and line ends."""
        if data in self._documents:
            return True
        if len(data) > 3 * max(map(len, self._documents)) + 10_000:
            return False
        text, grading, _ = decode(data).partition(GRADING)
        return text.split() in [[]] * bool(grading) + [decode(ours).split() for ours in self._documents]

    def own(self, sources: Iterable[Source]) -> list[Source]:
        """Those that have code, and not only a starter's."""
        return [source for source in sources if _code(source) not in self._codes]

    @cached_property
    def _documents(self) -> list[bytes]:
        readme = (package_folder("nngrade_templates") / KIT_README).read_bytes()
        return [*self.files.values(), *self._as_written.values(), readme]

    @cached_property
    def sources(self) -> list[Source]:
        languages = {path: language for path in self.starters if (language := language_of(path))}
        return [Source(path, unix_lines(decode(self.starters[path])), languages[path]) for path in languages]

    @cached_property
    def _codes(self) -> list[list[str]]:
        return [[], *map(_code, self.sources)]


def _code(source: Source) -> list[str]:
    return [token.text for token in source.code]
