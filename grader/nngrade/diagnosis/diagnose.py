"""Puts the cause and the line together into what a student reads first."""

import logging
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.result import Result
from nngrade.cases.case import SLOW, STOPPED
from nngrade.diagnosis.candidates import Candidate
from nngrade.diagnosis.causes import borne_out, name_causes
from nngrade.diagnosis.findings import fix_findings, guess_finding, with_causes
from nngrade.diagnosis.fixes import Fix, as_fixes
from nngrade.diagnosis.likely import Place, likely_line
from nngrade.diagnosis.search import BEAMS, Search
from nngrade.diagnosis.unblocking import is_blocked, unblock
from nngrade.edits.knowledge import Knowledge
from nngrade.edits.rules import ADVICE
from nngrade.intake.handin import HandIn
from nngrade.languages.runner import Runner
from nngrade.languages.source import Source
from nngrade.model.record import Finding, Status

MOST_TOKENS = 8000


class Found(NamedTuple):
    fixes: Sequence[Fix] = ()
    likely: Place | None = None
    helping: Sequence[str] = ()
    """The kinds of the edits that bring it closer."""


def diagnose(
    result: Result, sources: Sequence[Source], handin: HandIn, assignment: Assignment, runner: Runner
) -> list[Finding]:
    """`sources` are all of the student's own."""
    if result.is_right:
        return []
    shape = assignment.shape
    names = [function.name for function in shape.key.functions] or ["main"]
    knowledge = assignment.knowledge._replace(texts=shape.spelt_texts(), functions=names)
    found = Found()
    try:
        if not _is_hard_coded(result):
            allowed = [source for source in sources if source.language in assignment.config.languages]
            found = _find(result, allowed, handin, assignment, knowledge, runner)
    except Exception as error:  # the grade is already settled, and must not wait on a hint
        logging.getLogger(__name__).warning("The search for a fix failed: %r", error)

    explanations = borne_out(result.explanations, knowledge.mistakes, [fix.kind for fix in found.fixes], found.helping)
    causes = name_causes(explanations, knowledge.mistakes)
    observations = () if causes else result.observations
    if not found.fixes:
        guess = [guess_finding(found.likely)] if found.likely else []
        return [*causes, *guess, *result.run_failures, *observations]
    findings = fix_findings(found.fixes, {**ADVICE, **knowledge.advice})
    if len(causes) == 1 or len(causes) == len(found.fixes):
        findings = with_causes(findings, found.fixes, causes, knowledge.mistakes)
    return [*findings, *result.run_failures, *observations]


def _find(
    result: Result,
    sources: Sequence[Source],
    handin: HandIn,
    assignment: Assignment,
    knowledge: Knowledge,
    runner: Runner,
) -> Found:
    shape, edits = assignment.shape, list[Candidate]()
    if sum(len(source.tokens) for source in result.sources or sources) > MOST_TOKENS:
        return Found()
    while not result.is_right and is_blocked(result, shape) and _is_settled(result):
        step = unblock(result, sources, handin, shape, knowledge, runner) if len(edits) < len(BEAMS) else None
        if not step:
            return Found()
        edits, sources, result = [*edits, step.edit], step.sources, step.result
    if result.is_right:
        return Found(as_fixes(edits))
    if not (result.attempt and _is_settled(result)) or any(a.failed(STOPPED, SLOW) for a in result.attempt.answers):
        return Found()
    search = Search(shape, result, knowledge, assignment.config)
    if fix := search.run(len(BEAMS) - len(edits)).fix:
        return Found(as_fixes([*edits, *fix]))
    helping = [helper.candidate.mutation.kind for helper in search.found.helpers]
    return Found() if edits else Found((), likely_line(search, shape), helping)


def _is_hard_coded(result: Result) -> bool:
    """Answers that are typed in have no faulty line."""
    causes = [*chain(*result.explanations), *(finding.cause for finding in result.observations)]
    return any(cause and cause.startswith("hard-coded") for cause in causes)


def _is_settled(result: Result) -> bool:
    return not any(outcome.status is Status.PENDING for outcome in result.verdicts)
