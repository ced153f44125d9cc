"""Puts the cause and the line together into what a student reads first."""

import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.result import Result
from nngrade.cases.case import SLOW, STOPPED
from nngrade.diagnosis.candidates import Candidate
from nngrade.diagnosis.causes import borne_out, name_causes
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
from nngrade.model.text import listing

MOST_TOKENS = 8000
LIKELY = "Where to look first"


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
    ids = [
        *(id for ids in result.explanations for id in ids),
        *(finding.cause or "" for finding in result.observations),
    ]
    found = Found()
    try:
        if not any(id.startswith("hard-coded") for id in ids):
            found = _find(
                result,
                [s for s in sources if s.language in assignment.config.languages],
                handin,
                assignment,
                knowledge,
                runner,
            )
    except Exception as error:  # the grade is already settled, and must not wait on a hint
        logging.getLogger(__name__).warning("The search for a fix failed: %r", error)

    explanations = borne_out(result.explanations, knowledge.mistakes, [fix.kind for fix in found.fixes], found.helping)
    causes = name_causes(explanations, knowledge.mistakes)
    observations = () if causes else result.observations
    if not found.fixes:
        return [*causes, *_guess(found.likely), *result.run_failures, *observations]
    findings = _findings_for(found.fixes, {**ADVICE, **knowledge.advice})
    if len(causes) == 1 or len(causes) == len(found.fixes):
        findings = _with_causes(findings, found.fixes, causes, knowledge)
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
    search = Search(shape, result, knowledge)
    if fix := search.run(len(BEAMS) - len(edits)).fix:
        return Found(as_fixes([*edits, *fix]))
    helping = [helper.candidate.mutation.kind for helper in search.found.helpers]
    return Found() if edits else Found((), likely_line(search, shape), helping)


def _is_settled(result: Result) -> bool:
    return not any(outcome.status is Status.PENDING for outcome in result.verdicts)


def _findings_for(fixes: Sequence[Fix], advice: Mapping[str, tuple[str, str]]) -> list[Finding]:
    def where(fix: Fix) -> str:
        return f"line{'s' * (len(fix.lines) > 1)} {listing(sorted(fix.lines))} of {fix.file}"

    findings = []
    for number, fix in enumerate(fixes, 1):
        message = f"A small change at {where(fix)} makes every check pass."
        if len(fixes) > 1:
            message = f"{len(fixes)} small changes together make every check pass. Change {number} is at {where(fix)}."
        title, hint = advice[fix.kind]
        cause = "writer-never-closed" if fix.kind == "close" else None
        findings.append(
            Finding(
                criterion="results",
                kind="cause" if cause else "line",
                cause=cause,
                title=title,
                message="A file's writer is never closed, so what was written to it is lost." if cause else message,
                hint=hint,
                file=fix.file,
                line=fix.lines[0],
                edit=fix.diff,
            )
        )
    return findings


def _with_causes(
    findings: list[Finding], fixes: Sequence[Fix], causes: Sequence[Finding], knowledge: Knowledge
) -> list[Finding]:
    """Each cause takes the place of the fix that suits it, and still shows all of that fix's lines."""
    free = list(range(len(fixes)))
    for cause in causes:
        suspects = knowledge.mistakes[cause.cause].suspects if cause.cause else ()
        free.remove(place := max(free, key=lambda place: fixes[place].kind in suspects))
        fix = fixes[place]
        also = f" See lines {listing(sorted(fix.lines))}." * (len(fix.lines) > 1)
        update = {"file": fix.file, "line": fix.lines[0], "edit": fix.diff, "hint": (cause.hint + also).strip()}
        findings[place] = cause.model_copy(update=update)
    return findings


def _guess(place: Place | None) -> list[Finding]:
    if not place:
        return []
    message = (
        f"We found no small change that fixes everything. Our best guess is that the trouble is at line {place[1]}."
    )
    hint = "Follow the wrong case below through this line by hand. Some code may be missing here."
    return [
        Finding(
            criterion="results", kind="line", title=LIKELY, message=message, hint=hint, file=place[0], line=place[1]
        )
    ]
