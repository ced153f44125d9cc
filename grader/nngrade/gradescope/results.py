"""A grade as Gradescope's results.json, written through gradescope-utils."""

import io
import unittest
from collections.abc import Sequence
from typing import Any, NamedTuple

from gradescope_utils.autograder_utils.decorators import number, partial_credit, visibility
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner

from nngrade.model.config import Config
from nngrade.model.grade import Grade, Score, points
from nngrade.model.text import printable
from nngrade.reports.text import NAMES, bullets, findings_as_text, repairs_as_text

HEADING = "NOT GRADED YET"
NEXT_STEP = (
    "The score shown is not your grade. Send your work again if the message above says how to mend it; "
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
    automatic = [criterion for criterion in grade.criteria if criterion.id != "logic"]
    if any(criterion.score is None for criterion in automatic):
        lead = _not_graded(grade.findings[0].message)
    elif all(criterion.score == criterion.max_score for criterion in automatic):
        lead = "Every automatic check passed."
    else:
        lead = f"Fix this first: {grade.findings[0].title}. The details are below."
    manual = config.rubric.get("logic")
    heading = (
        f"A person will mark logic ({points(manual)} points), and check that"
        if manual
        else "Only a person can check that"
    )
    summary = [lead, repairs_as_text(grade.repairs), bullets(heading, config.checklist)]
    return _write([_item(criterion, grade) for criterion in automatic], "\n\n".join(filter(None, summary)))


def not_graded(reason: str) -> str:
    return _write([Item(HEADING.capitalize(), 0, 1, reason)], _not_graded(reason), scored=False)


def _not_graded(reason: str) -> str:
    return f"{HEADING}\n\n{reason}\n\n{NEXT_STEP}"


def _item(criterion: Score, grade: Grade) -> Item:
    name = NAMES[criterion.id] + (f": {HEADING.lower()}" if criterion.score is None else "")
    checks = "\n".join(f"[{outcome.status.value}] {outcome.title}" for outcome in criterion.outcomes)
    findings = findings_as_text(finding for finding in grade.findings if finding.criterion == criterion.id)
    return Item(name, criterion.score or 0, criterion.max_score, "\n\n".join(filter(None, [findings, checks])))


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
