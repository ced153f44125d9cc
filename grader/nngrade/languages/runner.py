"""Repairs a program in a copy, builds it, and runs it in a fresh process. Each worker has one runner.

A driver starts each run. It reads its orders from `.job`, one to a line, and reports in `.events`, one
`Problem` to a line with tabs between its fields.
"""

import logging
import os
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from nngrade.languages.language import Builder, Problem, Program
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.source import Source
from nngrade.model.config import Limits
from nngrade.model.disk import write_files
from nngrade.model.errors import GraderFault
from nngrade.model.text import printable
from nngrade.sandbox.box import Box, empty
from nngrade.sandbox.request import CONSOLE, Ending

JOB, EVENTS = ".job", ".events"
ATTEMPTS = 3
PATIENCE = 20
OUTSIDE_SIGNALS = (-1, -2, -9, -15)
"""A confined program can send no signal, so one of these was somebody else's doing."""
MOST_OUTPUT_BYTES = 4 << 20


@dataclass(frozen=True)
class Build:
    program: Program
    folder: Path
    problems: list[Problem]
    repairs: list[str]


@dataclass(frozen=True)
class Job:
    steps: int
    """How many turns its loops may take before it counts as endless."""
    shape: Sequence[int] = ()
    """For calls: the arguments in one, the values in an argument, and the calls in a batch."""
    file_names: Sequence[str] = ()
    """Files that are found in the working folder, whatever path the program gives."""
    answers: Sequence[tuple[str, str]] = ()
    """What to type when the prompt matches a pattern."""
    arguments: Sequence[str] = ()
    patient: bool = False
    """For a program that may only be slow: it gets PATIENCE times as long."""

    def orders(self, program: Program) -> bytes:
        answers = [part for pair in self.answers for part in pair]
        lists = [self.shape, self.file_names, answers, self.arguments]
        start = [program.built_name(program.entry), program.owner, program.function, str(self.steps)]
        return "\n".join([*start, *("\t".join(map(str, items)) for items in lists)]).encode(errors="replace")


@dataclass(frozen=True)
class Run:
    ending: Ending
    events: list[Problem]
    console: str
    files: dict[str, bytes]
    """What it left in its folder, beyond what it was given."""

    def event(self, *kinds: str) -> Problem | None:
        return next((event for event in self.events if event.kind in kinds), None)


class Runner:
    def __init__(self, box: Box, limits: Limits) -> None:
        self.box, self.limits = box, limits
        self._builders: dict[str, Builder] = {}
        self._builds = 0

    def builder(self, language: str) -> Builder:
        if language not in self._builders:
            self._builders[language] = LANGUAGES[language].builder()
        return self._builders[language]

    def clear(self) -> None:
        """Between students, so that none can read another's program."""
        empty(self.box.code)

    def build(self, program: Program) -> Build:
        rules = LANGUAGES[program.entry.language].rules
        texts: dict[Source, str] = {}
        notes = []
        for source in program.sources:
            repairs = [repair for rule in rules for repair in rule(source)]
            texts[source] = source.edited(edit for repair in repairs for edit in repair.edits)
            notes += [printable(f"{source.path}: {repair.note}") for repair in repairs if repair.note]
        self._builds += 1
        folder = self.box.code / str(self._builds)
        folder.mkdir()
        problems = self.builder(program.entry.language).build(program, texts, folder)
        return Build(program, folder, problems, list(dict.fromkeys(notes)))

    def patient_steps(self, build: Build) -> int:
        return int(LANGUAGES[build.program.entry.language].most_steps_per_second * self.limits.cpu_seconds)

    def run(self, build: Build, job: Job, given: Mapping[str, bytes]) -> Run:
        request = self.builder(build.program.entry.language).request(build.program, build.folder, self.limits)
        if job.patient:
            request = request._replace(cpu_seconds=PATIENCE * request.cpu_seconds)
        for _ in range(ATTEMPTS):
            empty(self.box.work)
            write_files(self.box.work, {**given, JOB: job.orders(build.program)})
            ending = self.box.run(request)
            if ending.stopped == "clock":
                raise GraderFault("This machine is too busy to run the program in time; grade again.")
            if ending.stopped or ending.status not in OUTSIDE_SIGNALS:
                return self._collect(ending, given)
        raise GraderFault("Something outside the grader kept ending the program; grade again.")

    def _collect(self, ending: Ending, given: Mapping[str, bytes]) -> Run:
        left = {name: self.box.read(name, MOST_OUTPUT_BYTES) for name in sorted(os.listdir(self.box.work))}
        files = {name: data for name, data in left.items() if data is not None and data != given.get(name)}
        console = printable(files.pop(CONSOLE, b"")[-2000:].decode(errors="replace").replace("\r\n", "\n"))
        # A driver's first act is to remove its orders, so a run that leaves them never reached the student.
        if files.pop(JOB, None) is not None:
            logging.getLogger(__name__).warning("%s", console.strip() or ending)  # not for a student's report
            raise GraderFault("The JVM or Python did not start; run `nngrade doctor`.")
        if not ending.stopped and _disk_is_full(self.box.work):
            raise GraderFault("The disk that holds temporary files is full.")
        events = files.pop(EVENTS, b"").decode(errors="replace").split("\n")[:200]
        return Run(ending, [read_problem(line) for line in events if line], console, files)

    def close(self) -> None:
        for builder in self._builders.values():
            builder.close()
        self.box.close()


def read_problem(line: str) -> Problem:
    kind, text, file, number, *_ = [*printable(line).split("\t"), "", "", ""]
    return Problem(kind, text[:500], file, int(number) if number.isdecimal() and len(number) < 9 else 0)


def _disk_is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < 1 << 16
