"""Hands out runners, all under one proven confinement."""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from nngrade.basics.disk import cache_folder
from nngrade.basics.errors import GraderFault
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Runner
from nngrade.model.config import Limits
from nngrade.sandbox.box import Box
from nngrade.sandbox.confined import Confinement
from nngrade.sandbox.proof import NoConfinement, prove


def cpus() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class RunnerPool:
    def __init__(self, limits: Limits) -> None:
        """Unconfined until `confine` succeeds."""
        self.limits = limits
        self.confinement: Confinement | None = None
        self._idle: list[Runner] = []
        self._lock = threading.Lock()

    def confine(self, secrets: Iterable[Path] = ()) -> None:
        """Raises NoConfinement unless a probe fails to escape, and to read each of the secrets."""
        needs = []
        for language in LANGUAGES.values():
            with suppress(GraderFault):  # reported if a program in that language turns up
                needs.append(language.needs())
        self.confinement, box = prove(needs, [cache_folder("keys"), *secrets])
        self._idle.append(Runner(box, self.limits))

    def confine_if_possible(self) -> None:
        """For running the user's own code, or ours."""
        with suppress(NoConfinement):
            self.confine()

    @contextmanager
    def runner(self) -> Iterator[Runner]:
        with self._lock:
            runner = self._idle.pop() if self._idle else None
        runner = runner or Runner(self.confinement.box() if self.confinement else Box(), self.limits)
        try:
            runner.clear()
            yield runner
        finally:
            self._idle.append(runner)

    def __enter__(self) -> "RunnerPool":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
