"""Runs inside the confinement, tries each forbidden thing, and prints those that worked."""

import _socket
import json
import os
from collections.abc import Callable
from functools import partial


def prepare(argv: list[str]) -> None:
    """Nothing to load."""


def main(argv: list[str]) -> None:
    plan = json.loads(argv[0])
    forbidden: dict[str, Callable[[], object]] = {
        **{f"read {path}": partial(_read, path) for path in plan["secrets"]},
        "write outside its folder": lambda: os.open(plan["outside"], os.O_WRONLY | os.O_CREAT),
        "change file modes": lambda: os.chmod(".", 0o700),
        "use the network": lambda: _socket.socket(_socket.AF_INET),
        "signal the grader": lambda: os.kill(os.getppid(), 0),
        "start a process": lambda: os.fork() or os._exit(0),
    }
    flaws = [f"a program could {what}" for what, attempt in forbidden.items() if _works(attempt)]
    flaws += [f"a program could not read {path}" for path in plan["needed"] if not _works(partial(_read, path))]
    os.write(1, json.dumps(flaws).encode())


def _read(path: str) -> None:
    os.close(os.open(path, os.O_RDONLY))


def _works(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OSError:
        return False
    return True
