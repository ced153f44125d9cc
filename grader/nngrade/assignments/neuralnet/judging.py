"""Judges and describes a program that got some call wrong."""

import re
from collections import Counter
from fractions import Fraction
from functools import cached_property
from typing import Any

from nngrade.assignments.neuralnet.calling import RUNAWAYS, STOPPED, Answers
from nngrade.assignments.neuralnet.declaration import wrong_constructor, wrong_return, wrong_signature
from nngrade.assignments.neuralnet.key import BATCH, CALLS, EXAMPLES, NEVER, NeuralNetKey, signature, spaced
from nngrade.checks.credit import partial_credit
from nngrade.checks.failures import Failure, explain_event, explain_stop, too_slow
from nngrade.languages.language import Program
from nngrade.languages.runner import read_problem
from nngrade.model.config import Limits
from nngrade.model.record import Finding, Outcome, Status
from nngrade.model.text import shorten

TITLE = f"All {len(CALLS):,} calls"
MOST_EVENTS = 50
GIVEN = {CALLS.index(example) for example in EXAMPLES}


def refusal(program: Program, answers: Answers) -> Failure | None:
    """Why the calls say nothing about the program's logic, if so."""
    first = read_problem(answers.lines[0])
    if answers.too_slow:
        return too_slow(program, answers.too_slow)
    if first.kind == "signature":
        return Failure(wrong_signature(program))
    if first.kind == "constructor":
        return Failure(wrong_constructor(program))
    events = [read_problem(line) for line in dict.fromkeys(answers.lines) if not is_answer(line)][:MOST_EVENTS]
    failures = [explain_event(program, event) for event in events if event.kind != "returned"]
    if first.kind == "compile":
        return failures[0]
    return next((failure for failure in failures if failure.status is Status.PENDING), None)


def is_answer(line: str) -> bool:
    return line[:1].isdecimal() or line[:1] == "-"


class Judgement:
    def __init__(self, program: Program, answers: Answers, key: NeuralNetKey, limits: Limits) -> None:
        self.program, self.lines, self.key = program, answers.lines, key
        self._stop = explain_stop(answers.stop, limits)
        self.wrong = [index for index, line in enumerate(self.lines) if line != key.answers[index]]
        self.simplest = min(self.wrong, key=_complexity)
        self.signature = signature(NEVER if line.startswith(RUNAWAYS) else line for line in self.lines)

    @cached_property
    def uses_every_input(self) -> bool:
        """Whether each argument, changed alone, changes some answer. The given examples do not count."""
        answered = [(CALLS[i], line) for i, line in enumerate(self.lines) if is_answer(line) and i not in GIVEN]

        def matters(argument: int) -> bool:
            seen = {(call[:argument] + call[argument + 1 :], line) for call, line in answered}
            return len(seen) > len({others for others, _ in seen})

        return all(map(matters, range(3)))

    def outcome(self) -> Outcome:
        right = len(CALLS) - len(self.wrong)
        credit, ceiling = partial_credit(Fraction(right, len(CALLS)), uses_every_input=self.uses_every_input)
        counted = Finding(
            criterion="results",
            title="Wrong answers",
            message=f"{len(self.wrong):,} of the {len(CALLS):,} calls went wrong. This is the simplest.",
            detail=f"{_call(self.simplest)}\nexpected  {self.key.answers[self.simplest]}\nactual    {self._actual()}",
            attention=not right,
        )
        findings = (*self.mishaps, counted)
        return Outcome(
            criterion="results", title=TITLE, status=Status.FAILED, credit=credit, ceiling=ceiling, findings=findings
        )

    @cached_property
    def mishaps(self) -> list[Finding]:
        """A finding for each way in which calls gave no answer."""
        firsts: dict[str, int] = {}
        for index in sorted((i for i in self.wrong if not is_answer(self.lines[i])), key=_complexity):
            firsts.setdefault(self.lines[index].partition("\t")[0], index)
        return [self._explain(index) for index in list(firsts.values())[:3]]

    def _explain(self, index: int) -> Finding:
        event = read_problem(self.lines[index])
        if event.kind == "returned":
            return wrong_return(self.program, event.text)
        finding = (self._stop if event.kind == STOPPED else explain_event(self.program, event)).finding
        return finding.model_copy(update={"detail": f"{finding.detail}\nwith {_call(index)}".strip()})

    def _actual(self) -> str:
        line = self.lines[self.simplest]
        return shorten(line, 60) if is_answer(line) else f"no answer ({self._explain(self.simplest).title.lower()})"

    def exhibit(self) -> dict[str, Any]:
        pattern, wanted, test = CALLS[self.simplest]
        rounds = self.key.rounds[self.simplest // BATCH]
        return {
            "in": pattern,
            "out": wanted,
            "test": test,
            "rounds": [round.model_dump() for round in rounds],
            "expected": self.key.answers[self.simplest].split(),
            "test_sums": [sum(w for w, bit in zip(node, test, strict=True) if bit) for node in rounds[-1].weights],
            "actual": actual.split() if re.fullmatch(r"(-?\d+ ){3}-?\d+", actual := self._actual()) else actual,
        }

    def observations(self) -> list[Finding]:
        others = Counter(line for index, line in enumerate(self.lines) if index not in GIVEN)
        if len(others) == 1 and is_answer(constant := next(iter(others))):
            if any(self.lines[index] != constant for index in GIVEN) and GIVEN.isdisjoint(self.wrong):
                message = f"It answers the statement's examples correctly, and {constant} to every other call."
                hint = "Compute the answer by training the net. Every possible call is checked."
                title = "The examples are hard-coded"
                return [
                    Finding(
                        criterion="results",
                        kind="cause",
                        cause="hard-coded-answers",
                        title=title,
                        message=message,
                        hint=hint,
                    )
                ]
            return [_observed(f"It answers {shorten(constant, 60)} whatever the arguments are.")]
        shared = [trait for trait, calls in self.key.traits.items() if all(calls[i] == "1" for i in self.wrong)]
        rarest = sorted(shared, key=lambda trait: self.key.traits[trait].count("1"))[:1]
        return [*(_observed(f"In every wrong call, {trait}.") for trait in rarest), *self._one_node()]

    def _one_node(self) -> list[Finding]:
        if not all(is_answer(self.lines[index]) for index in self.wrong):
            return []
        pairs = {(self.lines[index], self.key.answers[index]) for index in self.wrong}
        nodes = {
            j for got, want in pairs for j, (a, b) in enumerate(zip(got.split(), want.split(), strict=False)) if a != b
        }
        return [_observed(f"Only the output at index {min(nodes)} is ever wrong.")] if len(nodes) == 1 else []

    def telling_batches(self) -> list[int]:
        """A few batches, wrong ones first, on which to try an edit before trying it on all."""
        wrong = sorted({index // BATCH for index in self.wrong})
        spread = wrong[:: max(1, len(wrong) // 3)]
        return list(dict.fromkeys([self.simplest // BATCH, *spread, 5, 107, 154, 233, 250]))


def _call(index: int) -> str:
    return "in {}   out {}   testIn {}".format(*map(spaced, CALLS[index]))


def _complexity(index: int) -> tuple[int, int]:
    return sum(map(sum, CALLS[index])), -index


def _observed(message: str) -> Finding:
    return Finding(criterion="results", title="What the wrong calls share", message=message)
