"""Gives every example, written or drawn, the solution's answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nngrade.assignments.assignment import GENERATOR, Assignment
from nngrade.assignments.key import Key
from nngrade.assignments.making.examples import Example, call_example, run_examples, written_calls
from nngrade.assignments.making.fairness import decided_by_order, decided_by_rounding
from nngrade.assignments.making.functions import as_solved, declared_functions
from nngrade.assignments.making.generator import Generator
from nngrade.assignments.making.solution import (
    Code,
    failing,
    generously,
    is_deliberate,
    is_random,
    named,
    refusal,
)
from nngrade.basics.errors import UsageError
from nngrade.basics.text import count, shorten
from nngrade.cases.case import Answer, Case, as_pairs
from nngrade.cases.comparing import exception_kind, same_text, same_value
from nngrade.cases.outputs import PRINTED, Function
from nngrade.cases.plan import FEWEST_STEPS, MARGIN
from nngrade.cases.prompts import same_printed, without_prompts
from nngrade.cases.showing import show_value
from nngrade.languages.messages import Problem
from nngrade.languages.python.driver.cases import as_line
from nngrade.languages.python.driver.values import Other, encode
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Runner

LARGEST_WHOLE = {"function": 5000, "program": 1000}
POOL = 3
"""How many are drawn for each secret case, so that the mutants have some to choose from."""
FIRST_DRAWN = 20
MOST_FAILING = 0.1
SECONDS_OF_CASES = 2
MOST_FILE_OUTPUTS = 8


class Solver:
    def __init__(self, assignment: Assignment, solution: Code, runner: Runner) -> None:
        self._assignment, self._config, self._solution, self._runner = assignment, assignment.config, solution, runner
        files, self._functions = assignment.private_files, list[Function]()
        if self._config.kind == "function":
            calls = written_calls(files)
            self._functions = declared_functions(calls, solution.sources)
            examples = [call_example(where, call, self._functions) for where, call in calls]
        else:
            examples = run_examples(files)
        self._examples = [example._replace(case=example.case._replace(access="example")) for example in examples]
        draft = Key(cases=[e.case for e in self._examples], steps=0, functions=self._functions, outputs=[PRINTED])
        self._shape = assignment.shape_for(draft).with_every_output()
        self._plan = generously(solution.plan(self._shape, runner))
        self._solved: dict[tuple[str, str], tuple[Example, Answer]] = {}
        self._passed_over: dict[str, list[Case]] = {}
        self.warnings: list[str] = []
        self.notes: list[str] = []
        self.affordable = self._config.cases.count

    def key(self) -> Key:
        """With the examples, and then every case that was drawn."""
        self._solve(self._examples, may_fail=False)
        is_whole = self._draw()
        solved = list(self._solved.values())
        pairs = [(example.case, answer) for example, answer in solved]
        in_place = self._config.compare.in_place
        functions = {
            f.name: as_solved(f, [p for p in pairs if p[0].function == f.name], in_place) for f in self._functions
        }
        cases = [case._replace(expected=_as_expected(answer, functions.get(case.function))) for case, answer in pairs]
        size = max(len(case.input) + len(case.expected) for case in cases)
        outputs = [] if functions else self._outputs([answer for _, answer in pairs])
        key = Key(
            cases=cases,
            steps=self._plan.log.most_steps + size,
            is_whole=is_whole,
            functions=[*functions.values()],
            outputs=outputs,
        )
        self._check_it_repeats(key, [example for example, _ in solved])
        return self._fair(key)

    def _draw(self) -> bool:
        """Whether the generator has no more to give."""
        if not (code := self._assignment.private_files.get(GENERATOR)) or not self.affordable:
            return False
        generator, guessed = Generator(code, self._solution.sources, self._functions), self._config.cases.guessed
        most = max(LARGEST_WHOLE[self._config.kind], POOL * self.affordable) + 1
        drawn, is_whole = generator.draw(self._config.seed, most, self._runner)
        self._solve(list(map(generator.example, drawn[:FIRST_DRAWN])), may_fail=guessed)
        per_second = LANGUAGES[self._plan.programs[0].entry.language].steps_per_second
        most = max(FIRST_DRAWN, SECONDS_OF_CASES * per_second // (self._plan.log.most_steps + 1))
        if most < self.affordable:
            self.notes.append(f"The solution does so much work that only {most} cases are drawn.")
        self.affordable, is_whole = min(most, self.affordable), is_whole and len(drawn) <= most
        rest = drawn[FIRST_DRAWN : None if is_whole else POOL * self.affordable]
        self._solve(list(map(generator.example, rest)), may_fail=guessed)
        return self._is_trusted() and is_whole

    def _is_trusted(self) -> bool:
        """If the solution often fails on a guess, it is also unfair where the solution happens not to."""
        drawn = Counter(example.case.function for example, _ in self._solved.values())
        for name, failed in self._passed_over.items():
            first = shorten(self._shape.show_case(failed[0], "python"), 120)
            said = f"The solution fails on {count(len(failed), 'drawn call')}, such as {first}"
            if len(failed) <= MOST_FAILING * drawn[name]:
                self.notes.append(f"{said}. Those are left out.")
                continue
            self._solved = {
                id: pair for id, pair in self._solved.items() if id[0] != name or pair[0].case.access == "example"
            }
            self.warnings.append(
                f"{said}. So {name} has a rule that {GENERATOR} does not know, and only its examples are used. "
                f"Make {GENERATOR} keep to that rule."
            )
        return not self._passed_over

    def _solve(self, examples: Sequence[Example], *, may_fail: bool) -> None:
        new = [example for example in examples if example.stated or _id(example.case) not in self._solved]
        plan = self._plan
        if may_fail:
            steps = min(plan.job.steps, max(FEWEST_STEPS, MARGIN * plan.log.most_steps))
            plan = replace(
                plan, job=replace(plan.job, steps=steps, short_steps=steps // 10, spare_steps=plan.job.steps)
            )
        raised = {exception_kind(answer.failure.text) for _, answer in self._solved.values() if answer.failure}
        for example, answer in zip(new, plan.answer([example.case for example in new]), strict=True):
            failure, is_meant = answer.failure, is_deliberate(plan, example.case, answer)
            if failure and may_fail and not (is_meant and exception_kind(failure.text) in raised):
                if not is_meant:  # an input that the solution rejects on purpose tells of no hidden rule
                    self._passed_over.setdefault(example.case.function, []).append(example.case)
            elif failure and not is_meant:
                raise refusal(self._shape, plan, example, failure if failure.kind != "unrun" else Problem("slow"))
            else:
                self._check(example, answer)
                self._solved.setdefault(_id(example.case), (example, answer))

    def _check(self, example: Example, answer: Answer) -> None:
        compare, entry = self._config.compare, self._plan.program_for(example.case)
        place = f"{entry.entry.path}, line {entry.line}: The solution"
        if odd := _objects_in([answer.value, answer.arguments]):
            kinds = "numbers, strings, truth values, null, lists, sets and maps"
            raise UsageError(f"{place} gives {odd[0]} for {named(self._shape, example)}. Only {kinds} can be compared.")
        if max(map(len, [answer.printed, *answer.files.values()])) >= self._plan.job.most_bytes:
            raise UsageError(f"{place} writes more than 1 MB for {named(self._shape, example)}.")
        for stated in example.stated:
            given = answer.value if example.case.function else without_prompts(answer.printed)
            is_same = same_value(given, stated, compare) if example.case.function else same_text(given, stated, compare)
            if not (is_same or (answer.printed and same_printed(answer.printed, str(stated), compare))):
                raise UsageError(
                    f"{example.where}: the answer is given as {show_value(stated)}, "
                    f"but the solution's is {show_value(given)}."
                )

    def _outputs(self, answers: Sequence[Answer]) -> list[str]:
        names = sorted({name for answer in answers for name in answer.files})
        printed = {" ".join(without_prompts(answer.printed).split()) for answer in answers}
        if not names and printed == {""}:
            raise UsageError(f"{self._plan.programs[0].entry.path}: The solution prints nothing, and writes no file.")
        is_chatter = bool(names) and len(printed) == 1
        if is_chatter and printed != {""}:
            self.notes.append(f'What it prints is not compared, as it is always "{shorten(printed.pop(), 60)}".')
        return [PRINTED] * (not is_chatter) + (names if len(names) <= MOST_FILE_OUTPUTS else ["*"])

    def _check_it_repeats(self, key: Key, examples: Sequence[Example]) -> None:
        """In a new process and another order. With few cases, chance needs several tries to show."""
        shape = self._assignment.shape_for(key).with_every_output()
        plan = generously(self._solution.plan(shape, self._runner))
        order = list(reversed(range(len(key.cases)))) * (1 + 40 // len(key.cases))
        cases = [key.cases[index] for index in order]
        if different := failing(shape, cases, plan.answer(cases)):
            raise is_random(shape, plan, examples[min(order[place] for place in different)])

    def _fair(self, key: Key) -> Key:
        shape = self._assignment.shape_for(key).with_every_output()
        plan = generously(self._solution.plan(shape, self._runner))
        unfair = {"rounding decides the answer": decided_by_rounding(shape, plan)}
        if self._config.cases.guessed:
            unfair["the order of a list decides the answer, as in no example"] = decided_by_order(shape, plan)
        for reason, cases in unfair.items():
            self.notes += [f"Left out: {count(len(cases), f'drawn {shape.noun}')} in which {reason}."] * bool(cases)
        left_out = set().union(*unfair.values())
        kept = [case for case in key.cases if case not in left_out]
        return key.model_copy(update={"cases": kept, "is_whole": key.is_whole and not left_out})


def _id(case: Case) -> tuple[str, str]:
    return case.function, case.input


def _as_expected(answer: Answer, function: Function | None) -> str:
    """In the drivers' own form, but with nothing that tells of the solution's code."""
    if not function:
        return as_line({"printed": answer.printed, "files": as_pairs(answer.files)})
    if answer.failure:
        return as_line({"failure": Problem("crash", answer.failure.text.partition(":")[0].rpartition(" ")[2])})
    changed = [value if place in function.changes else None for place, value in enumerate(answer.arguments)]
    parts = {"arguments": encode(changed)} if function.changes else {}
    return as_line({"value": encode(answer.value)} | parts | ({"printed": answer.printed} if function.prints else {}))


def _objects_in(value: Any) -> list[str]:
    if isinstance(value, Other):
        return [value.text]
    items = value.items() if isinstance(value, dict) else value if isinstance(value, list | tuple | set) else ()
    return [text for item in items for text in _objects_in(item)]
