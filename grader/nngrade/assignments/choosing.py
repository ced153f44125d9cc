"""Decides which of a hand-in's programs is the one to grade, the same way each time."""

from collections.abc import Sequence
from dataclasses import replace

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.effort import answers_as_the_starter
from nngrade.assignments.result import Result
from nngrade.basics.text import listing
from nngrade.checks.failures import Failure, pending
from nngrade.checks.presence import nothing_to_run
from nngrade.intake.handin import HandIn
from nngrade.intake.sources import looks_old
from nngrade.languages.runner import Runner
from nngrade.languages.source import Source
from nngrade.model.record import Finding, Outcome, Status

MOST_CANDIDATES = 12
STILL_THE_STARTER = Finding(
    criterion="results",
    title="It does only what the starter does",
    message="Your changes make no difference to any answer, so the results earn nothing yet.",
    attention=True,
)


def best_result(handin: HandIn, found: Sequence[Source], assignment: Assignment, runner: Runner) -> Result:
    """The best version counts. A file's name only decides which is tried first, and which wins a tie."""
    shape = assignment.shape
    sources = [source for source in found if source.language in assignment.config.languages]
    programs = [program for program in shape.candidates(sources) if assignment.handed_out.own(program.sources)]
    if not programs:
        return Result([], shape.unrun(handin, _nothing_to_run(handin, found, assignment)))
    distinct = {(p.owner, p.function, p.line, *(s.text for s in p.sources)): p for p in reversed(programs)}.values()
    candidates = [program for program in programs if program in distinct]
    results: list[Result] = []
    for program in candidates[:MOST_CANDIDATES]:
        results.append(shape.try_out(program, handin, sources, runner))
        if results[-1].is_right:
            break
    best = max(results, key=lambda result: result.merit)
    if not best.is_right and len(candidates) > MOST_CANDIDATES:
        message = f"There are {len(candidates)} programs, and the first {MOST_CANDIDATES} are not right."
        failure = pending("Too many versions", f"{message} A person must choose the one to grade.")
        return Result(best.programs, shape.unrun(handin, failure))

    if not best.is_right and answers_as_the_starter(best, shape, assignment.handed_out, runner):
        files = [outcome for outcome in best.outcomes if outcome.criterion != "results"]
        return Result(best.programs, [Outcome.of("The program runs", STILL_THE_STARTER), *files], is_starter=True)

    ran = best.programs[-1].entry.path
    if others := [source.path for source in sources if source not in best.sources]:
        best = replace(best, repairs=[f"Ran {ran}, and left out {listing(others)}.", *best.repairs])
    # Perhaps several students' work, taken for one's.
    if len({p.entry.folders for p in programs if not looks_old(p) or p is best.programs[-1]}) > 1:
        message = f"There are programs in several folders, and only {ran} was graded."
        note = Finding(criterion="results", kind="note", title="Several programs", message=message, attention=True)
        best = replace(best, remarks=[*best.remarks, note])
    return best


def _nothing_to_run(handin: HandIn, found: Sequence[Source], assignment: Assignment) -> Failure:
    own = assignment.handed_out.own(found)
    failure = nothing_to_run(handin, own, len(own) < len(found), assignment.config, assignment.shape.wanted)
    return failure if failure.status is Status.PENDING else assignment.shape.nothing_found(own) or failure
