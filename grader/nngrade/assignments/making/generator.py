"""Runs generate.py, under limits, for more cases."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from nngrade.assignments.assignment import GENERATOR
from nngrade.assignments.making.calls import BadCall, read_call
from nngrade.assignments.making.examples import LARGEST_INPUT, Example, call_example, run_case
from nngrade.assignments.making.solution import what_went_wrong
from nngrade.basics.errors import UsageError
from nngrade.basics.text import decode, shorten, unix_lines
from nngrade.cases.case import Case
from nngrade.cases.driving import Driver
from nngrade.cases.outputs import Function
from nngrade.languages.language import Program
from nngrade.languages.runner import Job, Runner
from nngrade.languages.source import Source, field, line_of

STEPS = 20_000_000
REPEATED = 20


class Generator:
    def __init__(self, code: bytes, solution: Sequence[Source], functions: Sequence[Function]) -> None:
        """It may import a Python solution."""
        self._source, self._functions = Source(GENERATOR, unix_lines(decode(code)), "python"), functions
        ours = Source("draw_examples.py", Path(__file__).with_name("draw.py").read_text("utf-8"), "python")
        helpers = [source for source in solution if source.language == "python"]
        self._program = Program((ours, self._source, *helpers), function="draw")
        defined = [f for f in self._source.find("function_definition") if field(f, "name") == "generate"]
        if not defined and not self._source.root.has_error:
            raise UsageError(f"{GENERATOR} must define generate(rng), which returns one more example.")
        self._where = f"{GENERATOR}, line {line_of(defined[-1]) if defined else 1}"

    def draw(self, seed: int, most: int, runner: Runner) -> tuple[list[Any], bool]:
        """What it returned, and whether that is all that it can return."""
        driver = Driver(runner, runner.build(self._program), Job(steps=STEPS, most_bytes=12 << 20, patient=True))
        answers = []
        for size in (most, min(most, REPEATED)):  # each in its own process
            (answer,) = driver.hastily([Case.of_call("draw", [seed, size])])
            if answer.failure:
                is_theirs = answer.failure.file != self._program.built_name(self._program.entry)
                failure = answer.failure if is_theirs else answer.failure._replace(file="", line=0)
                raise UsageError(what_went_wrong("The generator", self._program, failure, self._where) + ".")
            answers.append(answer.value)
        if not isinstance(answers[0], list):
            raise UsageError(f"{self._where}: generate returns an example that is far too large.")
        if answers[0][0][:REPEATED] != answers[1][0][:REPEATED]:
            raise UsageError(f"{self._where}: generate gives other examples each time. Draw only from its `rng`.")
        return answers[0][0], answers[0][1]

    def example(self, drawn: Any) -> Example:
        where, shown = f"{GENERATOR} drew it", shorten(repr(drawn), 80)
        if len(repr(drawn)) > 2 * LARGEST_INPUT:
            raise UsageError(f"{self._where}: generate returns an example larger than {LARGEST_INPUT // 10**6} MB.")
        if self._functions:
            try:
                call = read_call(drawn if isinstance(drawn, str) else "")
            except BadCall as reason:
                advice = reason if isinstance(drawn, str) else 'it must return the text of a call, such as "f(1, [2])"'
                raise UsageError(f"{self._where}: generate returned {shown}; {advice}.") from None
            return call_example(self._where, call, self._functions)._replace(where=where)
        is_files = isinstance(drawn, dict) and all(isinstance(text, str) for text in (*drawn, *drawn.values()))
        if not (is_files or isinstance(drawn, str)):
            raise UsageError(f"{self._where}: generate returned {shown}, but must return text, or {{file name: text}}.")
        return Example(run_case(self._where, drawn), where)
