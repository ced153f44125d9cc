"""Which of a hand-in's files an import means. The grader asks it which files to build, and the driver which to load."""

import sys
from collections.abc import Iterable, Iterator

Place = tuple[str, ...]
"""A module's folders, then its name."""

TOP = "__handin__"
"""The package that holds every folder, so that a relative import works from any file."""
LOADED_AT_START = {"os", "io", "abc", "codecs", "site", "stat", "encodings", *sys.builtin_module_names}


class Layout:
    def __init__(self, modules: Iterable[Place], home: Place) -> None:
        """`home` is the folder of the file that is run."""
        self._modules, self._home = set(modules), home
        self._folders = {module[:depth] for module in self._modules for depth in range(len(module))}

    def along(self, name: str) -> Iterator[Place]:
        """The place of each part of a dotted name, for as long as they are the student's."""
        first, *rest = name.split(".")
        place = () if first == TOP else self._top_level(first)
        while place is not None:
            yield place
            place = inner if rest and self._exists(inner := (*place, rest.pop(0))) else None

    def module_at(self, place: Place) -> Place | None:
        """None for a folder with no __init__.py."""
        return next((module for module in ((*place, "__init__"), place) if module in self._modules), None)

    def _top_level(self, name: str) -> Place | None:
        """As at home: beside the script, then the library. An IDE or `sys.path` may have added any other folder."""
        if name not in LOADED_AT_START and self.module_at(beside := (*self._home, name)):
            return beside
        if name in sys.stdlib_module_names or name == "numpy":
            return None
        found = [(*folder, name) for folder in self._folders if self._exists((*folder, name))]
        return min(found, key=self._remoteness, default=None)

    def _exists(self, place: Place) -> bool:
        return place in self._modules or place in self._folders

    def _remoteness(self, place: Place) -> tuple[bool, bool, int, Place]:
        folder = place[:-1]
        apart = set(enumerate(folder)) ^ set(enumerate(self._home))
        return folder != self._home[: len(folder)], not self.module_at(place), len(apart), place
