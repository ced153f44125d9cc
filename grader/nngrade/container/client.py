"""Hands work to containers. All else stays on this computer: the download, the results folder, and any token."""

import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from nngrade.assignments.assignment import Assignment
from nngrade.basics.errors import GraderFault
from nngrade.basics.text import shorten
from nngrade.bundles.checker import assignment_files
from nngrade.container.engine import FOR_DOCUMENTS, FOR_PROGRAMS, Engine, NoEngine, find_engine
from nngrade.container.messages import Order, Reply
from nngrade.drawing.converting import CannotDraw, Converter, Drawn, NotConfined
from nngrade.examiner import Examiner
from nngrade.intake.handin import HandIn
from nngrade.languages.pool import RunnerPool
from nngrade.pipeline import Judged

MOST_REPLY_BYTES = 400 << 20
CLOSING_SECONDS = 10


class Worker:
    """One container. It ends when its input does, and so never outlives us."""

    def __init__(self, engine: Engine, image: str, job: str, first: Order) -> None:
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [*engine.run_command(image), "-m", "nngrade.container.worker", job],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._complaints,
            # Ctrl-C is ours alone, so that it is not mistaken for the container's own failure.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.greeting = self.ask(first)
        if self.greeting.problem:
            self.close()
            raise GraderFault(self.greeting.problem)

    def ask(self, order: Order) -> Reply:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValidationError):
            self._process.stdin.write(order.line())
            self._process.stdin.flush()
            return Reply.model_validate_json(self._process.stdout.readline(MOST_REPLY_BYTES))
        raise GraderFault(f"The container stopped. {shorten(self.close())}".strip())

    def close(self) -> str:
        """Gives its last complaint."""
        try:
            self._process.communicate(timeout=CLOSING_SECONDS)
        except (subprocess.TimeoutExpired, OSError):
            self._process.kill()
        with self._complaints as file:
            file.seek(0)
            return file.read().decode(errors="replace").strip().rpartition("\n")[2]


class ContainerExaminer(Examiner):
    """Each job has a container of its own."""

    most_jobs = 4  # an engine's virtual machine has less memory than the computer

    def __init__(self, assignment: Assignment, engine: Engine, announce: Callable[[str], None]) -> None:
        super().__init__(assignment, RunnerPool(assignment.config.limits))
        first = Order(assignment=assignment_files(assignment, assignment.key, assignment.config.seed))
        self._start = (engine, engine.image(FOR_PROGRAMS, announce), "examine", first)
        self._idle = [Worker(*self._start)]
        self._greeting, self._engine = self._idle[0].greeting, engine

    @property
    def confinement(self) -> str:
        return f"a {self._engine.name} container, and in it {self._greeting.confinement}"

    def toolchain(self, language: str) -> str:
        return self._greeting.toolchains[language]

    def judge(self, handin: HandIn) -> Judged:
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = Worker(*self._start)
        reply = worker.ask(Order(handin=handin))
        self._idle.append(worker)
        if not reply.record:
            raise GraderFault(reply.problem)
        return Judged(reply.record, reply.written)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


class ContainerConverter(Converter):
    """Uses a container only if this computer cannot confine."""

    def __init__(self, secrets: list[Path], announce: Callable[[str], None], *, unconfined: bool = False) -> None:
        super().__init__(secrets, unconfined=unconfined)
        self._announce = announce

    def draw(self, data: bytes, suffix: str, *, needs_office: bool) -> Drawn:
        with suppress(NotConfined):
            return super().draw(data, suffix, needs_office=needs_office)
        with self._lock:
            try:
                reply = self._worker.ask(Order(document=data, suffix=suffix, needs_office=needs_office))
            except NoEngine as advice:
                raise CannotDraw(f"this computer cannot open it safely; {advice}") from None
            except GraderFault as fault:
                vars(self).pop("_worker", None)
                raise CannotDraw(str(fault).rstrip(".")) from None
        if reply.problem:
            raise CannotDraw(reply.problem)
        return Drawn(reply.pictures, reply.pages)

    def close(self) -> None:
        super().close()
        if "_worker" in vars(self):
            self._worker.close()

    @cached_property
    def _worker(self) -> Worker:
        engine = find_engine()
        return Worker(engine, engine.image(FOR_DOCUMENTS, self._announce), "draw", Order())
