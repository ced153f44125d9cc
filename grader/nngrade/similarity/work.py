from collections.abc import Mapping
from dataclasses import dataclass

from nngrade.languages.registry import source_of
from nngrade.languages.source import Source


@dataclass(frozen=True)
class Work:
    """One submission's source code, to be compared."""

    id: str
    files: Mapping[str, str]
    name: str = ""
    outside: bool = False
    """From an earlier term, or one of our samples. Such works are not compared with each other."""
    is_sample: bool = False
    wrong_output: str | None = None
    team: str = ""
    """Works of one team are never a pair."""
    page: str = ""
    """Its staff view."""

    def sources(self) -> list[Source]:
        return [source_of(path, text) for path, text in self.files.items()]
