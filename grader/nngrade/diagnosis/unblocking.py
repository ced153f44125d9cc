"""Edits for what keeps a program from being judged at all: it does not compile, or lacks what we must call."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from nngrade.assignments.result import Result
from nngrade.assignments.shape import Shape
from nngrade.checks.failures import NOT_COMPILED
from nngrade.diagnosis.candidates import Candidate
from nngrade.edits import scopes, spelling, syntax
from nngrade.edits.knowledge import Knowledge
from nngrade.edits.rules import mutations_of
from nngrade.intake.handin import HandIn
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Runner
from nngrade.languages.source import Source, line_of

MOST_BUILDS = 40
MOST_RUNS = 3
MOST_PARSED_BYTES = 3_000_000
ELSEWHERE = ("import", "zero", "throws", "type")
"""Kinds of edit that fix an error on another line."""
FAVOURED = {"throws": 25, "import": 20, "zero": 20, "name": 15, "type": 10}
"""Those that a program has few of come first, or the others would use up the builds."""


class Step(NamedTuple):
    edit: Candidate
    sources: list[Source]
    result: Result


def compile_error(result: Result) -> tuple[str | None, int] | None:
    findings = (finding for outcome in result.verdicts for finding in outcome.findings)
    return next(((finding.file, finding.line or 0) for finding in findings if finding.title == NOT_COMPILED), None)


def is_blocked(result: Result, shape: Shape) -> bool:
    attempt = result.attempt
    return (
        not attempt
        or bool(compile_error(result))
        or not all(attempt.plan.has_code_for(shape.cases[i]) for i in attempt.wrong)
    )


def unblock(
    result: Result, sources: Sequence[Source], handin: HandIn, shape: Shape, knowledge: Knowledge, runner: Runner
) -> Step | None:
    """The one edit that gets furthest: to a right program, to one that runs, or to a later error."""
    error, running, later = compile_error(result), list[Step](), list[Step]()
    for candidate, edited in islice(_edits(sources, error, knowledge), MOST_BUILDS):
        changed = [edited if source is candidate.source else source for source in sources]
        program = next((program for program in shape.candidates(changed) if edited in program.sources), None)
        if not program:
            continue
        step = Step(candidate, changed, shape.try_out(program, handin, changed, runner))
        if not (new_error := compile_error(step.result)):
            running.append(step)
            if step.result.is_right or len(running) == MOST_RUNS:
                break
        elif error and (new_error[0] != error[0] or new_error[1] > error[1] + 1):
            later.append(step)
    return max(running, key=lambda step: step.result.merit) if running else next(iter(later), None)


def _edits(
    sources: Sequence[Source], error: tuple[str | None, int] | None, knowledge: Knowledge
) -> Iterator[tuple[Candidate, Source]]:
    if not error:
        named = [Candidate(source, m) for source in sources for m in spelling.entry_points(source, knowledge.functions)]
        yield from ((candidate, candidate.edited) for candidate in named)
        return
    source, line = next((source for source in sources if source.path == error[0]), None), error[1]
    if not source:
        return
    language = LANGUAGES[source.language]
    if broken := language.syntax_error(source):
        mutations = [m for at in dict.fromkeys([line, broken]) for m in syntax.punctuation(source, at)]
        mutations += scopes.keywords_as_names(source, line)
    else:
        every = [
            *mutations_of(source, knowledge),
            *syntax.declarations(source, line),
            *scopes.out_of_reach(source, line),
        ]
        suited = [m for m in every if line_of(m.node) == line or m.kind in ELSEWHERE]
        mutations = [m._replace(oddity=m.oddity + FAVOURED.get(m.kind, 0)) for m in suited]
    ranked = sorted(mutations, key=lambda mutation: -mutation.oddity)[: MOST_PARSED_BYTES // (len(source.data) + 1)]
    seen, later = {source.text}, []
    for candidate in (Candidate(source, mutation) for mutation in ranked):
        if (edited := candidate.edited).text not in seen:
            seen.add(edited.text)
            if not (left := language.syntax_error(edited)):
                yield candidate, edited
            elif broken and left > max(broken, line) + 1:
                later.append((candidate, edited))
    yield from later[:MOST_RUNS]
