"""One program's answer to every case, with its failures confirmed in fresh processes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from nngrade.cases.case import SLOW, STOPPED, UNRUN, Answer
from nngrade.cases.plan import Plan
from nngrade.intake.handin import HandIn
from nngrade.languages.messages import Problem

if TYPE_CHECKING:
    from nngrade.assignments.shape import Shape

MOST_SHOWN = 4
MOST_ISOLATED = 250
ENTANGLED: Final = "entangled"
"""The failure of a case that others may have disturbed, and that was not run alone."""


@dataclass(frozen=True)
class Attempt:
    plan: Plan
    handin: HandIn
    answers: list[Answer]
    wrong: list[int]
    """The simplest first."""
    alone: frozenset[int] = frozenset()
    """Those whose process held no other case, so that their text can give no secret case away."""

    def simplest(self, wrong: Sequence[int]) -> int:
        """Of those that may be shown."""
        return next(
            (index for index in wrong if index in self.alone or self.answers[index].failed("endless")), wrong[0]
        )


def confirmed(shape: "Shape", plan: Plan, handin: HandIn, answers: list[Answer]) -> Attempt:
    """The cases shared a process, so what failed is run again: alone if it will be shown, else in another order.

    If one then passes, some case disturbs another, and each that failed gets a process of its own.
    """
    cases, wrong = shape.cases, shape.wrong_cases(answers)

    def run_alone(indices: Sequence[int]) -> None:
        for index in indices:
            answers[index] = plan.answer([cases[index]])[0]

    # A loop that ran out of steps has had a process of its own already.
    doubtful = [index for index in wrong if not answers[index].failed("endless", SLOW)]
    run_alone(shown := _to_show(shape, [index for index in doubtful if not answers[index].failed(UNRUN)], answers))
    others = [index for index in doubtful if index not in shown]
    quick = [index for index in reversed(others) if not answers[index].failed(STOPPED, UNRUN, "recursion", "memory")]
    again = zip(quick, plan.answer([cases[index] for index in quick]), strict=True)
    if not any(shape.passes(cases[index], answer) for index, answer in [*((i, answers[i]) for i in shown), *again]):
        return Attempt(plan, handin, answers, wrong, frozenset(shown))
    run_alone(others[:MOST_ISOLATED])
    for index in others[MOST_ISOLATED:]:
        answers[index] = answers[index].failing(Problem(ENTANGLED))
    return Attempt(plan, handin, answers, shape.wrong_cases(answers), frozenset(shown + others[:MOST_ISOLATED]))


def _to_show(shape: "Shape", wrong: Sequence[int], answers: Sequence[Answer]) -> list[int]:
    """For each output, the simplest case of each way in which it goes wrong."""
    shown: list[int] = []
    for output in shape.outputs:
        firsts: dict[str, int] = {}
        for index in wrong:
            case, answer = shape.cases[index], answers[index]
            is_new = output.is_asked_in(case) and shape.symptom(case, answer) not in firsts
            if is_new and not output.matches(case, answer):
                firsts[shape.symptom(case, answer)] = index
        shown += list(firsts.values())[:MOST_SHOWN]
    return list(dict.fromkeys(shown))
