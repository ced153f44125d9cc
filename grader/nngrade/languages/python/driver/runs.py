"""Runs a whole program on one input after another, each time as if freshly started."""

import atexit
import os
import sys
from typing import Any

from nngrade.languages.python.driver import events
from nngrade.languages.python.driver.cases import ANSWERS, MOST_BYTES, as_line, plain_open
from nngrade.languages.python.driver.console import Console
from nngrade.languages.python.driver.modules import Importer
from nngrade.languages.python.driver.paths import Paths
from nngrade.languages.python.driver.steps import Steps

OURS = (ANSWERS, ".console")
MOST_FILES = 200


class Runs:
    def __init__(self, importer: Importer, steps: Steps, paths: Paths, job: Any) -> None:
        self._importer, self._steps, self._paths, self._job = importer, steps, paths, job
        self._failure: events.Event | None = None

    def answer(self, case: dict[str, Any]) -> str:
        """A file's bytes travel as text, one character to a byte."""
        given = {name: text.encode("latin-1") for name, text in case["files"]}
        for name, data in given.items():
            with plain_open(name, "wb") as file:
                file.write(data)
        events.forget()
        self._failure, sys.argv = None, [f"{self._job.file}.py", *self._job.arguments]
        console = Console(case["input"], self._job)
        self._run()
        printed, tail = console.finish()
        if self._steps.stopped:  # even if the program caught it
            self._failure = events.describe(self._steps.stopped, self._importer.folder)
        return as_line({"failure": self._failure, "printed": printed, "console": tail, "files": self._take(given)})

    def _run(self) -> None:
        try:
            self._importer.run(self._job.file, "__main__")
        except BaseException as error:
            self._fail(error)
        if threading := sys.modules.get("threading"):
            vars(threading)["excepthook"] = lambda raised: self._fail(raised.exc_value)
            while others := [t for t in threading.enumerate() if not t.daemon and t is not threading.current_thread()]:
                others[0].join()
        atexit._run_exitfuncs()
        self._paths.close_open_files()

    def _fail(self, error: BaseException) -> None:
        if not isinstance(error, SystemExit):
            self._failure = self._failure or events.describe(error, self._importer.folder)
        elif isinstance(error.code, str):
            print(error.code, file=sys.stderr)

    def _take(self, given: dict[str, bytes]) -> list[tuple[str, str]]:
        """What the program wrote. The folder is left empty for the next case."""
        written: list[tuple[str, str]] = []
        room = MOST_BYTES
        for name in sorted(
            name for name in os.listdir() if name not in OURS and os.path.isfile(name) and not os.path.islink(name)
        ):
            with plain_open(name, "rb") as file:
                data = file.read(min(room, max(self._job.most_bytes, len(given.get(name, b"")) + 1)))
            os.unlink(name)
            if data != given.get(name) and len(written) < MOST_FILES:
                written.append((name, data.decode("latin-1")))
                room -= len(data)
        return written
