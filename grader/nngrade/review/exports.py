"""Keeps the reports and exports in step with the marks, from another process, so that marking never waits."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from nngrade.basics.errors import NngradeError, in_use
from nngrade.classroom.store import Store
from nngrade.classroom.views import update_views

LOOK_EVERY_SECONDS = 0.2


class ExportUpdater(threading.Thread):
    """Watches marks.csv itself, so that it also follows a spreadsheet, and catches up after a crash."""

    def __init__(self, store: Store) -> None:
        super().__init__(daemon=True)
        self._store, self._stopping = store, threading.Event()
        self._published: int | None = None
        self.problem = ""

    def run(self) -> None:
        seen = None
        while not self._stopping.wait(5 if self.problem else LOOK_EVERY_SECONDS):
            if seen == (seen := self._state()):  # or else a spreadsheet may still be writing it
                self._catch_up()

    def finish(self) -> None:
        self._stopping.set()
        self.join()
        self._catch_up()

    def _state(self) -> int:
        """The history too, since a mark cannot reach a marks.csv that Excel holds."""
        files = (self._store.marks, self._store.history)
        return sum(file.stat().st_mtime_ns for file in files if file.exists())

    def _catch_up(self) -> None:
        if (state := self._state()) != self._published:
            done = subprocess.run([sys.executable, "-m", __name__, self._store.folder], capture_output=True)
            reason = done.stderr.decode(errors="replace").strip()[-300:]
            self.problem = f"The exports are out of date. {reason}" if done.returncode else ""
            self._published = None if self.problem else state


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        if held := update_views(Store(Path(sys.argv[1]))).in_use:
            sys.exit(in_use(held))
    except (NngradeError, OSError) as error:
        sys.exit(str(error))
