"""What functions and whole programs have in common: run the cases, confirm what failed, and judge each output."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from statistics import fmean
from typing import Any, ClassVar

from nngrade.assignments.attempt import Attempt, confirmed
from nngrade.assignments.judging import judge
from nngrade.assignments.key import Key
from nngrade.assignments.result import Result
from nngrade.cases.case import SLOW, STOPPED, Answer, Case
from nngrade.cases.comparing import exception_kind
from nngrade.cases.outputs import Output
from nngrade.cases.plan import Plan, budget
from nngrade.checks.failures import Failure, explain_event, explain_stop, not_built, too_slow
from nngrade.intake.handin import HandIn
from nngrade.languages.language import Program
from nngrade.languages.loops import may_only_be_slow
from nngrade.languages.runner import Job, Runner
from nngrade.languages.source import Source
from nngrade.model.config import Config
from nngrade.model.record import Finding, Outcome


class Shape(ABC):
    noun: ClassVar[str]
    """What a student calls one case."""

    def __init__(self, key: Key, config: Config) -> None:
        self.key, self.config, self.cases = key, config, key.cases

    @property
    @abstractmethod
    def all_outputs(self) -> Sequence[Output]: ...

    @property
    @abstractmethod
    def wanted(self) -> str:
        """What the code must hold, for a student whose code does not."""

    @abstractmethod
    def candidates(self, sources: Sequence[Source]) -> list[Program]:
        """The programs that could be the answer, the likeliest first."""

    @abstractmethod
    def plan(self, program: Program, handin: HandIn, sources: Sequence[Source], runner: Runner) -> Plan:
        """The plainest way to run it."""

    @abstractmethod
    def show_case(self, case: Case, language: str) -> str: ...

    @abstractmethod
    def golden_files(self) -> dict[str, str]: ...

    @cached_property
    def outputs(self) -> list[Output]:
        """Those that are graded."""
        return [o for o in self.all_outputs if not self.config.outputs or o.name.lower() in self.config.outputs]

    def with_every_output(self) -> "Shape":
        """A key must serve whichever `[outputs]` are chosen later."""
        shape = copy(self)
        shape.outputs = list(self.all_outputs)
        return shape

    @cached_property
    def input_files(self) -> list[str]:
        return []

    def job(self, language: str) -> Job:
        return replace(budget(self.key.steps, len(self.cases), language), most_bytes=self._most_bytes)

    @cached_property
    def _most_bytes(self) -> int:
        return 50_000 + 10 * max((len(case.input) + len(case.expected) for case in self.cases), default=0)

    def passes(self, case: Case, answer: Answer) -> bool:
        return answer.line == case.expected or all(o.matches(case, answer) for o in self.outputs if o.is_asked_in(case))

    def simplicity(self, case: Case) -> tuple[int, int]:
        return len(case.input), sum(case.input.encode())

    def try_out(self, program: Program, handin: HandIn, sources: Sequence[Source], runner: Runner) -> Result:
        plan = self.plan(program, handin, sources, runner)
        if all(build.problems for build in plan.builds):
            return Result([program], self.unrun(handin, not_built(program, plan.builds[0].problems)), plan.repairs)
        attempt = self.attempt(plan, handin, sources)
        return replace(self.judge(attempt), attempt=attempt)

    def attempt(self, plan: Plan, handin: HandIn, sources: Sequence[Source]) -> Attempt:
        return confirmed(self, plan, handin, plan.answer(self.cases))

    def wrong_cases(self, answers: Sequence[Answer]) -> list[int]:
        pairs = enumerate(zip(self.cases, answers, strict=True))
        wrong = [i for i, (case, answer) in pairs if answer.line != case.expected and not self.passes(case, answer)]
        return sorted(wrong, key=self._ranks.__getitem__) if wrong else []

    @cached_property
    def _ranks(self) -> list[tuple[int, int]]:
        return list(map(self.simplicity, self.cases))

    @cached_property
    def asked(self) -> dict[str, list[int]]:
        """Each output's cases."""
        return {o.name: [i for i, case in enumerate(self.cases) if o.is_asked_in(case)] for o in self.all_outputs}

    def symptom(self, case: Case, answer: Answer) -> str:
        """Empty for an answer that is simply wrong."""
        failure = answer.failure
        return f"{failure.kind} {exception_kind(failure.text) * (failure.kind == 'crash')}" if failure else ""

    def explain(self, attempt: Attempt, index: int) -> Failure:
        """For a case that has a symptom."""
        program, failure = attempt.plan.program_for(self.cases[index]), attempt.answers[index].failure
        assert failure
        if failure.kind == SLOW:
            return too_slow(program, failure)
        if failure.kind == STOPPED:
            return explain_stop(failure.text, self.config.limits)
        return explain_event(program, failure, private=index not in attempt.alone)

    def refusal(self, attempt: Attempt, output: Output) -> Failure | None:
        """Why the answers say nothing about the program's logic, beyond what `explain` finds."""
        return None

    def judge(self, attempt: Attempt) -> Result:
        return judge(self, attempt)

    def repairs(self, attempt: Attempt) -> list[str]:
        return attempt.plan.repairs

    def remarks(self, attempt: Attempt) -> list[Finding]:
        return []

    def exhibit(self, attempt: Attempt) -> dict[str, Any]:
        """What the assignment's own template draws, if it has one."""
        return {}

    def show_answer(self, output: Output, answer: Answer, beside: Answer, language: str) -> str:
        return output.show(answer, beside, language)

    @abstractmethod
    def show_example(self, case: Case) -> str:
        """With its answer, for the handout."""

    def nothing_found(self, sources: Sequence[Source]) -> Failure | None:
        """A better reason than `wanted` why this code has nothing to run."""
        return None

    def unrun(self, handin: HandIn, failure: Failure) -> list[Outcome]:
        """The outcomes when there is nothing that we can run."""
        return [Outcome.of("The program runs", *failure)]

    def example_files(self) -> dict[str, bytes]:
        """For the kit, where students need them to run their program by hand."""
        return {}

    def appeal_files(self) -> dict[str, str]:
        """Every input with its expected output, for staff who must answer an appeal."""
        return self.golden_files()

    def closeness(self, case: Case, answer: Answer) -> float:
        """1 for a right answer. Below that, any answer is nearer than none."""
        if self.passes(case, answer):
            return 1
        return (
            0
            if answer.failure
            else 0.1 + 0.5 * fmean(o.matches(case, answer) for o in self.outputs if o.is_asked_in(case))
        )

    def spelt_texts(self) -> list[str]:
        """What a program must spell as the handout does."""
        return []

    def counterexamples(self, plan: Plan, first: Sequence[int] = ()) -> list[int]:
        """Some cases that a program fails, found quickly if it is wrong on one of the `first`."""
        rest = [index for index in range(len(self.cases)) if index not in first]
        for indices in filter(None, (first, rest)):
            answers = plan.in_haste().answer_or_expected([self.cases[index] for index in indices])
            wrong = {
                i: answer for i, answer in zip(indices, answers, strict=True) if not self.passes(self.cases[i], answer)
            }
            if wrong:
                index, answer = next(iter(wrong.items()))
                if answer.failure and may_only_be_slow(plan.program_for(self.cases[index]), answer.failure):
                    return self.wrong_cases(plan.answer_or_expected(self.cases))
                return list(wrong)
        return []
