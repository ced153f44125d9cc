"""Where no fix is found: the line at which a change does the most good. It is only ever shown as a guess."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from nngrade.assignments.shape import Shape
from nngrade.diagnosis.candidates import Candidate
from nngrade.diagnosis.search import Search
from nngrade.diagnosis.trying import Batch
from nngrade.edits.expressions import forcings
from nngrade.edits.tree import CALLS, is_print
from nngrade.languages.reach import unreached
from nngrade.languages.source import line_of

Place = tuple[str, int]

FORCING_BUDGET = 300_000
WEIGHTS = {"crash": 0.5, "forced": 0.6, "probed": 0.4, "helped": 1.0, "answers": 0.05}


def likely_line(search: Search, shape: Shape) -> Place | None:
    """The signs: a crash there; the wrong cases that forcing its condition, or any edit, fixes; its best edit."""
    original = search.original
    wrong = [index for index, score in original.scores.items() if score < 1]
    answering = set(_answering_lines(search))
    signs: dict[str, dict[Place, float]] = {
        "crash": {(path or "", line): 1 for path, line in list(original.leads.crashes)[:1]},
        "forced": _shares(_forced(search, shape, wrong), len(wrong)),
        "probed": _shares(search.found.fixed_cases, len(search.probes(original))),
        "helped": {_place(helper.candidate): helper.gain for helper in reversed(search.found.helpers)},
        "answers": dict.fromkeys(answering, 1) if len(answering) == 1 else {},
    }
    places = sorted({place for sign in signs.values() for place in sign})
    return max(
        places, key=lambda place: sum(WEIGHTS[name] * sign.get(place, 0) for name, sign in signs.items()), default=None
    )


def _forced(search: Search, shape: Shape, wrong: list[int]) -> Iterator[tuple[Candidate, set[int]]]:
    meter, plan = search.meter, search.original.plan
    most = int(FORCING_BUDGET / (meter.edit + len(wrong) * meter.case))
    for source, idle in unreached(plan.programs).items():
        if forced := [Candidate(source, m) for m in forcings(source) if m.node not in idle][:most]:
            batch = Batch(shape, plan, search.original.scores, forced, meter)
            for place, scores in batch.scores(range(len(forced)), wrong).items():
                if fixed := {index for index, score in scores.items() if score == 1}:
                    yield forced[place], fixed


def _answering_lines(search: Search) -> Iterator[Place]:
    for source, idle in unreached(search.original.plan.programs).items():
        for node in source.find("return_statement", *CALLS):
            is_answer = node.type == "return_statement" or is_print(node)
            if is_answer and node not in idle:
                yield source.path, line_of(node)


def _shares(fixed: Iterable[tuple[Candidate, set[int]]], total: int) -> dict[Place, float]:
    by_place: dict[Place, set[int]] = defaultdict(set)
    for candidate, cases in fixed:
        by_place[_place(candidate)] |= cases
    return {place: len(cases) / total for place, cases in by_place.items()}


def _place(candidate: Candidate) -> Place:
    return candidate.source.path, candidate.line
