"""Points paths from the student's computer at the working folder."""

import builtins
import contextlib
import io
import os
import sys
import weakref
from typing import Any

from nngrade.languages.python.driver import events

_open, _stat, _listdir, _scandir, _mkdir = io.open, os.stat, os.listdir, os.scandir, os.mkdir
STREAMS = {0: "__stdin__", "/dev/stdin": "__stdin__", 1: "__stdout__", "/dev/stdout": "__stdout__"}


class Paths:
    """Its methods replace built-in functions. Like those, and unlike plain ones, they never bind to a class."""

    def __init__(self) -> None:
        self._opened: weakref.WeakSet[Any] = weakref.WeakSet()
        self._names: dict[str, str] = {}
        self._code = ""

    def install(self) -> None:
        """Before numpy or pathlib is imported, as each keeps its own reference to `open`. Idle until `start`."""
        builtins.open = io.open = self.open
        vars(os).update(stat=self.stat, listdir=self.listdir, scandir=self.scandir, mkdir=self.mkdir)

    def start(self, names: list[str], code: str) -> None:
        self._names, self._code = {name.lower(): name for name in names}, code
        os.chdir = lambda path: None

    def close_open_files(self) -> None:
        """As the interpreter does when it ends."""
        while self._opened:
            with contextlib.suppress(Exception):
                self._opened.pop().close()

    def open(self, file: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(file, int | str) and file in STREAMS and self._code:
            stream = getattr(sys, STREAMS[file])
            return stream.buffer if "b" in options.get("mode", "".join(arguments[:1])) else stream
        opened = _open(self._local(file), *arguments, **options)
        self._opened.add(opened)
        return opened

    def stat(self, path: Any, **options: Any) -> Any:
        return _stat(self._local(path, folder_too=True), **options)

    def listdir(self, path: Any = ".") -> Any:
        return _listdir(self._local(path, folder_too=True))

    def scandir(self, path: Any = ".") -> Any:
        return _scandir(self._local(path, folder_too=True))

    def mkdir(self, *arguments: Any, **options: Any) -> None:
        if not self._names:
            _mkdir(*arguments, **options)

    def _local(self, given: Any, *, folder_too: bool = False) -> Any:
        if not self._names or not isinstance(given, str | os.PathLike) or not isinstance(path := os.fspath(given), str):
            return given
        name = path.replace("\\", "/").rpartition("/")[2]
        folder = os.path.dirname(path) or "."
        if not os.path.splitext(name)[1]:
            return "." if folder_too and not _exists(path) else given
        if name.lower() not in self._names and _exists(folder) and (folder != self._code or _exists(path)):
            return given
        name = self._names.get(name.lower(), name)
        if os.path.abspath(path) not in (os.path.abspath(name), os.path.join(self._code, name)):
            events.report(events.Event("path", path.replace(os.path.dirname(self._code), "..."), name))
        return name


def _exists(path: str) -> bool:
    try:
        _stat(path)
    except (OSError, ValueError):
        return False
    return True
