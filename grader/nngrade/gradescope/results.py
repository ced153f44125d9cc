"""A grade as Gradescope's results.json, written through gradescope-utils."""

import io
import unittest
from collections.abc import Sequence
from typing import Any, NamedTuple

from gradescope_utils.autograder_utils.decorators import number, partial_credit, visibility
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner

from nngrade.basics.text import listing, printable
from nngrade.model.config import Config
from nngrade.model.grade import Grade, Score, points
from nngrade.reports.text import bullets, findings_as_text, late_penalty, losses_as_text, repairs_as_text

HEADING = "NOT GRADED YET"
NEXT_STEP = (
    "The score shown is not your grade. Send your work again if the message above says how to fix it; "
    "otherwise tell your instructor, who can rerun it or mark it by hand."
)
MOST_CHARACTERS = 50_000


class Item(NamedTuple):
    name: str
    score: float
    max_score: float
    output: str


def results_json(grade: Grade, config: Config) -> str:
    """Criteria that a person marks are left to Gradescope's own questions."""
    if grade.is_waiting:
        lead = _not_graded(grade.findings[0].message)
    elif grade.passes_every_check:
        lead = "Every automatic check passed."
    else:
        lead = "".join(f"Fix this first: {finding.title}. The details are below." for finding in grade.findings[:1])
    manual = listing(f"{c.title} ({points(c.max_score)} points)" for c in grade.criteria if c.by_hand)
    heading = f"A person will mark {manual}, and check that" if manual else "Only a person can check that"
    by_hand = bullets(heading, config.checklist) or f"A person will mark {manual}." * bool(manual)
    items = [_item(criterion, grade) for criterion in grade.automatic]
    if grade.late_penalty:
        items.append(Item("Late penalty", -grade.late_penalty, 0, late_penalty(grade, config)))
    return _write(items, "\n\n".join(filter(None, [lead, repairs_as_text(grade.repairs), by_hand])))


def not_graded(reason: str) -> str:
    return _write([Item(HEADING.capitalize(), 0, 1, reason)], _not_graded(reason), scored=False)


def _not_graded(reason: str) -> str:
    return f"{HEADING}\n\n{reason}\n\n{NEXT_STEP}"


def _item(criterion: Score, grade: Grade) -> Item:
    name = criterion.title + (f": {HEADING.lower()}" if criterion.score is None else "")
    checks = "\n".join(f"[{outcome.status.value}] {outcome.title}" for outcome in criterion.outcomes)
    findings = findings_as_text(finding for finding in grade.findings if finding.criterion == criterion.id)
    parts = [criterion.level, losses_as_text(criterion.losses), findings, checks]
    return Item(name, criterion.score or 0, criterion.max_score, "\n\n".join(filter(None, parts)))


def _write(items: Sequence[Item], summary: str, *, scored: bool = True) -> str:
    def case(place: int, item: Item) -> unittest.TestCase:
        def test(self: unittest.TestCase, set_score: Any) -> None:
            set_score(item.score)

        test.__doc__ = item.name
        decorated = number(str(place))(visibility("visible")(partial_credit(item.max_score)(test)))
        made: unittest.TestCase = type("Criterion", (unittest.TestCase,), {"test": decorated})("test")
        return made

    def finish(results: dict[str, Any]) -> None:
        """The library cannot set formats, and its default for the summary would be read as HTML."""
        results |= {"output": _fit(summary), "output_format": "text", "score": round(results["score"], 2)}
        del results["execution_time"], results["leaderboard"]
        for test, item in zip(results["tests"], items, strict=True):
            status = "passed" if item.score == item.max_score else "failed"
            test |= {"status": status, "output": _fit(item.output), "output_format": "text", "name_format": "text"}
            if not scored:
                del test["score"], test["max_score"]

    stream = io.StringIO()
    runner = JSONTestRunner(stream, visibility="visible", stdout_visibility="hidden", post_processor=finish)
    runner.run(unittest.TestSuite(case(place, item) for place, item in enumerate(items, 1)))
    return stream.getvalue()


def _fit(text: str) -> str:
    return printable(text[:MOST_CHARACTERS])
