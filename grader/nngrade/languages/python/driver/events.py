"""Reports to the grader through a file, which nothing that the program prints can disturb."""

import contextlib
import os

Place = tuple[str, int]
"""A file and a line."""

MOST = 100
_reported: set[str] = set()


class Stop(BaseException):
    """Ends a runaway loop, or a wait for a person."""

    def __init__(self, kind: str, place: Place | None = None) -> None:
        self.kind, self.place = kind, place


def report(event: str) -> None:
    if len(_reported) < MOST and event not in _reported:
        _reported.add(event)
        with contextlib.suppress(OSError):  # the grader sees for itself when the disk is used up
            file = os.open(".events", os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0), 0o644)
            os.write(file, event.encode(errors="replace"))
            os.close(file)


def line(kind: str, text: str = "", file: str = "", number: int = 0) -> str:
    return f"{kind}\t{' '.join(text[:300].split())}\t{file}\t{number}\n"


def describe(error: BaseException, code: str) -> str:
    """What was raised, at the innermost line that lies in the folder `code`."""
    places, trace = [], error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.startswith(code):
            places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    kind, text, (file, number) = "crash", f"{type(error).__name__}: {error}", places[-1] if places else ("", 0)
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
    return line(kind, text, os.path.basename(file).removesuffix(".py"), number)


def commonest(places: list[Place]) -> Place:
    return max(dict.fromkeys(places), key=places.count)
