"""Repairs a program in a copy, builds it, and runs it. Each worker has one runner.

A driver starts each run. It reads `.job` and `.cases`, writes a line for each case in `.answers`, reports what else
happened in `.events`, and ends with `.summary`. All are JSON. Then, if the box can pause it, it waits for another job.
"""

import json
import logging
import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nngrade.basics.disk import write_files
from nngrade.basics.errors import GraderFault
from nngrade.basics.text import printable
from nngrade.languages.language import Builder, Program
from nngrade.languages.messages import Problem, Summary
from nngrade.languages.patches import Patcher
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.source import Edit, Source
from nngrade.model.config import Limits
from nngrade.sandbox.box import Box, empty
from nngrade.sandbox.request import CONSOLE, Ending

JOB, CASES, ANSWERS, EVENTS, SUMMARY = ".job", ".cases", ".answers", ".events", ".summary"
ASKS_HOW_MUCH_INPUT = {"available", "ready", "read"}
NO_INPUT = '{"input":"","files":[]}'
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


@dataclass(frozen=True, kw_only=True)
class Job:
    steps: int
    """How many turns its loops may take in one case before it counts as a runaway."""
    short_steps: int = 0
    """After a runaway, a case gets this many, or four times the most that any has needed. After many, an eighth."""
    spare_steps: int = 0
    """How many all the runaways may use before the rest of the cases are given up."""
    most_bytes: int = 1 << 20
    """Of a returned value, of what is printed, and of each file."""
    changes: bool = False
    """A call's answer has its arguments as they are afterwards."""
    prints: bool = False
    """A call's answer has what it printed."""
    file_names: Sequence[str] = ()
    """Files that are found in the working folder, whatever path the program gives."""
    prompts: Sequence[tuple[str, str]] = ()
    """For a case with no input: what to type when the prompt matches a pattern."""
    arguments: Sequence[str] = ()
    edited: bool = False
    """Each input comes after the edit to make for it."""
    is_trial: bool = False
    """It decides no grade, so the last process of the same hand-in will do, for as long as that lives."""
    careful: bool = False
    """Each answer is saved at once, which shows the case in which the process dies."""
    patient: bool = False
    """For a program that may only be slow: it gets PATIENCE times as long."""

    def orders(self, build: Build, *, pauses: bool) -> bytes:
        program = build.program
        start = {"file": program.built_name(program.entry), "owner": program.owner, "function": program.function}
        # Typed a line at a time, the input would seem to such a program to end early.
        whole_input = any(source.names & ASKS_HOW_MUCH_INPUT for source in program.sources)
        rest = {"folder": str(build.folder), "whole_input": whole_input, "pauses": pauses}
        return json.dumps(vars(self) | start | rest, separators=(",", ":")).encode()


@dataclass(frozen=True)
class Run:
    ending: Ending
    answers: list[str]
    """A line of JSON for each case that it finished."""
    events: list[Problem]
    summary: Summary | None
    """None if the process died first."""
    files: dict[str, bytes]
    """What was left in its folder."""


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
        self.box.clear()

    def build(self, program: Program) -> Build:
        texts, notes = _repaired(program)
        folder = self._new_folder()
        return Build(program, folder, self.builder(program.entry.language).build(program, texts, folder), notes)

    def build_edits(
        self, program: Program, source: Source, edits: Sequence[Sequence[Edit]], likely: int
    ) -> tuple[Build, list[str | None]]:
        """One build that can make any one of the edits to `source`, and what chooses each. The first are `likely`."""
        patcher, folder = Patcher(source, LANGUAGES[source.language].rules), self._new_folder()
        patches = [patcher.patch(some) for some in edits]
        builder, texts = self.builder(source.language), _repaired(program)[0]
        choices = builder.build_edits(program, texts, source, patches, likely, folder)
        return Build(program, folder, [], []), choices

    def _new_folder(self) -> Path:
        self._builds += 1
        (folder := self.box.code / str(self._builds)).mkdir()
        return folder

    def can_run(self, language: str) -> bool:
        """Tries a program that prints 42."""
        source = Source(f"Main{LANGUAGES[language].suffixes[0]}", LANGUAGES[language].smallest_program, language)
        build = self.build(next(LANGUAGES[language].mains([source])))
        return not build.problems and '"42' in "".join(self.run(build, Job(steps=1000), [NO_INPUT]).answers)

    def patient_steps(self, build: Build) -> int:
        return int(LANGUAGES[build.program.entry.language].most_steps_per_second * self.limits.cpu_seconds)

    def run(self, build: Build, job: Job, inputs: Sequence[str]) -> Run:
        """Each input is JSON: a call's arguments, or a program's `input` and `files`."""
        given = {JOB: job.orders(build, pauses=self.box.can_pause), CASES: f"[{','.join(inputs)}]".encode()}
        request = self.builder(build.program.entry.language).request(build.program, self.limits)
        if job.patient:
            request = request._replace(cpu_seconds=PATIENCE * request.cpu_seconds)
        if job.is_trial:
            self._put_in_work_folder(given)
            if self.box.resume(request) and not (self.box.work / JOB).exists():
                return self._collect(Ending(0), len(inputs))
        for _ in range(ATTEMPTS):
            self._put_in_work_folder(given)
            ending = self.box.run(request)
            if ending.stopped == "clock":
                raise GraderFault("This machine is too busy to run the program in time; grade again.")
            if ending.stopped or ending.status not in OUTSIDE_SIGNALS:
                return self._collect(ending, len(inputs))
        raise GraderFault("Something outside the grader kept ending the program; grade again.")

    def _put_in_work_folder(self, files: dict[str, bytes]) -> None:
        empty(self.box.work)
        write_files(self.box.work, files)

    def _collect(self, ending: Ending, cases: int) -> Run:
        names = sorted(os.listdir(self.box.work))
        left = {name: self.box.read(name, MOST_OUTPUT_BYTES * (1 + 3 * (name == ANSWERS))) for name in names}
        files = {name: data for name, data in left.items() if data is not None}
        console = printable(files.pop(CONSOLE, b"")[-2000:].decode(errors="replace"))
        # A driver's first act is to remove its orders, so a run that leaves them never reached the student.
        if files.pop(JOB, None) is not None:
            logging.getLogger(__name__).warning("%s", console.strip() or ending)  # not for a student's report
            raise GraderFault("The JVM or Python did not start; run `nngrade doctor`.")
        if not ending.stopped and _disk_is_full(self.box.work):
            raise GraderFault("The disk that holds temporary files is full.")
        answers = files.pop(ANSWERS, b"").decode(errors="replace").split("\n")[:-1]
        events, summary = Problem.in_lines(files.get(EVENTS, b"")), Summary.of(files.pop(SUMMARY, b""))
        return Run(ending, answers[:cases], events, summary, files)

    def close(self) -> None:
        for builder in self._builders.values():
            builder.close()
        self.box.close()


def _repaired(program: Program) -> tuple[dict[Source, str], list[str]]:
    """Each file's text, and what the student should be told."""
    texts, notes = {}, []
    for source in program.sources:
        repairs = [repair for rule in LANGUAGES[source.language].rules for repair in rule(source)]
        texts[source] = source.edited(edit for repair in repairs for edit in repair.edits)
        notes += [printable(f"{source.path}: {repair.note}") for repair in repairs if repair.note]
    return texts, list(dict.fromkeys(notes))


def _disk_is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < 1 << 16
