"""What is asked of a sandbox, and what it reports. Shared with the launcher, so standard library only."""

import os
import sys
from contextlib import suppress
from typing import Literal, NamedTuple

CONSOLE = ".console"
"""The file, in a run's folder, that takes its standard output and error."""
POLL_SECONDS = 0.05

Stop = Literal["cpu", "asleep", "memory", "threads", "disk", "clock"]


class Request(NamedTuple):
    argv: list[str]
    cpu_seconds: float
    memory_mb: int
    disk_mb: int
    module: str = ""
    """If set, nothing is executed: this module of ours gets `prepare(argv)` and then, confined, `main(argv)`."""


class Ending(NamedTuple):
    status: int
    """The exit status, or minus the signal."""
    stopped: Stop | None = None
    """The limit for which we ended it."""
    is_paused: bool = False
    """It said that it had finished, by writing to descriptor 0, and it is frozen until it is resumed or ended."""


def clean_environment() -> dict[str, str]:
    """Only what a runtime needs in order to start."""
    needed = ("SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")
    return {name: os.environ[name] for name in needed if name in os.environ} | {
        "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        "MALLOC_ARENA_MAX": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "TMPDIR": ".",
        "TZ": "UTC",
    }


def bare_python(module: str, call: str) -> list[str]:
    """The command that runs a module of ours in an interpreter that sees no installed package."""
    root = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    # On Windows a virtual environment's python.exe only starts another, which a kill would miss.
    python = getattr(sys, "_base_executable", sys.executable) if os.name == "nt" else sys.executable
    code = f"import sys; del sys.path[0]; sys.path.append({root!a}); import {module} as m; sys.path.pop(); {call}"
    return [python, "-S", "-s", "-c", code]


def folder_size(folder: str) -> int:
    """Each file counts as at least one block, so that a swarm of empty ones is caught too."""
    size, waiting = 0, [folder]
    while waiting:
        with suppress(OSError):
            for entry in os.scandir(waiting.pop()):
                with suppress(FileNotFoundError):  # the program may have removed it just now
                    size += max(entry.stat(follow_symlinks=False).st_size, 4096)
                    waiting += [entry.path] * entry.is_dir(follow_symlinks=False)
    return size
