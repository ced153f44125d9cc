"""How much of a program is the student's own work. Without any, it is never a few fixes from right."""

from collections import Counter
from collections.abc import Sequence

from nngrade.assignments.handed_out import HandedOut
from nngrade.assignments.result import Result
from nngrade.assignments.shape import Shape
from nngrade.languages.runner import Runner
from nngrade.languages.source import Source


def own_tokens(sources: Sequence[Source], handed_out: HandedOut) -> int:
    """Those beyond the starter's."""
    return (_tokens(sources) - _tokens(_starters_for(sources, handed_out))).total()


def answers_as_the_starter(result: Result, shape: Shape, handed_out: HandedOut, runner: Runner) -> bool:
    """Whether it is mostly the starter, and whatever was added changes no answer."""
    starters = _starters_for(result.sources, handed_out)
    if not result.attempt or own_tokens(result.sources, handed_out) > _tokens(starters).total() // 2:
        return False
    if not (programs := shape.candidates(starters)):
        return False
    plan = shape.plan(programs[0], result.attempt.handin, starters, runner)
    pairs = list(zip(result.attempt.answers, plan.answer(shape.cases), strict=True)) if plan.compiles else []
    return bool(pairs) and all(
        output.form(own) == output.form(given) and own.files == given.files
        for own, given in pairs
        for output in shape.outputs
    )


def _starters_for(sources: Sequence[Source], handed_out: HandedOut) -> list[Source]:
    languages = {source.language for source in sources}
    return [starter for starter in handed_out.sources if starter.language in languages]


def _tokens(sources: Sequence[Source]) -> Counter[str]:
    return Counter(token.text for source in sources for token in source.code)
