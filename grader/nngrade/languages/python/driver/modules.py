"""Imports the student's files, and stands in for libraries that only draw on a screen."""

import os
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from nngrade.languages.python.driver import events

DISPLAY_LIBRARIES = ("tkinter", "matplotlib", "seaborn")


class Importer:
    """The files lie flat in one folder, so a module is found by its last name, in whatever package."""

    def __init__(self, folder: str, packages: list[str]) -> None:
        self.folder, self._packages = folder, {"handin", *packages}
        self._files = {name.removesuffix(".py") for name in os.listdir(folder)}
        self._compiled: dict[str, CodeType] = {}
        self.loaded: list[ModuleType] = []

    def run(self, file: str, name: str) -> ModuleType:
        """Starts afresh, as if no file had been imported yet."""
        while self.loaded:
            sys.modules.pop(self.loaded.pop().__name__, None)
        module = sys.modules[name] = ModuleType(name)
        module.__package__ = "handin"
        self._execute(module, file)
        return module

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        first, last = name.partition(".")[0], name.rpartition(".")[2]
        ours = first in self._packages or first in self._files
        if first in DISPLAY_LIBRARIES or (ours and (last in self._files or last in self._packages)):
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return _NoDisplay(spec.name) if spec.name.startswith(DISPLAY_LIBRARIES) else None

    def exec_module(self, module: ModuleType) -> None:
        if isinstance(module, _NoDisplay):
            events.report(events.line("display", module.__name__.partition(".")[0]))
        elif (file := module.__name__.rpartition(".")[2]) in self._files:
            self._execute(module, file)

    def _execute(self, module: ModuleType, file: str) -> None:
        module.__file__ = os.path.join(self.folder, f"{file}.py")
        self.loaded.append(module)
        if file not in self._compiled:
            with open(module.__file__, encoding="utf-8") as source:
                self._compiled[file] = compile(source.read(), module.__file__, "exec", dont_inherit=True)
        exec(self._compiled[file], vars(module))


class _NoDisplay(ModuleType):
    """Accepts any use and does nothing, except that a question to the user cannot be answered."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _NoDisplay(name)

    def __call__(self, *texts: object, **options: object) -> Any:
        if self.__name__ == "askstring":
            return input(options.get("prompt") or texts[1])
        if self.__name__.startswith("ask") or self.__name__ == "mainloop":
            raise events.Stop("person")
        return self

    def __getitem__(self, _: object) -> Any:
        return self

    def __iter__(self) -> Any:
        return iter([self, self])
