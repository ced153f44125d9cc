"""What functions and whole programs have in common: run the cases, confirm what failed, and judge each output."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, ClassVar

from nngrade.assignments.attempt import Attempt, confirmed
from nngrade.assignments.judging import judge
from nngrade.assignments.key import Key
from nngrade.cases.case import SLOW, STOPPED, Answer, Case
from nngrade.cases.comparing import exception_kind
from nngrade.cases.outputs import Output
from nngrade.cases.plan import Plan, budget
from nngrade.cases.result import Result
from nngrade.checks.failures import Failure, explain_event, explain_stop, not_built, too_slow
from nngrade.intake.handin import HandIn
from nngrade.languages.language import Program
from nngrade.languages.loops import may_only_be_slow
from nngrade.languages.runner import Job, Runner
from nngrade.languages.source import Source
from nngrade.model.config import Config
from nngrade.model.record import Finding, Outcome

TELLING = 12
FEWEST_NEIGHBOURS = 10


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
        result = self.judge(attempt)
        is_searchable = result.run_to_the_end and not any(answer.failed(STOPPED, SLOW) for answer in attempt.answers)
        if result.is_right or not is_searchable:
            return result
        return replace(result, passes_with=partial(self._passes_with, attempt))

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

    @cached_property
    def varying(self) -> dict[str, list[list[list[int]]]]:
        """For each output, the ways to group its cases so that the right answer varies within the groups."""
        found = {}
        for output in self.outputs:
            asked = self.asked[output.name]
            unseen = [index for index in asked if self.cases[index].access != "example"] or asked
            forms = {index: output.form(self.cases[index].answer) for index in unseen}
            ways = [([unseen], 1), *((way, FEWEST_NEIGHBOURS) for way in self.neighbours(unseen))]
            found[output.name] = [
                [group for group in way if len(group) > 1]
                for way, enough in ways
                if sum(len({forms[index] for index in group}) > 1 for group in way) >= enough
            ]
        return found

    def neighbours(self, indices: Sequence[int]) -> list[list[list[int]]]:
        """For each part of the input, the groups of cases that differ in that part alone."""
        return []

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

    def passes_all(self, plan: Plan, first: Sequence[int] = ()) -> bool:
        """Quickly, for a program that is probably wrong: on the `first` cases, then on the rest."""
        if any(build.problems for build in plan.builds):
            return False
        rest = [case for index, case in enumerate(self.cases) if index not in first]
        for cases in filter(None, [[self.cases[index] for index in first], rest]):
            pairs = zip(cases, plan.in_haste().answer(cases), strict=True)
            if found := next((pair for pair in pairs if not self.passes(*pair)), None):
                failure = found[1].failure
                is_promising = failure is not None and may_only_be_slow(plan.program_for(found[0]), failure)
                return is_promising and all(map(self.passes, self.cases, plan.answer(self.cases)))
        return True

    def _passes_with(self, attempt: Attempt, old: Source, new: Source) -> bool:
        return self.passes_all(attempt.plan.replacing(old, new), self.telling(attempt.wrong))

    def telling(self, wrong: Sequence[int]) -> list[int]:
        """A few cases, wrong ones first, on which to try an edit before trying it on all."""
        every = range(len(self.cases))
        spread = [index for some in (wrong, every) for index in some[:: max(1, len(some) // TELLING)]]
        return list(dict.fromkeys(spread))
