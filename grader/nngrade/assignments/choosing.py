"""Decides which of a hand-in's programs is the one to grade, the same way each time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nngrade.assignments.assignment import Assignment
from nngrade.checks.presence import nothing_to_run
from nngrade.diagnosis.trial import Trial
from nngrade.intake.handin import HandIn
from nngrade.intake.sources import looks_old
from nngrade.languages.bench import Bench
from nngrade.languages.source import Source
from nngrade.model.record import Finding
from nngrade.model.text import listing

MOST_CANDIDATES = 4


def best_trial(handin: HandIn, found: Sequence[Source], assignment: Assignment[Any], bench: Bench) -> Trial:
    """Older-looking copies never run. Of versions that nothing else tells apart, the best counts."""
    sources = [source for source in found if source.language in assignment.config.languages]
    if not (candidates := assignment.candidates(sources)):
        failure = nothing_to_run(handin, found, assignment.config, assignment.wanted)
        return Trial([], assignment.unrun(handin, failure))
    current = [program for program in candidates if looks_old(program) <= looks_old(candidates[0])]
    trials: list[Trial] = []
    for program in current[:MOST_CANDIDATES]:
        trials.append(assignment.try_out(program, handin, sources, bench))
        if trials[-1].is_right:
            break
    best = max(trials, key=lambda trial: trial.merit)

    ran = best.programs[-1].entry.path
    if others := [source.path for source in sources if source not in best.sources]:
        best = replace(best, repairs=[f"Ran {ran}, and left out {listing(others)}.", *best.repairs])
    if len({program.entry.folders for program in current}) > 1:  # perhaps several students' work, taken for one's
        message = f"There are programs in several folders, and only {ran} was graded."
        note = Finding(criterion="results", kind="note", title="Several programs", message=message, attention=True)
        best = replace(best, remarks=[*best.remarks, note])
    return best
