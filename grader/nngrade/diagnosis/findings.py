"""A fix, or a guess, in the words that a student reads."""

from collections.abc import Mapping, Sequence

from nngrade.basics.text import listing
from nngrade.diagnosis.fixes import Fix
from nngrade.diagnosis.likely import Place
from nngrade.edits.knowledge import NEVER_CLOSED, KnownMistake
from nngrade.model.record import Finding

LIKELY = "Where to look first"
UNCLOSED = {
    "kind": "cause",
    "cause": NEVER_CLOSED,
    "message": "Your program never closes a file that it writes, so the text is lost.",
}


def fix_findings(fixes: Sequence[Fix], advice: Mapping[str, tuple[str, str]]) -> list[Finding]:
    findings = []
    for number, fix in enumerate(fixes, 1):
        where = f"line{'s' * (len(fix.lines) > 1)} {listing(sorted(fix.lines))} of {fix.file}"
        message = f"A small change at {where} makes every result right."
        if len(fixes) > 1:
            message = f"Your program needs {len(fixes)} small changes. Change {number} is at {where}."
        title, hint = advice[fix.kind]
        finding = _at(fix, Finding(criterion="results", kind="line", title=title, message=message, hint=hint))
        findings.append(finding.model_copy(update=UNCLOSED) if fix.kind == "close" else finding)
    return findings


def with_causes(
    findings: Sequence[Finding], fixes: Sequence[Fix], causes: Sequence[Finding], mistakes: Mapping[str, KnownMistake]
) -> list[Finding]:
    """Each cause takes the place of the fix that suits it."""
    merged, free = list(findings), list(range(len(fixes)))
    for cause in causes:
        suspects = mistakes[cause.cause].suspects if cause.cause else ()
        place = max(free, key=lambda place: fixes[place].kind in suspects)
        free.remove(place)
        merged[place] = _at(fixes[place], cause)
    return merged


def guess_finding(place: Place) -> Finding:
    file, line = place
    return Finding(
        criterion="results",
        kind="line",
        title=LIKELY,
        message=f"No small change that we tried fixes everything. Our best guess is that line {line} is wrong.",
        hint="Take the input shown below, and work out by hand what this line does. Some code may be missing here.",
        file=file,
        line=line,
        is_general=True,
    )


def _at(fix: Fix, finding: Finding) -> Finding:
    line, *others = fix.lines
    return finding.model_copy(update={"file": fix.file, "line": line, "other_lines": tuple(others), "edit": fix.diff})
