"""Points paths from the student's computer at the working folder."""

import builtins
import contextlib
import io
import os
import weakref
from typing import Any

from nngrade.languages.python.driver import events

_open, _stat, _listdir, _mkdir = io.open, os.stat, os.listdir, os.mkdir
_opened: "weakref.WeakSet[Any]" = weakref.WeakSet()
_names: dict[str, str] = {}
_code = ""


def install() -> None:
    """Before numpy or pathlib is imported, as each keeps its own reference to `open`. Idle until `start`."""
    builtins.open = io.open = _open_here
    os.stat = lambda path, **options: _stat(_local(path, folder_too=True), **options)
    os.listdir = lambda path=".": _listdir(_local(path, folder_too=True))
    os.mkdir = lambda path, *options, **more: None if _names else _mkdir(path, *options, **more)


def start(names: list[str], code: str) -> None:
    global _code
    _code = code
    _names.update({name.lower(): name for name in names})
    os.chdir = lambda path: None


def flush_open_files() -> None:
    """As the interpreter does when it ends."""
    for file in list(_opened):
        with contextlib.suppress(Exception):
            file.flush()


def _open_here(file: Any, *arguments: Any, **options: Any) -> Any:
    opened = _open(_local(file), *arguments, **options)
    _opened.add(opened)
    return opened


def _local(given: Any, *, folder_too: bool = False) -> Any:
    if not _names or not isinstance(given, str | os.PathLike) or not isinstance(path := os.fspath(given), str):
        return given
    name = path.replace("\\", "/").rpartition("/")[2]
    folder = os.path.dirname(path) or "."
    if not os.path.splitext(name)[1]:
        return "." if folder_too and not _exists(path) else given
    if name.lower() not in _names and _exists(folder) and (folder != _code or _exists(path)):
        return given
    name = _names.get(name.lower(), name)
    if os.path.abspath(path) not in (os.path.abspath(name), os.path.join(_code, name)):
        events.report(events.line("path", path.replace(os.path.dirname(_code), "..."), name))
    return name


def _exists(path: str) -> bool:
    try:
        _stat(path)
    except (OSError, ValueError):
        return False
    return True
