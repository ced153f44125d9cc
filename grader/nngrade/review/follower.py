"""Keeps the reports and exports in step with the marks."""

import threading

from nngrade.classroom.publishing import publish
from nngrade.classroom.scoring import score_class
from nngrade.classroom.store import Store
from nngrade.model.errors import NngradeError

QUIET_SECONDS = 0.7
"""Exports wait for a pause in the marking, so as not to slow it."""


class Follower(threading.Thread):
    """Watches marks.csv itself, so that it also follows a spreadsheet, and catches up after a crash."""

    def __init__(self, store: Store) -> None:
        super().__init__(daemon=True)
        self._store, self._stopping = store, threading.Event()
        self._published: object = None
        self.problem = ""

    def run(self) -> None:
        last: object = None
        while not self._stopping.wait(QUIET_SECONDS / 2):
            last, before = self._state(), last
            if last == before:
                self._catch_up()

    def finish(self) -> None:
        self._stopping.set()
        self.join()
        self._catch_up()

    def _state(self) -> object:
        return self._store.marks.stat().st_mtime_ns if self._store.marks.exists() else 0

    def _catch_up(self) -> None:
        if (state := self._state()) == self._published:
            return
        try:
            with self._store.locked():
                class_list, records = self._store.read_graded()
                publish(self._store, class_list, score_class(self._store, class_list, records))
            self._published, self.problem = state, ""
        except (NngradeError, OSError) as error:
            self.problem = f"The exports are out of date: {error}"
