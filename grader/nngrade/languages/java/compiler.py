"""The client of a warm compile server. The server runs no student code, and restarts when it must."""

import contextlib
import struct
import threading
from collections.abc import Mapping
from pathlib import Path

from nngrade.basics.errors import GraderFault
from nngrade.languages.java.jdk import Jdk
from nngrade.languages.java.server import start_server
from nngrade.languages.language import Problem

DEADLINE_SECONDS = 120
ATTEMPTS = 3


class CompileServer:
    def __init__(self, jdk: Jdk) -> None:
        self._jdk = jdk
        self._process = start_server(self._jdk)

    def compile(self, files: Mapping[str, str], folder: Path) -> list[Problem]:
        """A problem's kind is the compiler's own code for it."""
        texts = [str(folder), str(len(files)), *(text for file in files.items() for text in file)]
        message = b"".join(struct.pack(">i", len(data)) + data for data in map(str.encode, texts))
        for _ in range(ATTEMPTS):
            if (problems := self._ask(message)) is not None:
                return problems
            self.close()
            self._process = start_server(self._jdk)
        raise GraderFault("The Java compiler kept stopping; grade again.")

    def _ask(self, message: bytes) -> list[Problem] | None:
        assert self._process.stdin and self._process.stdout
        deadline = threading.Timer(DEADLINE_SECONDS, self._process.kill)
        deadline.daemon = True
        deadline.start()
        problems: list[Problem] = []
        try:
            self._process.stdin.write(message)
            self._process.stdin.flush()
            for line in self._process.stdout:
                if line == b"done\n":
                    return problems
                problems += Problem.in_lines(line)
        except OSError:
            pass
        finally:
            deadline.cancel()
        return None

    def close(self) -> None:
        with contextlib.suppress(OSError), self._process:
            self._process.kill()
