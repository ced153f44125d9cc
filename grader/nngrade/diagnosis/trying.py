"""Runs many edits of one program in one process, and keeps count of the work."""

from collections.abc import Sequence

from nngrade.assignments.shape import Shape
from nngrade.cases.case import Answer
from nngrade.cases.plan import Plan
from nngrade.diagnosis.candidates import Candidate
from nngrade.languages.registry import LANGUAGES

Scores = dict[int, float]
"""How close the answer to each of some cases is: 1 for a right one."""

MARGIN = 10
FEWEST_STEPS = 1000
CALL = 15
BYTES_PER_STEP = 4
LIKELY = -1
"""The least weight of an edit that is worth a build of its own."""


class Meter:
    """Counts in steps, so that the search ends at the same point on any machine."""

    def __init__(self, shape: Shape, plan: Plan) -> None:
        language = LANGUAGES[plan.programs[-1].entry.language]
        own = plan.log.most_steps
        self.steps = min(plan.job.steps, max(FEWEST_STEPS, MARGIN * own, MARGIN * shape.key.steps))
        """What an edited program gets for one case."""
        self.costs, self.spent, self._shape = language.costs, 0.0, shape
        work = max(own, shape.key.steps // 4) * 500_000 / language.steps_per_second
        self.case = (
            work + len(shape.cases[0].expected) / BYTES_PER_STEP + (CALL if shape.key.functions else self.costs.run)
        )
        tokens = max(len(source.tokens) for program in plan.programs for source in program.sources)
        self.edit = self.costs.edit + self.costs.token * tokens

    def charge(self, edits: int, cases: int) -> None:
        self.spent += self.costs.process + edits * (self.edit + cases * self.case)


class Batch:
    """Edits to one file, the likeliest first, built together."""

    def __init__(self, shape: Shape, plan: Plan, before: Scores, candidates: Sequence[Candidate], meter: Meter) -> None:
        """`before` are scores without any edit. They stand for the cases that an edit cannot affect."""
        self._shape, self._meter, self._before, self.candidates = shape, meter, before, candidates
        self._affected = [plan.reaching(candidate.source, candidate.mutation.edits) for candidate in candidates]
        edits = [candidate.mutation.edits for candidate in candidates]
        likely = sum(candidate.weight >= LIKELY for candidate in candidates)
        self._edited, self._choices = plan.with_edits(candidates[0].source, edits, likely, meter.steps)
        self._known: dict[tuple[int, str], float] = {}
        meter.spent += meter.costs.build

    def scores(self, places: Sequence[int], cases: Sequence[int]) -> dict[int, Scores]:
        """By place among the candidates, for those that compile."""
        together = [place for place in places if self._choices[place]]
        self._meter.charge(len(together), len(cases))
        scores = {place: {index: self._before.get(index, 0) for index in cases} for place in together}
        trials = [
            (place, index)
            for place in together
            for index in cases
            if index not in self._before or self._affected[place].has_code_for(self._shape.cases[index])
        ]
        chosen = [self._shape.cases[index]._replace(edit=self._choices[place] or "") for place, index in trials]
        for (place, index), answer in zip(trials, self._edited.answer(chosen), strict=True):
            scores[place][index] = self._score(index, answer)
        return scores

    def _score(self, index: int, answer: Answer) -> float:
        """Most edits give one of a few answers."""
        if not answer.line or (index, answer.line) not in self._known:
            self._known[index, answer.line] = self._shape.closeness(self._shape.cases[index], answer)
        return self._known[index, answer.line]
