"""A grade as plain text, for the terminal, for Gradescope and for feedback files."""

import textwrap
from collections.abc import Iterable

from nngrade.basics.text import count, listing, printable
from nngrade.model.config import Config
from nngrade.model.grade import Grade, Loss, Score, percent, points
from nngrade.model.record import Finding

WIDTH = 100


def grade_as_text(grade: Grade, config: Config) -> str:
    open_points = sum(criterion.max_score for criterion in grade.criteria if criterion.score is None)
    total = f"{points(grade.score)} / {points(grade.max_score)}"
    total += f" so far, with {points(open_points)} still to be marked" if grade.status == "provisional" else ""
    width = max(len(criterion.title) for criterion in grade.criteria) + 2
    scores = [f"{c.title:{width}}{score_as_text(c)}\n{losses_as_text(c.losses, '  ')}".strip() for c in grade.criteria]
    sections = [
        f"{config.title}: {grade.name}\n{'Excused' if grade.excused else total}",
        textwrap.indent("\n".join([*scores, late_penalty(grade, config)]).strip(), "  "),
        bullets("From your instructor", filter(None, [grade.comment])),
        findings_as_text(grade.findings),
        repairs_as_text(grade.repairs),
        bullets("Only a person can check that", config.checklist),
    ]
    return printable("\n\n".join(filter(None, sections)))


def score_as_text(criterion: Score) -> str:
    if criterion.score is None:
        return f"pending ({points(criterion.max_score)} points, marked by a person)"
    remarks = ", ".join(filter(None, [criterion.level, "marked by your instructor" * criterion.marked]))
    return f"{points(criterion.score)} / {points(criterion.max_score)}" + f" ({remarks})" * bool(remarks)


def losses_as_text(losses: Iterable[Loss], indent: str = "") -> str:
    return "\n".join(_wrapped(loss.reason, indent + " " * 8, f"{indent}-{points(loss.points):7}") for loss in losses)


def late_penalty(grade: Grade, config: Config) -> str:
    """Empty if there is none."""
    rule = f"Each day costs {percent(config.deadline.total_penalty_per_day)} of all the points."
    if grade.late_penalty is None:
        return f"We do not know yet whether it is late. {rule}"
    return f"-{points(grade.late_penalty)} for {count(grade.days_late, 'day')} late. {rule}" * bool(grade.late_penalty)


def findings_as_text(findings: Iterable[Finding]) -> str:
    blocks = []
    for number, finding in enumerate(findings, 1):
        place = f" ({finding.file}, line{'s' * bool(finding.other_lines)} {listing(finding.lines)})" * bool(
            finding.line
        )
        lines = [f"{number}. {finding.title}{place}", _wrapped(finding.message, "   "), _wrapped(finding.hint, "   ")]
        blocks.append("\n".join(filter(None, [*lines, textwrap.indent(finding.detail, "       ")])))
    return "\n\n".join(blocks)


def repairs_as_text(repairs: Iterable[str]) -> str:
    return bullets("We changed a copy of your work so that it runs. This costs no points", repairs)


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
