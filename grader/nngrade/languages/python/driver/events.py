"""Reports to the grader through a file, which nothing that the program prints can disturb."""

import contextlib
import json
import os
from typing import NamedTuple

Place = tuple[str, int]
"""A file and a line."""

MOST = 100


class Event(NamedTuple):
    kind: str
    text: str = ""
    file: str = ""
    line: int = 0


_reported: set[Event] = set()


class Stop(BaseException):
    """Ends a runaway loop, or a wait for a person."""

    def __init__(self, kind: str, place: Place | None = None) -> None:
        self.kind, self.place = kind, place


def report(event: Event) -> None:
    if len(_reported) < MOST and event not in _reported:
        _reported.add(event)
        with contextlib.suppress(OSError):  # the grader sees for itself when the disk is used up
            file = os.open(".events", os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0), 0o644)
            os.write(file, json.dumps(event._replace(text=event.text[:300])).encode() + b"\n")
            os.close(file)


def forget() -> None:
    """A new case reports its own."""
    _reported.clear()


def describe(error: BaseException, code: str) -> Event:
    """What was raised, at the innermost line that lies in the folder `code`."""
    places, trace = [], error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.startswith(code):
            places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    kind, text, (file, number) = "crash", f"{_name_of(error)}: {error}", places[-1] if places else ("", 0)
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(code):
        kind, text, file, number = (
            "compile",
            f"{type(error).__name__}: {error.msg}",
            error.filename or "",
            error.lineno or 0,
        )
    elif isinstance(error, ModuleNotFoundError):
        kind, text = "library", error.name or ""
    elif isinstance(error, Stop):
        kind, text, (file, number) = error.kind, "", error.place or (file, number)
    elif isinstance(error, RecursionError) and places:
        kind, text, (file, number) = "recursion", "RecursionError", commonest(places)
    elif isinstance(error, SystemExit | MemoryError):
        kind = "exit" if isinstance(error, SystemExit) else "memory"
    return Event(kind, text[:300], os.path.basename(file).removesuffix(".py"), number)


def _name_of(error: BaseException) -> str:
    standard = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
    return type(error).__name__ + f" extends {standard.__name__}" * (standard is not type(error))


def commonest(places: list[Place]) -> Place:
    return max(dict.fromkeys(places), key=places.count)
