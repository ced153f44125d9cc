"""Looks for up to three small edits to the student's own code that make every case pass.

Every edit is first run on a few failing cases. Those that pass them meet a larger sample, and a winner is confirmed on
all the cases in a fresh process. If there is none, the edits that help most are kept, and the search goes on from them.
What is then left of the budget goes to the less likely single edits.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from nngrade.assignments.attempt import Attempt
from nngrade.assignments.result import Result
from nngrade.assignments.shape import Shape
from nngrade.cases.plan import Plan
from nngrade.checks.rules import broken_rules
from nngrade.diagnosis.candidates import Candidate, Leads, candidates_for
from nngrade.diagnosis.trying import Batch, Meter, Scores
from nngrade.edits.knowledge import Knowledge
from nngrade.model.config import Config

BUDGET = 4_000_000
BEAMS = (1, 2, 1)
"""How many versions are searched for a first edit, a second and a third."""
SHARES = (0.45, 0.7, 1)
"""The part of what is left of the budget that each may use."""
SAMPLE = 10
"""Of the wrong cases, and of the right ones."""
PROBES = 3
COSTLY_CASE = 2000
MOST_WINNERS = 30
MOST_HELPERS = 50
MOST_CONFIRMATIONS = 4
FIRST_BATCH, FIRST_WORK, LARGEST_BATCH = 30, 45_000, 300
PLAUSIBLE = -3


@dataclass(frozen=True)
class Version:
    """The program with some edits made."""

    plan: Plan
    edits: tuple[Candidate, ...]
    scores: Scores
    leads: Leads
    untried: list[Candidate]


class Helper(NamedTuple):
    """An edit that brings a version closer."""

    version: Version
    candidate: Candidate
    scores: Scores
    gain: float
    """The part of the way that it goes."""

    @property
    def merit(self) -> float:
        return sum(self.scores.values()) + 0.02 * (self.candidate.weight - self.candidate.size)


@dataclass
class Findings:
    fix: tuple[Candidate, ...] = ()
    fixed_cases: list[tuple[Candidate, set[int]]] = field(default_factory=list)
    """For each first edit that passes any of the probes: which."""
    helpers: list[Helper] = field(default_factory=list)
    """Among the first edits, the best first."""


class Search:
    def __init__(self, shape: Shape, result: Result, knowledge: Knowledge, config: Config) -> None:
        assert result.attempt
        self._shape, self._knowledge, self._handin = shape, knowledge, result.attempt.handin
        self._config, self._broken = config, broken_rules(result.programs, config)
        self.meter, self.found = Meter(shape, result.attempt.plan), Findings()
        failing = set(result.attempt.wrong)
        self._sample = _spread([index for index in range(len(shape.cases)) if index not in failing], SAMPLE)
        self.original = self._version(result, ())

    def _version(self, result: Result, edits: tuple[Candidate, ...]) -> Version:
        attempt = result.attempt
        assert attempt
        wrong = _spread(attempt.wrong, PROBES if edits else SAMPLE)
        self._sample = list(dict.fromkeys([*wrong, *self._sample]))
        scores = {i: self._shape.closeness(self._shape.cases[i], attempt.answers[i]) for i in self._sample}
        leads = Leads.of(result, self._shape, self._knowledge)
        candidates = candidates_for(attempt.plan.programs, self._knowledge, leads)
        # Enough unlikely edits can make any program pass.
        untried = [candidate for candidate in candidates if not edits or candidate.weight >= PLAUSIBLE]
        return Version(attempt.plan, edits, scores, leads, untried)

    def run(self, most_edits: int = len(BEAMS)) -> Findings:
        versions = [self.original]
        for depth in range(most_edits):
            helpers: list[Helper] = []
            for number, version in enumerate(() if self.found.fix else versions):
                share = SHARES[depth] / (len(versions) - number)
                tried = self._try_edits(version, self.meter.spent + share * (BUDGET - self.meter.spent))
                if self.found.fix:
                    return self.found
                helpers += self._helpers(version, tried) if not depth or depth + 1 < most_edits else ()
            helpers.sort(key=lambda helper: -helper.merit)
            self.found.helpers = self.found.helpers or helpers
            if depth + 1 < most_edits:
                versions = list(filter(None, map(self._after, _best_on_each_line(helpers)[: BEAMS[depth + 1]])))
        if not self.found.fix:
            self._try_edits(self.original, BUDGET)
        return self.found

    def _after(self, helper: Helper) -> Version | None:
        """It is judged anew, since what is left may be a known mistake, or lie in another output."""
        if not (plan := self._built(helper.version, helper.candidate)):
            return None
        answers = plan.answer(self._shape.cases)
        if not (wrong := self._shape.wrong_cases(answers)):
            self.found.fix = self.found.fix or (*helper.version.edits, helper.candidate)
            return None
        attempt = Attempt(plan, self._handin, answers, wrong)
        return self._version(
            replace(self._shape.judge(attempt), attempt=attempt), (*helper.version.edits, helper.candidate)
        )

    def _built(self, version: Version, candidate: Candidate) -> Plan | None:
        """To be run on all the cases. An edit may not lead the student into breaking a rule."""
        self.meter.spent += self.meter.costs.build
        plan = version.plan.replacing(candidate.source, candidate.edited)
        if not plan.compiles or broken_rules(plan.programs, self._config) - self._broken:
            return None
        self.meter.charge(1, len(self._shape.cases))
        return plan

    def probes(self, version: Version) -> list[int]:
        wrong = [index for index, score in version.scores.items() if score < 1]
        return _spread(wrong, PROBES if self.meter.case < COSTLY_CASE else 1)

    def _try_edits(self, version: Version, limit: float) -> list[tuple[Batch, dict[int, Scores]]]:
        tried, probes = [], self.probes(version)
        for batch in self._batches(version, len(probes), limit) if probes else ():
            tried.append((batch, results := batch.scores(range(len(batch.candidates)), probes)))
            if not version.edits:
                passed = {place: {i for i in probes if scores[i] == 1} for place, scores in results.items()}
                self.found.fixed_cases += [(batch.candidates[place], cases) for place, cases in passed.items() if cases]
            winners = [place for place, scores in results.items() if min(scores.values()) == 1]
            if winner := self._confirmed(version, batch, winners[:MOST_WINNERS]):
                self.found.fix = (*version.edits, winner)
                break
        return tried

    def _batches(self, version: Version, probes: int, limit: float) -> Iterator[Batch]:
        """Most fixes are among the first few edits, so the first batch is small."""
        meter, waiting = self.meter, version.untried
        each = meter.edit + probes * meter.case
        size = min(FIRST_BATCH, FIRST_WORK / each)
        while waiting and (affordable := int((limit - meter.spent) / each)) > 0:
            source = waiting[0].source
            places = [p for p, candidate in enumerate(waiting) if candidate.source is source]
            taken = set(places[: max(1, min(int(size), affordable, LARGEST_BATCH))])
            chosen = [waiting[place] for place in sorted(taken)]
            waiting[:] = [candidate for place, candidate in enumerate(waiting) if place not in taken]
            yield Batch(self._shape, version.plan, version.scores, chosen, meter)
            size *= 5

    def _confirmed(self, version: Version, batch: Batch, winners: list[int]) -> Candidate | None:
        """The smallest that passes every case. A case that one fails joins the sample."""
        cases = [index for index in self._sample if index not in self.probes(version)]
        for _ in range(MOST_CONFIRMATIONS):
            if cases and len(winners) > 1:
                winners = [place for place, scores in batch.scores(winners, cases).items() if min(scores.values()) == 1]
            if not winners:
                break
            best = min(winners, key=lambda place: (batch.candidates[place].size // 3, place))
            winners.remove(best)
            if not (plan := self._built(version, batch.candidates[best])):
                cases = []
                continue
            if not (cases := _spread(self._shape.counterexamples(plan), PROBES)):
                return batch.candidates[best]
            self._sample += [index for index in cases if index not in self._sample]
        return None

    def _helpers(self, version: Version, tried: Sequence[tuple[Batch, dict[int, Scores]]]) -> Iterator[Helper]:
        """The edits that bring it closer on the whole sample."""
        gains = [
            (sum(score - version.scores[index] for index, score in scores.items()), number, place)
            for number, (_, results) in enumerate(tried)
            for place, scores in results.items()
        ]
        most = min(MOST_HELPERS, int(BUDGET / 10 / (self.meter.edit + len(self._sample) * self.meter.case)) + 2)
        best = sorted((gain for gain in gains if gain[0] > 0.01), key=lambda gain: -gain[0])[:most]
        missing = sum(1 - version.scores.get(index, 0) for index in self._sample)
        for number, (batch, _) in enumerate(tried):
            places = sorted(place for _, its_batch, place in best if its_batch == number)
            for place, scores in (batch.scores(places, self._sample) if places else {}).items():
                if (gain := sum(score - version.scores.get(index, 0) for index, score in scores.items())) > 0.01:
                    yield Helper(version, batch.candidates[place], scores, gain / missing)


def _best_on_each_line(helpers: Sequence[Helper]) -> list[Helper]:
    found: dict[tuple[int, int], Helper] = {}
    for helper in helpers:
        if helper.candidate.weight >= PLAUSIBLE:
            found.setdefault((id(helper.version), helper.candidate.line), helper)
    return list(found.values())


def _spread(items: Sequence[int], most: int) -> list[int]:
    """The first, and others evenly."""
    return list(items[:: -(-len(items) // most)]) if items else []
