"""A hand-in's code, built, with one way to run it on cases."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from nngrade.cases.case import Answer, Case
from nngrade.cases.driving import Driver, Log
from nngrade.languages.language import Program
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Build, Job, Runner
from nngrade.languages.source import Edit, Source

FEWEST_STEPS = 100_000
MARGIN = 100
"""A case gets this many times the steps that the solution takes."""
P = TypeVar("P", bound="Plan")


@dataclass(frozen=True, kw_only=True)
class Plan(ABC):
    runner: Runner
    builds: tuple[Build, ...]
    job: Job
    hasty: bool = False
    """The job's steps are all that a case gets, and the first runaway or death ends the run."""
    log: Log = field(default_factory=Log)

    @abstractmethod
    def answer(self, cases: Sequence[Case]) -> list[Answer]: ...

    def program_for(self, case: Case) -> Program:
        """The one whose files a failure's place may name."""
        return Program(tuple(dict.fromkeys(s for build in reversed(self.builds) for s in build.program.sources)))

    def has_code_for(self, case: Case) -> bool:
        return True

    def answer_or_expected(self, cases: Sequence[Case]) -> list[Answer]:
        """A function that the plan lacks counts as right."""
        pairs = zip(cases, self.answer(cases), strict=True)
        return [answer if self.has_code_for(case) else case.answer for case, answer in pairs]

    @property
    def programs(self) -> list[Program]:
        return [build.program for build in self.builds]

    @property
    def compiles(self) -> bool:
        return not any(build.problems for build in self.builds)

    @property
    def repairs(self) -> list[str]:
        return list(dict.fromkeys(repair for build in self.builds for repair in build.repairs))

    def reaching(self: P, source: Source, edits: Sequence[Edit]) -> P:
        """Without any part that these edits cannot affect."""
        return self

    def as_trial(self: P) -> P:
        return replace(self, job=replace(self.job, is_trial=True))

    def in_haste(self: P) -> P:
        """For edited programs, many of which never end."""
        return replace(self, job=replace(self.job, steps=self.job.steps // 10, spare_steps=0), hasty=True)

    def replacing(self: P, old: Source, new: Source) -> P:
        edited = [program.replacing(old, new) for program in self.programs if old in program.sources]
        rebuilt = iter(build_all(edited, self.runner))
        builds = tuple(next(rebuilt) if old in build.program.sources else build for build in self.builds)
        return replace(self, builds=builds, log=Log())

    def with_edits(
        self: P, source: Source, edits: Sequence[Sequence[Edit]], likely: int, steps: int
    ) -> tuple[P, list[str | None]]:
        """A plan that can make any one of the edits. Also each one's `Case.edit`, or None if it cannot be made so."""
        program = next(program for program in self.programs if source in program.sources)
        built, choices = self.runner.build_edits(program, source, edits, likely)
        builds = [replace(built, program=b.program) if b.program.sources == program.sources else b for b in self.builds]
        job = replace(
            self.as_trial().job, steps=steps, short_steps=steps, spare_steps=1 << 50, edited=True, careful=True
        )
        return replace(self, builds=tuple(builds), job=job, hasty=True, log=Log()), choices

    def drive(self, driver: Driver, cases: Sequence[Case]) -> list[Answer]:
        return driver.hastily(cases) if self.hasty else driver.fairly(cases)


def build_all(programs: Sequence[Program], runner: Runner) -> tuple[Build, ...]:
    """Programs with the same files are built once."""
    built: dict[tuple[Source, ...], Build] = {}
    for program in programs:
        built[program.sources] = built.get(program.sources) or runner.build(program)
    return tuple(replace(built[program.sources], program=program) for program in programs)


def budget(usual_steps: int, cases: int, language: str) -> Job:
    """`usual_steps` are the most that the solution takes on a case."""
    per_second, steps = LANGUAGES[language].steps_per_second, max(FEWEST_STEPS, MARGIN * usual_steps)
    short = min(steps, max(10 * usual_steps, per_second // max(cases, 1)))
    return Job(steps=steps, short_steps=short, spare_steps=max(5 * per_second, 5 * steps))
