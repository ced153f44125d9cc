"""Judges one output over all its cases, and describes what is wrong."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

from nngrade.assignments.attempt import ENTANGLED, Attempt
from nngrade.assignments.key import signature
from nngrade.assignments.result import Result
from nngrade.basics.disk import digest
from nngrade.basics.text import count, shorten
from nngrade.cases.case import UNRUN, read_answer
from nngrade.cases.outputs import Output
from nngrade.cases.showing import labelled
from nngrade.checks.failures import NOT_COMPILED, Failure, pending
from nngrade.edits.knowledge import HARD_CODED
from nngrade.model.record import Finding, Outcome, Status, Tally

if TYPE_CHECKING:
    from nngrade.assignments.shape import Shape

MOST_SYMPTOMS = 3
MOST_LISTED = 200
ENOUGH_EVIDENCE = 10
ONE_ANSWER = "Always the same answer"


def judge(shape: "Shape", attempt: Attempt) -> Result:
    judgements = [Judgement(shape, attempt, output) for output in shape.outputs]
    outcomes = [judgement.outcome() for judgement in judgements]
    result = Result(attempt.plan.programs, outcomes, shape.repairs(attempt), shape.remarks(attempt))
    if not (failed := [judgement for judgement in judgements if judgement.wrong and not judgement.refusal]):
        return result
    explained = [found for each in failed if (found := shape.key.explanations.get(each.signature))]
    return replace(
        result,
        exhibit=shape.exhibit(attempt),
        written=lambda: {"wrong-answers.txt": "\n\n".join(each.listing() for each in failed).encode(errors="replace")},
        run_failures=[finding for each in failed for finding in each.run_failures],
        explanations=list(dict.fromkeys(tuple(dict.fromkeys(sum(ids, ()))) for ids in product(*explained) if ids)),
        observations=[finding for each in failed for finding in each.observations()],
        is_explained=len(explained) == sum(bool(judgement.wrong) for judgement in judgements),
        wrong_output=digest(*(each.signature for each in failed)) if failed[0].varies else None,
    )


class Judgement:
    def __init__(self, shape: "Shape", attempt: Attempt, output: Output) -> None:
        self.shape, self.attempt, self.output = shape, attempt, output
        self.cases, self.answers = shape.cases, attempt.answers
        self.language = attempt.plan.programs[-1].entry.language
        self.asked = shape.asked[output.name]
        self.wrong = [
            index
            for index in attempt.wrong
            if output.is_asked_in(self.cases[index]) and not output.matches(self.cases[index], self.answers[index])
        ]

    def outcome(self) -> Outcome:
        name, total = self.output.name.lower(), len(self.asked)
        title = f"{self.output.title}: {total - len(self.wrong):,} of {count(total, self.shape.noun)} right"
        if not self.wrong:
            return Outcome.passed("results", title, name)
        if self.refusal:
            return Outcome.of(self.output.title, *self.refusal, output=name)
        of = f" of {self.output.name}" if len(self.shape.outputs) > 1 and self.shape.noun == "call" else ""
        counted = Finding(
            criterion="results",
            title="Wrong answers",
            message=f"{len(self.wrong):,} of the {count(total, self.shape.noun)}{of} went wrong. Here is a simple one.",
            detail=self._beside(self._simplest),
            is_general=True,
        )
        return Outcome(
            criterion="results",
            title=title,
            status=Status.FAILED,
            credit=1 - Fraction(len(self.wrong), total),
            kinds=tuple(
                Tally(name=kind.name, cases=kind.flags.count("1"), wrong=sum(kind.flags[i] == "1" for i in self.wrong))
                for kind in self.shape.key.kinds.get(self.output.name, ())
            ),
            output=name,
            rests_on_our_data=self.shape.config.cases.guessed and self._passes_the_examples,
            findings=(*self.run_failures, counted, *self._unrun()),
        )

    @cached_property
    def refusal(self) -> Failure | None:
        """Why its answers cannot be counted."""
        if not self.wrong:
            return None
        if failure := self.shape.refusal(self.attempt, self.output):
            return failure
        if any(self.answers[index].failed(ENTANGLED) for index in self.wrong):
            message = "It answers differently when it has been run before, so a person must run it."
            return pending("Needs a person to run it", message)
        failures = [failure for _, failure in self._symptoms]
        return next((f for f in failures if f.status is Status.PENDING or f.finding.title == NOT_COMPILED), None)

    @cached_property
    def _symptoms(self) -> list[tuple[int, Failure]]:
        """The simplest case of each."""
        firsts: dict[str, int] = {}
        for index in self.wrong:
            if not self.answers[index].failed(UNRUN, ENTANGLED):
                firsts.setdefault(self.shape.symptom(self.cases[index], self.answers[index]), index)
        return [(i, self.shape.explain(self.attempt, i)) for symptom, i in list(firsts.items())[:50] if symptom]

    @cached_property
    def run_failures(self) -> list[Finding]:
        """A finding for each way in which cases gave no answer."""
        return [
            finding.model_copy(update={"detail": f"{finding.detail}\nwith {self._case(index)}".strip()})
            for index, (finding, _) in self._symptoms[:MOST_SYMPTOMS]
        ]

    @cached_property
    def _simplest(self) -> int:
        return self.attempt.simplest(self.wrong)

    def _case(self, index: int) -> str:
        return self.shape.show_case(self.cases[index], self.language)

    def _beside(self, index: int) -> str:
        expected, actual = self.cases[index].answer, self.answers[index]
        if actual.failure and not (expected.failure and actual.failed("crash") and index in self.attempt.alone):
            is_unrun = actual.failed(UNRUN, ENTANGLED)
            reason = "Not run" if is_unrun else self.shape.explain(self.attempt, index).finding.title
            given = f"no answer ({reason[0].lower()}{reason[1:]})"
        else:
            given = self.shape.show_answer(self.output, actual, expected, self.language)
        wanted = self.shape.show_answer(self.output, expected, actual, self.language)
        named = [f"in {self.output.name}"] if "." in self.output.name else []
        return "\n".join([self._case(index), *named, labelled("expected", wanted), labelled("actual", given)])

    def _unrun(self) -> list[Finding]:
        if not (unrun := sum(self.answers[index].failed(UNRUN) for index in self.wrong)):
            return []
        message = f"The program failed to finish so often that we did not try the last {count(unrun, self.shape.noun)}."
        return [Finding(criterion="results", title="Not all were tried", message=message, is_general=True)]

    def listing(self) -> str:
        """For staff."""
        return "\n\n".join(map(self._beside, self.wrong[:MOST_LISTED]))

    @cached_property
    def _forms(self) -> dict[int, str]:
        return {index: self.output.form(self.answers[index]) for index in self.asked}

    @cached_property
    def signature(self) -> str:
        return signature(self.output.name, self._forms.values())

    @cached_property
    def _unseen(self) -> list[int]:
        """The cases that the handout does not give."""
        return [index for index in self.asked if self.cases[index].access != "example"]

    @cached_property
    def _passes_the_examples(self) -> bool:
        return all(self.cases[index].access != "example" for index in self.wrong)

    @property
    def varies(self) -> bool:
        """Anyone could give one answer to everything, so that is no sign of copying."""
        return len({self._forms[index] for index in self._unseen if not self.answers[index].failure}) > 1

    def observations(self) -> list[Finding]:
        given = Counter(self._forms[index] for index in self._unseen)
        if len(given) == 1 and len(self._unseen) >= ENOUGH_EVIDENCE and not self.answers[self._simplest].failure:
            return [self._constant()]
        if len(self.wrong) < 3:
            return []
        flags = self.shape.key.traits
        shared = [trait for trait in flags if all(flags[trait][index] == "1" for index in self.wrong)]
        sizes = {trait: sum(flags[trait][index] == "1" for index in self.asked) for trait in shared}
        # So few wrong cases could share a common trait by chance.
        telling = [trait for trait, size in sizes.items() if (size / len(self.asked)) ** len(self.wrong) < 0.01]
        if not (rarest := min(telling, key=sizes.__getitem__, default=None)):
            return self._one_item()
        message = f"In every wrong {self.shape.noun}, {rarest}. Try such an input yourself."
        return [_observed(f"Wrong only when {rarest}", message), *self._one_item()]

    def _constant(self) -> Finding:
        answer = self.answers[self._simplest]
        constant = shorten(" ".join(self.shape.show_answer(self.output, answer, answer, self.language).split()), 60)
        if len(set(self._forms.values())) == 1:
            return _observed(ONE_ANSWER, f"Your program answers {constant} for every input.")
        if not self._passes_the_examples or len(self.wrong) < len(self.asked) / 4:
            return _observed(ONE_ANSWER, f"Your program answers {constant} for every input that is not an example.")
        return Finding(
            criterion="results",
            kind="cause",
            cause=HARD_CODED,
            title="The examples are hard-coded",
            message=f"It answers the examples correctly, and {constant} to every other {self.shape.noun}.",
            hint="Compute the answer from the input. We also check inputs that you have not seen.",
        )

    def _one_item(self) -> list[Finding]:
        places: set[int] = set()
        for line, expected in {(self.answers[index].line, self.cases[index].expected) for index in self.wrong}:
            got, want = read_answer(line).value, read_answer(expected).value
            if not (type(got) in (list, tuple) and type(want) in (list, tuple) and len(got) == len(want) > 1):
                return []
            places |= {place for place, pair in enumerate(zip(got, want, strict=True)) if pair[0] != pair[1]}
        if len(places) != 1:
            return []
        message = f"Only the item at index {min(places)} is ever wrong. Check where your loops start and stop."
        return [_observed(f"Only index {min(places)} is wrong", message)]


def _observed(title: str, message: str) -> Finding:
    return Finding(criterion="results", title=title, message=message)
