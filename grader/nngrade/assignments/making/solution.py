"""Runs the instructor's own code, and says in one sentence what is wrong with it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from nngrade.assignments.assignment import SOLUTION
from nngrade.assignments.making.examples import Example
from nngrade.assignments.shape import Shape
from nngrade.basics.errors import UsageError
from nngrade.basics.text import shorten
from nngrade.cases.case import SLOW, STOPPED, Answer, Case
from nngrade.cases.driving import Log
from nngrade.cases.plan import Plan
from nngrade.intake.handin import HandIn, unpack
from nngrade.intake.sources import read_sources
from nngrade.languages.language import Program
from nngrade.languages.messages import Problem
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Runner
from nngrade.languages.source import Source
from nngrade.model.submission import Upload

SECONDS_OF_STEPS = 10
DOES = {
    "compile": "does not compile: {text}",
    "toolchain": "cannot be built here, as {text}",
    "crash": "crashes with {text}",
    "endless": "never ends, or takes far too long",
    "recursion": "calls itself too deeply",
    "memory": "runs out of memory",
    "exit": "exits instead of returning",
    "library": "imports {text}, but only the standard library and numpy can be used",
    "signature": "is declared with types that these arguments do not fit",
    "constructor": "needs a constructor with no arguments",
    SLOW: "never ends, or takes far too long",
    STOPPED: "is stopped at a limit, or ends abruptly",
}
CHANCE = ("random", "Random", "shuffle", "time", "datetime", "currentTimeMillis", "nanoTime", "now", "uuid", "secrets")


class OutOfMemory(UsageError):
    """`init` can answer this with a higher limit."""


class Code:
    """A solution or a known mistake: the files of one folder."""

    def __init__(self, folder: str, files: Mapping[str, bytes], subject: str = "The solution") -> None:
        self.handin: HandIn = unpack(Upload.of(f"{folder}/{path}", data) for path, data in files.items())
        self.sources: list[Source] = read_sources(self.handin)
        self.subject = subject
        if not self.sources:
            raise UsageError(f"{subject} has no Java or Python source in {folder}/.")

    @classmethod
    def in_folder(cls, files: Mapping[str, bytes]) -> "Code":
        """The solution, among the files of an assignment's folder."""
        return cls(
            SOLUTION, {path.partition("/")[2]: data for path, data in files.items() if path.startswith(f"{SOLUTION}/")}
        )

    def plan(self, shape: Shape, runner: Runner) -> Plan:
        if not (programs := shape.candidates(self.sources)):
            raise UsageError(f"{self.subject}, {self.sources[0].path}, must hold {shape.wanted}.")
        plan = shape.plan(programs[0], self.handin, self.sources, runner)
        for build in plan.builds:
            if build.problems:
                raise UsageError(what_went_wrong(self.subject, build.program, build.problems[0]) + ".")
        return plan


def generously(plan: Plan) -> Plan:
    """For the solution itself, whose needs are not known yet."""
    steps = SECONDS_OF_STEPS * LANGUAGES[plan.programs[0].entry.language].steps_per_second
    job = replace(plan.job, steps=steps, spare_steps=0, most_bytes=1 << 20, careful=True, patient=True)
    return replace(plan, job=job, hasty=True, log=Log())


def is_deliberate(plan: Plan, case: Case, answer: Answer) -> bool:
    """An exception that a function's own `raise` or `throw` made is its answer."""
    failure = answer.failure
    source = failure and case.function and failure.kind == "crash" and plan.program_for(case).source_named(failure.file)
    if not (source and failure):
        return False
    raises = source.find("raise_statement", "throw_statement")
    return any(node.start_point[0] < failure.line <= node.end_point[0] + 1 for node in raises)


def refusal(shape: Shape, plan: Plan, example: Example, failure: Problem) -> UsageError:
    program = plan.program_for(example.case)
    said = what_went_wrong("The solution", program, failure, f"{program.entry.path}, line {plan.programs[0].line}")
    error = OutOfMemory if "memory" in (failure.kind, failure.text) else UsageError
    return error(f"{said}." if failure.kind == "compile" else f"{said}, on {named(shape, example)}.")


def is_random(shape: Shape, plan: Plan, example: Example) -> UsageError:
    sources = plan.program_for(example.case).sources
    signs = [
        (s.path, t.line) for s in sources for t in s.tokens if t.text in CHANCE and "import" not in s.lines[t.line - 1]
    ]
    path, line = signs[0] if signs else (sources[0].path, plan.programs[0].line)
    return UsageError(
        f"{path}, line {line}: The solution is random, or depends on the clock: "
        f"it gives two different answers to {named(shape, example)}."
    )


def what_went_wrong(subject: str, program: Program, failure: Problem, otherwise: str = "") -> str:
    source = program.source_named(failure.file)
    place = f"{source.path}, line {failure.line}" if source and failure.line else otherwise or program.entry.path
    does = DOES.get(failure.kind, "needs a person to run it").format(text=shorten(failure.text).rstrip("."))
    return f"{place}: {subject} {does}"


def named(shape: Shape, example: Example) -> str:
    case = example.case
    shown = shape.show_case(case, "python") if case.function else repr(case.typed or {**case.files})
    return f"{shorten(shown, 120)} ({example.where})"


def failing(shape: Shape, cases: Sequence[Case], answers: Sequence[Answer]) -> list[int]:
    """Not counting those that a hasty run never came to."""
    pairs = enumerate(zip(cases, answers, strict=True))
    return [index for index, (case, answer) in pairs if not (answer.failed("unrun") or shape.passes(case, answer))]
