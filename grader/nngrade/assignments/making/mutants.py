"""Copies of the solution with one small mistake each. Good cases catch them."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from nngrade.assignments.making.solution import Code
from nngrade.assignments.shape import Shape
from nngrade.cases.plan import Plan
from nngrade.edits.expressions import constants
from nngrade.edits.mutation import Mutation
from nngrade.edits.rules import PLAIN_RULES, changed_lines
from nngrade.languages.pool import RunnerPool, cpus
from nngrade.languages.reach import unreached
from nngrade.languages.source import Source, line_of

KINDS = ("comparison", "bound", "constant", "operator", "logic", "negation", "flag", "swap", "drop", "delete")
MOST_MUTANTS = 60
T = TypeVar("T")


class Mutant(NamedTuple):
    source: Source
    mutation: Mutation

    @property
    def text(self) -> str:
        return self.source.edited(self.mutation.edits)

    def __str__(self) -> str:
        return f"{self.source.path}, line {line_of(self.mutation.node)}\n{changed_lines(self.source.text, self.text)}"


def mutants_of(solution: Code, shape: Shape, pool: RunnerPool) -> list[Mutant]:
    """Some of each kind, spread over the code that is graded."""
    with pool.runner() as runner:
        idle = unreached(solution.plan(shape, runner).programs)
    by_kind: dict[str, list[Mutant]] = {kind: [] for kind in KINDS}
    for source in idle:
        for mutation in (*(found for rule in PLAIN_RULES for found in rule(source)), *constants(source, ())):
            if mutation.kind in KINDS and mutation.node not in idle[source]:
                by_kind[mutation.kind].append(Mutant(source, mutation))
    spread = [[some[i] for i in sorted(range(len(some)), key=lambda i: f"{i:016b}"[::-1])] for some in by_kind.values()]
    in_turn = (mutant for row in zip_longest(*spread) for mutant in row if mutant and mutant.text != mutant.source.text)
    return list({(mutant.source, mutant.text): mutant for mutant in in_turn}.values())[:MOST_MUTANTS]


def with_each(
    mutants: Sequence[Mutant], solution: Code, shape: Shape, pool: RunnerPool, act: Callable[[Plan], T]
) -> list[tuple[Mutant, T]]:
    """For those that compile. Each plan has only the functions that reach the change."""

    def work(some: Sequence[Mutant]) -> list[tuple[Mutant, T]]:
        with pool.runner() as runner:
            right = solution.plan(shape, runner).as_trial()
            plans = (
                (m, right.reaching(m.source, m.mutation.edits).replacing(m.source, m.source.with_text(m.text)))
                for m in some
            )
            return [(mutant, act(plan)) for mutant, plan in plans if _compiles(plan)]

    workers = min(cpus(), 4)
    with ThreadPoolExecutor(workers) as threads:
        parts = threads.map(work, [mutants[start::workers] for start in range(workers)])
        return sorted((pair for part in parts for pair in part), key=lambda pair: mutants.index(pair[0]))


def _compiles(plan: Plan) -> bool:
    """Python's errors show only when it runs."""
    sources = (source for program in plan.programs for source in program.sources)
    return plan.compiles and not any(source.root.has_error for source in sources)
