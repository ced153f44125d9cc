"""Reports to the grader through a file, which nothing that the program prints can disturb."""

import contextlib
import os

MOST = 100
_reported: set[str] = set()


class Stop(BaseException):
    """Ends a runaway loop, or a wait for a person. Its argument is the kind of event."""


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
    file, number, trace = "", 0, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.startswith(code):
            file, number = trace.tb_frame.f_code.co_filename, trace.tb_lineno
        trace = trace.tb_next
    kind, text = "crash", f"{type(error).__name__}: {error}"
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
        kind = error.args[0]
    elif isinstance(error, SystemExit | MemoryError):
        kind = "exit" if isinstance(error, SystemExit) else "memory"
    return line(kind, text, os.path.basename(file).removesuffix(".py"), number)
