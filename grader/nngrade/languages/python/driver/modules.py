"""Imports the student's files, and stands in for libraries that only draw on a screen or are never used."""

import json
import os
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any

from nngrade.languages.python.driver import events
from nngrade.languages.python.driver.layout import TOP, Layout, Place

MANIFEST = "modules.json"
DISPLAY_LIBRARIES = ("tkinter", "matplotlib", "seaborn", "IPython", "google")
LATE_ANNOTATIONS = 0x1000000
"""The compiler's flag for what Python does by itself from 3.14."""


class Importer:
    """The files lie flat in one folder. Its manifest says where each was in the hand-in, the one to run first."""

    def __init__(self, folder: str) -> None:
        with open(os.path.join(folder, MANIFEST), "rb") as file:
            manifest = json.load(file)
        self.folder = folder
        self._files: dict[Place, str] = {tuple(place): file for file, place in manifest["places"].items()}
        self._home = next(iter(self._files))[:-1]
        self._layout, self._unused = Layout(self._files, self._home), _Unused(manifest["unused"])
        self._compiled: dict[str, CodeType] = {}
        self._imported: list[str] = []
        self._data: dict[str, bytes] = {}
        self._edit: list[Any] = ["", 0, 0, ""]
        self.loaded: list[ModuleType] = []

    def __enter__(self) -> "Importer":
        sys.meta_path[:] = [self, *sys.meta_path, self._unused]
        # We have imported modules, such as signal, whose names the student's own files may have.
        shadowed = {place[-1] for module in self._files for place in (module, module[:-1]) if place}
        for name in [name for name in sys.modules if name.partition(".")[0] in shadowed]:
            if any(self._layout.along(name)):
                del sys.modules[name]
        return self

    def __exit__(self, *_: object) -> None:
        self._forget_imports()
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder not in (self, self._unused)]

    def _forget_imports(self) -> None:
        while self._imported:
            sys.modules.pop(self._imported.pop(), None)

    def run(self, file: str, name: str) -> ModuleType:
        """Starts again, as if no file had been imported yet."""
        self._forget_imports()
        self._imported, self.loaded = [name], []
        module = sys.modules[name] = ModuleType(name)
        module.__package__ = ".".join([TOP, *self._home])
        self._execute(module, file)
        return module

    def edit(self, edit: list[Any]) -> bool:
        """A file, where the new text starts and ends in it, and that text. Tells whether it differs from the last."""
        is_new, self._edit = edit != self._edit, edit
        if is_new:
            self._compiled.pop(edit[0], None)
        return is_new

    def _text(self, file: str) -> str:
        if file not in self._data:
            with open(os.path.join(self.folder, f"{file}.py"), "rb") as source:
                self._data[file] = source.read()
        data, (edited, start, end, text) = self._data[file], self._edit
        return data[:start].decode() + text + data[end:].decode() if edited == file else data.decode()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        places = list(self._layout.along(name))
        if len(places) > name.count("."):
            is_package = self._layout.module_at(places[-1]) != places[-1]
            return ModuleSpec(name, self, loader_state=places[-1], is_package=is_package)  # type: ignore[arg-type]
        return _StandIn.spec(name, "display") if not places and name.partition(".")[0] in DISPLAY_LIBRARIES else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        self._imported.append(module.__name__)
        if module.__spec__ and (found := self._layout.module_at(module.__spec__.loader_state)):
            self._execute(module, self._files[found])

    def _execute(self, module: ModuleType, file: str) -> None:
        module.__file__ = path = os.path.join(self.folder, f"{file}.py")
        self.loaded.append(module)
        if file not in self._compiled:
            self._compiled[file] = compile(self._text(file), path, "exec", LATE_ANNOTATIONS, dont_inherit=True)
        exec(self._compiled[file], vars(module))


class _Unused:
    """Asked last, so only about libraries that are not here."""

    def __init__(self, names: list[str]) -> None:
        self._names = names

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return _StandIn.spec(name, "unused") if name.partition(".")[0] in self._names else None


class _StandIn(ModuleType):
    """Accepts any use and does nothing, except that a question to the user cannot be answered."""

    @classmethod
    def spec(cls, name: str, why: str) -> ModuleSpec:
        events.report(events.Event(why, name.partition(".")[0]))
        return ModuleSpec(name, cls, is_package=True)  # type: ignore[arg-type]

    @classmethod
    def create_module(cls, spec: ModuleSpec) -> ModuleType:
        return cls(spec.name)

    @classmethod
    def exec_module(cls, module: ModuleType) -> None:
        """There is no code to run."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _StandIn(name)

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
