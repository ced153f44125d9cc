"""Puts the cause and the line together into what a student reads first."""

import logging

from nngrade.cases.result import Result
from nngrade.diagnosis.causes import name_causes
from nngrade.diagnosis.knowledge import Knowledge
from nngrade.diagnosis.search import Fix, find_fixes
from nngrade.model.record import Finding
from nngrade.model.text import listing

HINTS = {
    "comparison": "Look at the comparison: which way does it point, and what happens when both sides are equal?",
    "bound": "Count the turns of this loop. Does it start and stop where it should?",
    "constant": "Check each number here against the handout.",
    "zero": "What should this value start from?",
    "operator": "Check the arithmetic: is each operator the one that the handout uses?",
    "swap": "Are these two the right way round?",
    "accumulate": "Should this replace the old value, or add to it?",
    "drop": "One part of this expression does not belong.",
    "logic": "Check how the conditions are combined.",
    "flag": "Follow what this decides through two turns of the loop. Is it right the second time?",
    "negation": "Read this aloud. Does it say the opposite of what you meant?",
    "variable": "Check each variable and index here. One is not the one you meant.",
    "index": "Does this index count from 0 or from 1, and does the array?",
    "type": "Can this type hold the value that goes into it?",
    "repeat": "Is once enough here?",
    "delete": "Ask what this is for, and whether it should happen here at all.",
    "reset": "Should you reset this variable before the loop?",
    "close": "Text reaches a file only when its writer is closed.",
    "copy": "Several names here stand for one and the same array.",
    "equality": "Does this compare the values, or only whether both are the same object?",
    "join": "Next to a string, + joins text instead of adding numbers.",
    "keep": "This call gives back a result. Where does it go?",
    "skip": "Each turn of this loop should read one whole item of the input. Does it?",
    "move": "This statement is right, but is it inside the right block?",
}


def diagnose(result: Result, knowledge: Knowledge) -> list[Finding]:
    if result.is_right:
        return []
    known, hints = knowledge.mistakes, {**HINTS, **knowledge.hints}
    causes = name_causes(result.explanations, known)
    hard_coded = any((finding.cause or "").startswith("hard-coded") for finding in (*causes, *result.observations))
    suspects = [known[id].suspects for ids in result.explanations for id in ids]
    if len(result.explanations) != 1:
        suspects = [tuple(kind for kinds in suspects for kind in kinds)]
    try:
        fixes = [] if hard_coded else find_fixes(result, suspects, knowledge)
    except Exception as error:  # the grade is already settled, and must not wait on a hint
        logging.getLogger(__name__).warning("The search for a faulty line failed: %r", error)
        fixes = []
    if not fixes:
        return [*causes, *result.run_failures, *(() if causes else result.observations)]
    if len(causes) == len(fixes) == len(result.explanations[0] if causes else ()):
        return [*map(_placed, causes, fixes), *result.run_failures]
    # If one edit mends it all, a match that needs two separate mistakes was a coincidence.
    return [_placed(_finding_for(fixes[0], hints[fixes[0].kind]), fixes[0]), *result.run_failures, *result.observations]


def _finding_for(fix: Fix, hint: str) -> Finding:
    if fix.kind == "close":
        message = "A file's writer is never closed, so what was written to it is lost."
        return Finding(
            criterion="results",
            kind="cause",
            cause="writer-never-closed",
            title="A writer is never closed",
            message=message,
            hint=hint,
        )
    where = f"line{'s' * (len(fix.lines) > 1)} {listing(fix.lines)} of {fix.file}"
    message = f"A small change at {where} makes every check pass."
    return Finding(criterion="results", kind="line", title="A slip on one line", message=message, hint=hint)


def _placed(finding: Finding, fix: Fix) -> Finding:
    return finding.model_copy(update={"file": fix.file, "line": fix.lines[0], "edit": fix.diff})
