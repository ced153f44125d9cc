"""Chooses the cases, by the mutants and the known mistakes that they catch, and makes the key."""

from collections.abc import Iterable, Sequence

from nngrade.assignments.assignment import SOLUTION, Assignment
from nngrade.assignments.key import Key, as_flags, explanations_of, telling_columns
from nngrade.assignments.making.functions import traits_of
from nngrade.assignments.making.kinds import kinds_of
from nngrade.assignments.making.mistakes import Mistake, read_mistakes
from nngrade.assignments.making.mutants import mutants_of, with_each
from nngrade.assignments.making.paths import paths_taken
from nngrade.assignments.making.solution import Code, failing, what_went_wrong
from nngrade.assignments.making.solving import Solver
from nngrade.assignments.result import Explanation
from nngrade.assignments.shape import Shape
from nngrade.basics.errors import UsageError
from nngrade.cases.case import Answer
from nngrade.cases.plan import Plan
from nngrade.checks.tables import data_size
from nngrade.languages.pool import RunnerPool

PRACTICE = 40
"""How many drawn cases go into the kit by chance. Mutants meet these first."""
SIMPLEST = 20
FOR_EACH_MUTANT = 3


def make_key(assignment: Assignment) -> Key:
    solution = Code(SOLUTION, assignment.solution)
    mistakes = list(read_mistakes(assignment.private_files, solution))
    with RunnerPool(assignment.config.limits) as pool:
        pool.confine_if_possible()
        with pool.runner() as runner:
            solver = Solver(assignment, solution, runner)
            drawn = solver.key()
            shape = assignment.shape_for(drawn).with_every_output()
            paths = paths_taken(solution, shape, runner)
            solution_data, _ = data_size(solution.plan(shape, runner).programs)
        examples = sum(case.access == "example" for case in drawn.cases)
        caught_by = _catching(solution, shape, pool, examples + PRACTICE) if len(drawn.cases) > examples else []
        answers = {mistake.id: _answers_of(mistake, shape, pool) for mistake in mistakes}

    rows = [_forms(shape, given) for given in ([case.answer for case in drawn.cases], *answers.values())]
    shown_by = [_simplest(shape, failing(shape, drawn.cases, given)) for given in answers.values()]
    secret = len(drawn.cases) if drawn.is_whole else examples + solver.affordable
    kept = {*range(min(secret, len(drawn.cases))), *_simplest(shape, range(len(drawn.cases)))[:SIMPLEST]}
    kept |= {index for some in (*caught_by, *shown_by) for index in some[:FOR_EACH_MUTANT]}
    in_kit = _for_the_kit(examples, len(kept), shown_by, caught_by, rows)
    chosen = sorted(kept | set(in_kit))

    def explanations(indices: Sequence[int]) -> dict[str, list[Explanation]]:
        found: dict[str, list[Explanation]] = {}
        for output in shape.outputs:
            right, *wrong = (
                [output.form(answer) for answer in given]
                for given in ([c.answer for c in drawn.cases], *answers.values())
            )
            asked = [index for index in indices if output.is_asked_in(drawn.cases[index])]
            found |= explanations_of(output.name, right, zip(((id,) for id in answers), wrong, strict=True), asked)
        return found

    functions = {function.name: function for function in drawn.functions}
    cases = [
        drawn.cases[i]._replace(access="practice") if i >= examples and i in in_kit else drawn.cases[i] for i in chosen
    ]
    key = drawn.model_copy(
        update={
            "cases": cases,
            "mistakes": {mistake.id: mistake.known for mistake in mistakes},
            "explanations": explanations(chosen),
            "kit_explanations": explanations(sorted(in_kit)),
            "traits": as_flags([traits_of(functions[case.function], case) for case in cases if case.function]),
            "notes": solver.notes,
            "warnings": solver.warnings,
            "solution_data": solution_data,
        }
    )
    shape, paths = assignment.shape_for(key).with_every_output(), [paths[index] for index in chosen]
    return key.model_copy(update={"kinds": {output.name: kinds_of(shape, output, paths) for output in shape.outputs}})


def _catching(solution: Code, shape: Shape, pool: RunnerPool, first: int) -> list[list[int]]:
    """For each mutant, cases that catch it, the simplest first. Only one that passes the first few meets them all."""

    def catching(plan: Plan) -> list[int]:
        for start, cases in ((0, shape.cases[:first]), (first, shape.cases[first:])):
            if found := failing(shape, cases, plan.in_haste().answer_or_expected(cases)):
                return _simplest(shape, (start + index for index in found))
        return []

    return [found for _, found in with_each(mutants_of(solution, shape, pool), solution, shape, pool, catching)]


def _answers_of(mistake: Mistake, shape: Shape, pool: RunnerPool) -> list[Answer]:
    """A mistake need hold only the functions that it gets wrong."""
    with pool.runner() as runner:
        plan = mistake.code.plan(shape, runner)
        answers = plan.answer_or_expected(shape.cases)
    if broken := next((answer.failure for answer in answers if answer.failed("compile", "library")), None):
        raise UsageError(what_went_wrong(mistake.code.subject, plan.programs[0], broken) + ".")
    if not failing(shape, shape.cases, answers):
        path = mistake.code.sources[0].path
        raise UsageError(f"{path}: it is right on every case. Add an example on which this mistake shows.")
    return answers


def _forms(shape: Shape, answers: Sequence[Answer]) -> list[tuple[str, ...]]:
    pairs = zip(shape.cases, answers, strict=True)
    return [
        tuple(output.form(answer) for output in shape.outputs if output.is_asked_in(case)) for case, answer in pairs
    ]


def _simplest(shape: Shape, indices: Iterable[int]) -> list[int]:
    return sorted(indices, key=lambda index: shape.simplicity(shape.cases[index]))


def _for_the_kit(
    examples: int,
    total: int,
    shown_by: Sequence[Sequence[int]],
    caught_by: Sequence[Sequence[int]],
    rows: Sequence[Sequence[tuple[str, ...]]],
) -> set[int]:
    """Every known mistake must show. Beyond that, the kit gets less than half of the cases that were drawn."""
    drawn = total - examples
    chosen, most = [*range(examples + min(PRACTICE, drawn // 4))], examples + (drawn - 1) // 2
    for needed, lists in ((True, shown_by), (False, caught_by)):
        for some in lists:
            if some and set(some).isdisjoint(chosen) and (needed or len(chosen) < most):
                chosen.append(some[0])
    return set(telling_columns(rows, chosen)[: max(most, len(chosen))])
