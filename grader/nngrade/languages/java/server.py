"""Starts compile servers. It imports little, so that one can be starting while the rest of nngrade loads."""

import atexit
import subprocess
from contextlib import suppress
from pathlib import Path

from nngrade.basics.errors import GraderFault
from nngrade.languages.java.jdk import Jdk, find_jdk, is_prepared
from nngrade.sandbox.request import clean_environment

_started_early: list["subprocess.Popen[bytes]"] = []


def start_server(jdk: Jdk) -> "subprocess.Popen[bytes]":
    with suppress(IndexError):
        return _started_early.pop()
    return subprocess.Popen(
        jdk.command("Compiler", "-Xmx256m", "-Xmn24m", "-Xss8m"),
        env=clean_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def start_early(handin: Path) -> None:
    """Unless the hand-in, or the class, plainly holds no Java. A guess that is wrong costs only time."""
    with suppress(GraderFault, OSError):
        is_python = handin.suffix == ".py" or any(handin.glob("*.py")) or any(handin.glob("*/*.py"))
        if handin.exists() and not is_python and is_prepared(jdk := find_jdk()):
            _started_early.append(server := start_server(jdk))
            atexit.register(server.kill)
