"""The client of a warm compile server. The server runs no student code, and restarts when it must."""

import contextlib
import json
import struct
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from nngrade.basics.errors import GraderFault
from nngrade.languages.java.jdk import Jdk
from nngrade.languages.java.server import start_server
from nngrade.languages.messages import UNREADABLE, Problem

DEADLINE_SECONDS = 120
ATTEMPTS = 3


class CompileError(NamedTuple):
    code: str
    """The compiler's own name for it."""
    problem: Problem


class CompileServer:
    def __init__(self, jdk: Jdk) -> None:
        self._jdk = jdk
        self._process = start_server(self._jdk)

    def compile(self, files: Mapping[str, str], folder: Path) -> list[CompileError]:
        texts = [str(folder), str(len(files)), *(text for file in files.items() for text in file)]
        message = b"".join(struct.pack(">i", len(data)) + data for data in map(str.encode, texts))
        for _ in range(ATTEMPTS):
            if (errors := self._ask(message)) is not None:
                return errors
            self.close()
            self._process = start_server(self._jdk)
        raise GraderFault("The Java compiler kept stopping; grade again.")

    def _ask(self, message: bytes) -> list[CompileError] | None:
        assert self._process.stdin and self._process.stdout
        deadline = threading.Timer(DEADLINE_SECONDS, self._process.kill)
        deadline.daemon = True
        deadline.start()
        errors: list[CompileError] = []
        try:
            self._process.stdin.write(message)
            self._process.stdin.flush()
            for line in self._process.stdout:
                if line == b"done\n":
                    return errors
                with contextlib.suppress(*UNREADABLE):  # the JVM may print warnings of its own
                    code, *rest = json.loads(line)
                    errors.append(CompileError(code, Problem.of(["compile", *rest])))
        except OSError:
            pass
        finally:
            deadline.cancel()
        return None

    def close(self) -> None:
        with contextlib.suppress(OSError), self._process:
            self._process.kill()
