"""What every student was given. Handing it back earns nothing."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from nngrade.languages.registry import language_of
from nngrade.languages.source import Source
from nngrade.model.disk import files_under, package_folder
from nngrade.model.text import decode, unix_lines

KIT_README = "bundle/kit/README.md"


class HandedOut:
    def __init__(self, folder: Path) -> None:
        # The instructor may replace handout.md with, say, handout.pdf.
        self.handouts = {path.name: path.read_bytes() for path in sorted(folder.glob("handout.*")) if path.is_file()}
        self.starters = files_under(folder / "starter")

    @property
    def files(self) -> dict[str, bytes]:
        """By their place in an assignment's folder."""
        return self.handouts | {f"starter/{path}": data for path, data in self.starters.items()}

    @cached_property
    def comments(self) -> frozenset[str]:
        return frozenset(t.text for source in self._sources for t in source.tokens if t.kind in ("comment", "string"))

    def is_our_file(self, data: bytes) -> bool:
        """Whatever an editor did to its encoding, spaces and line ends."""
        alike = [ours for ours in self._documents if len(ours) <= 2 * len(data) <= 6 * len(ours)]
        return data in alike or any(decode(data).split() == decode(ours).split() for ours in alike)

    def own(self, sources: Iterable[Source]) -> list[Source]:
        """Those that have code, and not only a starter's."""
        return [source for source in sources if _code(source) not in self._codes]

    @cached_property
    def _documents(self) -> list[bytes]:
        return [*self.files.values(), (package_folder("nngrade_templates") / KIT_README).read_bytes()]

    @cached_property
    def _sources(self) -> list[Source]:
        languages = {path: language for path in self.starters if (language := language_of(path))}
        return [Source(path, unix_lines(decode(self.starters[path])), languages[path]) for path in languages]

    @cached_property
    def _codes(self) -> list[list[str]]:
        return [[], *map(_code, self._sources)]


def _code(source: Source) -> list[str]:
    remarks = {token.start for token in source.remarks}
    return [token.text for token in source.tokens if token.start not in remarks]
