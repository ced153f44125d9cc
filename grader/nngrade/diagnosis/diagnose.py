"""Puts the cause and the line together into what a student reads first."""

import logging
from collections.abc import Mapping, Sequence

from nngrade.diagnosis.causes import KnownMistake, name_causes
from nngrade.diagnosis.search import Fix, find_fixes
from nngrade.diagnosis.trial import Trial
from nngrade.model.record import Finding
from nngrade.model.text import listing

HINTS = {
    "comparison": "Look at the comparison: which way does it point, and what happens when both sides are equal?",
    "bound": "Count the turns of this loop. Does it start and stop where it should?",
    "constant": "Check each number here against the handout.",
    "zero": "What should this value start from?",
    "operator": "Check the arithmetic: is each operator the one that the handout uses?",
    "swap": "Check which case adds and which subtracts.",
    "accumulate": "Should this replace the old value, or add to it?",
    "drop": "One part of this expression does not belong.",
    "logic": "Check how the conditions are combined.",
    "flag": "Follow what this decides through two turns of the loop. Is it right the second time?",
    "negation": "Read this aloud. Does it say the opposite of what you meant?",
    "variable": "Check each variable and index here. One is not the one you meant.",
    "index": "Does this index count from 0 or from 1, and does the array?",
    "bipolar": "What values can this hold, and what values does the net expect?",
    "type": "Can this type hold the value that goes into it?",
    "repeat": "Is once enough here?",
    "delete": "Ask what this is for, and whether it should happen here at all.",
    "reset": "A loop builds on this value. Is it started afresh each time that it should be?",
    "close": "Text reaches a file only when its writer is closed.",
    "guard": "Can this loop always end? Try it by hand on an input of all zeros.",
    "factor": "Which weights should this change?",
    "copy": "Several names here stand for one and the same array.",
    "equality": "Does this compare the values, or only whether both are the same object?",
    "join": "Next to a string, + joins text instead of adding numbers.",
    "keep": "This call gives back a result. Where does it go?",
    "skip": "Each turn of this loop should read a whole pattern from the file. Does it?",
    "move": "This statement is right, but is it inside the right block?",
}


def diagnose(trial: Trial, known: Mapping[str, KnownMistake], constants: Sequence[float]) -> list[Finding]:
    if trial.is_right:
        return []
    causes = name_causes(trial.explanations, known)
    hard_coded = any((finding.cause or "").startswith("hard-coded") for finding in (*causes, *trial.observations))
    suspects = [known[id].suspects for ids in trial.explanations for id in ids]
    if len(trial.explanations) != 1:
        suspects = [tuple(kind for kinds in suspects for kind in kinds)]
    try:
        fixes = [] if hard_coded else find_fixes(trial, suspects, constants)
    except Exception as error:  # the grade is already settled, and must not wait on a hint
        logging.getLogger(__name__).warning("The search for a faulty line failed: %r", error)
        fixes = []
    if not fixes:
        return [*causes, *trial.mishaps, *(() if causes else trial.observations)]
    if len(causes) == len(fixes) == len(trial.explanations[0] if causes else ()):
        return [*map(_placed, causes, fixes), *trial.mishaps]
    # If one edit mends it all, a match that needs two separate mistakes was a coincidence.
    return [_placed(_finding_for(fixes[0]), fixes[0]), *trial.mishaps, *trial.observations]


def _finding_for(fix: Fix) -> Finding:
    if fix.kind == "close":
        message = "A file's writer is never closed, so what was written to it is lost."
        return Finding(
            criterion="results",
            kind="cause",
            cause="writer-never-closed",
            title="A writer is never closed",
            message=message,
            hint=HINTS[fix.kind],
        )
    where = f"line{'s' * (len(fix.lines) > 1)} {listing(fix.lines)} of {fix.file}"
    message = f"A small change at {where} makes every check pass."
    return Finding(criterion="results", kind="line", title="A slip on one line", message=message, hint=HINTS[fix.kind])


def _placed(finding: Finding, fix: Fix) -> Finding:
    return finding.model_copy(update={"file": fix.file, "line": fix.lines[0], "edit": fix.diff})
