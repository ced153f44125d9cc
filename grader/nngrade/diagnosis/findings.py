"""A fix, or a guess, in the words that a student reads."""

from collections.abc import Mapping, Sequence

from nngrade.diagnosis.fixes import Fix
from nngrade.diagnosis.likely import Place
from nngrade.edits.knowledge import NEVER_CLOSED, KnownMistake
from nngrade.model.record import Finding
from nngrade.model.text import listing

LIKELY = "Where to look first"
UNCLOSED = {
    "kind": "cause",
    "cause": NEVER_CLOSED,
    "message": "A file's writer is never closed, so what was written to it is lost.",
}


def fix_findings(fixes: Sequence[Fix], advice: Mapping[str, tuple[str, str]]) -> list[Finding]:
    findings = []
    for number, fix in enumerate(fixes, 1):
        where = f"line{'s' * (len(fix.lines) > 1)} {listing(sorted(fix.lines))} of {fix.file}"
        message = f"A small change at {where} makes every result right."
        if len(fixes) > 1:
            message = f"{len(fixes)} small changes together make every result right. Change {number} is at {where}."
        title, hint = advice[fix.kind]
        finding = _at(fix, Finding(criterion="results", kind="line", title=title, message=message, hint=hint))
        findings.append(finding.model_copy(update=UNCLOSED) if fix.kind == "close" else finding)
    return findings


def with_causes(
    findings: Sequence[Finding], fixes: Sequence[Fix], causes: Sequence[Finding], mistakes: Mapping[str, KnownMistake]
) -> list[Finding]:
    """Each cause takes the place of the fix that suits it, and still shows all of that fix's lines."""
    merged, free = list(findings), list(range(len(fixes)))
    for cause in causes:
        suspects = mistakes[cause.cause].suspects if cause.cause else ()
        place = max(free, key=lambda place: fixes[place].kind in suspects)
        free.remove(place)
        lines = fixes[place].lines
        hint = f"{cause.hint} See lines {listing(sorted(lines))}.".strip() if len(lines) > 1 else cause.hint
        merged[place] = _at(fixes[place], cause.model_copy(update={"hint": hint}))
    return merged


def guess_finding(place: Place) -> Finding:
    file, line = place
    return Finding(
        criterion="results",
        kind="line",
        title=LIKELY,
        message=f"No small change that we tried fixes everything. Our best guess is that line {line} is wrong.",
        hint="Follow the wrong case below through this line by hand. Some code may be missing here.",
        file=file,
        line=line,
    )


def _at(fix: Fix, finding: Finding) -> Finding:
    return finding.model_copy(update={"file": fix.file, "line": fix.lines[0], "edit": fix.diff})
