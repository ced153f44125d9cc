"""Puts the cause and the line together into what a student reads first."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.effort import own_tokens
from nngrade.assignments.result import Result
from nngrade.cases.case import SLOW, STOPPED
from nngrade.diagnosis.candidates import Candidate
from nngrade.diagnosis.causes import borne_out, name_causes
from nngrade.diagnosis.findings import fix_findings, guess_finding, with_causes
from nngrade.diagnosis.fixes import as_fixes, as_one_diff
from nngrade.diagnosis.likely import Place, likely_line
from nngrade.diagnosis.search import BEAMS, Search
from nngrade.diagnosis.unblocking import is_blocked, unblock
from nngrade.edits.knowledge import HARD_CODED, Knowledge
from nngrade.edits.rules import ADVICE
from nngrade.intake.handin import HandIn
from nngrade.languages.runner import Runner
from nngrade.languages.source import Source
from nngrade.model.record import Finding, Status

MOST_TOKENS = 8000
FEWEST_TOKENS = 15
"""Of the student's own, in a real attempt."""
MOST_CHANGED = 1 / 3
"""Fixes that are larger than this part of the student's own code write the program, and do not correct it.
They earn nothing, but still show where to look."""


class Found(NamedTuple):
    edits: Sequence[Candidate] = ()
    """Together they pass every case."""
    likely: Place | None = None
    helping: Sequence[str] = ()
    """The kinds of the edits that bring it closer."""


class Diagnosis(NamedTuple):
    findings: Sequence[Finding] = ()
    is_attempt: bool = False
    is_explained: bool = False
    diff: str = ""


def diagnose(
    result: Result, sources: Sequence[Source], handin: HandIn, assignment: Assignment, runner: Runner
) -> Diagnosis:
    """`sources` are all of the student's own."""
    if result.is_right or result.is_starter:
        return Diagnosis()
    shape, found = assignment.shape, Found()
    names = [function.name for function in shape.key.functions] or ["main"]
    knowledge = assignment.knowledge._replace(texts=shape.spelt_texts(), functions=names)
    allowed = [source for source in sources if source.language in assignment.config.languages]
    own = 0 if _is_hard_coded(result, knowledge) else own_tokens(result.sources or allowed, assignment.handed_out)
    if own:
        found = _find(result, allowed, handin, assignment, knowledge, runner)
    if sum(edit.size for edit in found.edits) > MOST_CHANGED * own:
        found = Found(likely=(found.edits[0].source.path, found.edits[0].line))

    fixes = as_fixes(found.edits)
    explanations = borne_out(result.explanations, knowledge.mistakes, [fix.kind for fix in fixes], found.helping)
    causes = name_causes(explanations, knowledge.mistakes)
    findings = [*causes, *([guess_finding(found.likely)] if found.likely else [])]
    if fixes:
        findings = fix_findings(fixes, {**ADVICE, **knowledge.advice})
        if len(causes) == 1 or len(causes) == len(fixes):
            findings = with_causes(findings, fixes, causes, knowledge.mistakes)
    findings += [*result.run_failures, *(() if causes else result.observations)]
    is_explained = result.is_explained and len(explanations) == 1
    return Diagnosis(findings, own >= FEWEST_TOKENS, is_explained, as_one_diff(found.edits))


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
        return Found(edits)
    if not (result.attempt and _is_settled(result)) or any(a.failed(STOPPED, SLOW) for a in result.attempt.answers):
        return Found()
    search = Search(shape, result, knowledge, assignment.config)
    if fix := search.run(len(BEAMS) - len(edits)).fix:
        return Found([*edits, *fix])
    helping = [helper.candidate.mutation.kind for helper in search.found.helpers]
    return Found() if edits else Found((), likely_line(search, shape), helping)


def _is_hard_coded(result: Result, knowledge: Knowledge) -> bool:
    is_known = any(not knowledge.mistakes[id].is_attempt for id in chain(*result.explanations))
    return is_known or any(finding.cause == HARD_CODED for finding in result.observations)


def _is_settled(result: Result) -> bool:
    return not any(outcome.status is Status.PENDING for outcome in result.verdicts)
