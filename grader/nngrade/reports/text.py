"""A grade as plain text, for the terminal, for Gradescope and for feedback files."""

import textwrap
from collections.abc import Iterable

from nngrade.model.config import Config
from nngrade.model.grade import Grade, Score, points
from nngrade.model.record import Finding
from nngrade.model.text import printable

WIDTH = 100
NAMES = {"files": "Files", "results": "Results", "on_time": "On time", "style": "Style", "logic": "Logic"}
MEANINGS = {
    "files": "Everything that is asked for is handed in.",
    "results": "The code gives the right results.",
    "on_time": "It was handed in on time.",
    "style": "It is commented, spaced and indented.",
    "logic": "The checklist. Marked by a person.",
}


def grade_as_text(grade: Grade, config: Config) -> str:
    open_points = sum(criterion.max_score for criterion in grade.criteria if criterion.score is None)
    total = f"{points(grade.score)} / {points(grade.max_score)}"
    total += f" so far, with {points(open_points)} still to be marked" if grade.status == "provisional" else ""
    sections = [
        f"{config.title}: {grade.name}\n{'Excused' if grade.excused else total}",
        "\n".join(f"  {NAMES[criterion.id]:9}{score_as_text(criterion)}" for criterion in grade.criteria),
        bullets("From your instructor", filter(None, [grade.comment])),
        findings_as_text(grade.findings),
        repairs_as_text(grade.repairs),
        bullets("Only a person can check that", config.checklist),
    ]
    return printable("\n\n".join(filter(None, sections)))


def score_as_text(criterion: Score) -> str:
    if criterion.score is None:
        return f"pending ({points(criterion.max_score)} points, marked by a person)"
    return f"{points(criterion.score)} / {points(criterion.max_score)}"


def findings_as_text(findings: Iterable[Finding]) -> str:
    blocks = []
    for number, finding in enumerate(findings, 1):
        place = f" ({finding.file}, line {finding.line})" if finding.line else ""
        lines = [f"{number}. {finding.title}{place}", _wrapped(finding.message, "   "), _wrapped(finding.hint, "   ")]
        blocks.append("\n".join(filter(None, [*lines, textwrap.indent(finding.detail, "       ")])))
    return "\n\n".join(blocks)


def repairs_as_text(repairs: Iterable[str]) -> str:
    return bullets("To run your work, these were done in a copy, at no cost", repairs)


def bullets(heading: str, items: Iterable[str]) -> str:
    lines = [_wrapped(item, "    ", first="  - ") for item in items]
    return "\n".join([f"{heading}:", *lines]) if lines else ""


def _wrapped(text: str, indent: str, first: str = "") -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=first or indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
        break_long_words=False,
    )
