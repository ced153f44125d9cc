"""Calls functions. Each function's cases share one process."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

from nngrade.assignments.attempt import Attempt
from nngrade.assignments.function import declaration
from nngrade.assignments.shape import Shape
from nngrade.basics.text import listing
from nngrade.cases.case import Answer, Case
from nngrade.cases.driving import NOT_RUN, Driver
from nngrade.cases.outputs import Function, Output, Returned
from nngrade.cases.plan import Plan, build_all
from nngrade.cases.showing import kind_of_value, labelled, literal, show_value
from nngrade.checks.failures import Failure, habits_met, not_built
from nngrade.intake.handin import HandIn
from nngrade.intake.sources import by_preference
from nngrade.languages.language import Program
from nngrade.languages.reach import Spans, unreached
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Build, Runner
from nngrade.languages.source import Edit, Source
from nngrade.model.record import Finding

WRONG_KIND = "wrong kind of value"
STANDS_FOR = {"true or false": "a number", "an iterator": "a list or an array"}
"""Where the first is wanted, the second may be right too."""


@dataclass(frozen=True, kw_only=True)
class CallPlan(Plan):
    functions: tuple[Function, ...]
    """One for each build. Any that the hand-in lacks is left out."""

    def answer(self, cases: Sequence[Case]) -> list[Answer]:
        answers = [NOT_RUN] * len(cases)
        for function, build in zip(self.functions, self.builds, strict=True):
            places = [place for place, case in enumerate(cases) if case.function == function.name]
            if places and not build.problems:
                job = replace(self.job, changes=bool(function.changes), prints=function.prints or self.job.prints)
                given = self.drive(Driver(self.runner, build, job, self.log), [cases[place] for place in places])
                for place, answer in zip(places, given, strict=True):
                    answers[place] = answer
        return answers

    def reaching(self, source: Source, edits: Sequence[Edit]) -> "CallPlan":
        # An edit at the very edge of a function may lie outside it.
        reaches = [
            source in idle and not all(idle[source].cover(edit.start - 1, edit.end + 1) for edit in edits)
            for idle in self._unreached
        ]
        return replace(self, functions=(*compress(self.functions, reaches),), builds=(*compress(self.builds, reaches),))

    @cached_property
    def _unreached(self) -> list[dict[Source, Spans]]:
        return [unreached([program]) for program in self.programs]

    def build_for(self, name: str) -> Build | None:
        return self._by_name.get(name)

    @cached_property
    def _by_name(self) -> dict[str, Build]:
        return {function.name: build for function, build in zip(self.functions, self.builds, strict=True)}

    def has_code_for(self, case: Case) -> bool:
        return self.build_for(case.function) is not None

    def program_for(self, case: Case) -> Program:
        return (self.build_for(case.function) or self.builds[0]).program


def versions_of(function: Function, sources: Sequence[Source]) -> list[Program]:
    """The likeliest first."""
    found = [
        program
        for name, language in LANGUAGES.items()
        for program in language.functions_of([s for s in sources if s.language == name], function.owner, function.name)
    ]

    def rank(program: Program) -> tuple[object, ...]:
        first, second, *rest = by_preference(program)
        differences = len(list(declaration.differences(program, function, is_right=False)))
        return len(program.parameters) != len(function.parameters), first, second, differences, *rest

    return sorted(found, key=rank)


class FunctionShape(Shape):
    noun = "call"

    @cached_property
    def functions(self) -> dict[str, Function]:
        return {function.name: function for function in self.key.functions}

    @cached_property
    def all_outputs(self) -> Sequence[Output]:
        return [Returned(function, self.config.compare) for function in self.key.functions]

    @property
    def wanted(self) -> str:
        first = self.key.functions[0]
        if len(self.functions) == 1 and first.owner and "java" in self.config.languages:
            return f"a class {first.owner} with the method `{first.declarations.get('java', first.name)}`"
        return listing(f"`{function.name}`" for function in self.key.functions)

    def candidates(self, sources: Sequence[Source]) -> list[Program]:
        """In each file, the versions of the first function that it has."""
        found = [versions_of(function, sources) for function in self._graded]
        return [
            program
            for place, versions in enumerate(found)
            for program in versions
            if not any(program.entry is other.entry for earlier in found[:place] for other in earlier)
        ]

    @cached_property
    def _graded(self) -> list[Function]:
        return [self.functions[output.name] for output in self.outputs]

    def plan(self, program: Program, handin: HandIn, sources: Sequence[Source], runner: Runner) -> CallPlan:
        chosen = {}
        for function in self._graded:
            versions = versions_of(function, sources) if len(self._graded) > 1 else [program]
            if versions:
                chosen[function.name] = max(
                    versions, key=lambda other: (other == program, other.entry is program.entry)
                )
        return CallPlan(
            runner=runner,
            builds=build_all(list(chosen.values()), runner),
            job=self.job(program.entry.language),
            functions=tuple(self.functions[name] for name in chosen),
        )

    @cached_property
    def _kinds(self) -> dict[str, list[str]]:
        """Of the values that each function may return."""
        lines = dict.fromkeys((case.function, case.expected) for case in self.cases)
        values = [(name, answer.value) for name, line in lines if not (answer := Case("", line).answer).failure]
        return {name: sorted({kind_of_value(value) for of, value in values if of == name}) for name in self.functions}

    def symptom(self, case: Case, answer: Answer) -> str:
        if answer.failure or not self.functions[case.function].gives_value:
            return super().symptom(case, answer)
        kind, wanted = kind_of_value(answer.value), self._kinds[case.function]
        return "" if kind in wanted or any(STANDS_FOR.get(other) == kind for other in wanted) else WRONG_KIND

    def explain(self, attempt: Attempt, index: int) -> Failure:
        case, answer = self.cases[index], attempt.answers[index]
        program, function = attempt.plan.program_for(case), self.functions[case.function]
        if answer.failed("signature"):
            return Failure(declaration.wrong_signature(program, function))
        if answer.failed("constructor"):
            return Failure(declaration.wrong_constructor(program))
        if answer.failure:
            return super().explain(attempt, index)
        value = show_value(answer.value, program.entry.language) if index in attempt.alone else "something else"
        return Failure(declaration.wrong_return(program, function, value, " or ".join(self._kinds[case.function])))

    def refusal(self, attempt: Attempt, output: Output) -> Failure | None:
        assert isinstance(attempt.plan, CallPlan)
        if not (build := attempt.plan.build_for(output.name)):
            return Failure(declaration.not_found(self.functions[output.name], attempt.plan.programs[0].entry.language))
        if build.problems:
            return not_built(build.program, build.problems)
        asked = self.asked[output.name]
        never_called = all(attempt.answers[index].failed("signature", "constructor") for index in asked)
        return self.explain(attempt, asked[0]) if never_called else None

    def repairs(self, attempt: Attempt) -> list[str]:
        """The process held secret cases, so only what the source bears out is repeated."""
        names = {name for program in attempt.plan.programs for source in program.sources for name in source.names}
        events = [event for event in attempt.plan.log.events if not event.text or event.text in names]
        return [*attempt.plan.repairs, *habits_met(events)]

    def remarks(self, attempt: Attempt) -> list[Finding]:
        plan, is_right = attempt.plan, not attempt.wrong
        assert isinstance(plan, CallPlan)
        pairs = zip(plan.programs, plan.functions, strict=True)
        found = [note for pair in pairs for note in declaration.differences(*pair, is_right=is_right)]
        kept = [event for event in plan.log.events if event.kind == "state" and is_right]
        return found + [declaration.kept_state(plan.programs[0], event.text) for event in kept[:1]]

    def show_case(self, case: Case, language: str) -> str:
        return f"{case.function}({', '.join(show_value(argument, language) for argument in case.arguments)})"

    def show_example(self, case: Case) -> str:
        output = next(output for output in self.all_outputs if output.is_asked_in(case))
        answer = self.show_answer(output, case.answer, Answer(), "python")
        return f"{self.show_case(case, 'python')}\n{labelled('gives', answer)}"

    def golden_files(self) -> dict[str, str]:
        outputs, lines = {output.name: output for output in self.all_outputs}, []
        for case in self.cases:
            call, output = f"{case.function}({', '.join(map(literal, case.arguments))})", outputs[case.function]
            assert isinstance(output, Returned)
            lines.append(f"{call} -> {output.in_full(case.answer)}  # {case.access}\n")
        return {"answers.txt": "".join(lines)}
