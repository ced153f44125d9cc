from datetime import datetime
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nngrade.checks.style import check_style
from nngrade.languages.source import Source
from nngrade.model.config import Config, Deadline
from nngrade.model.grade import Mark
from nngrade.model.record import Outcome, Record, Stamp, Status
from nngrade.model.submission import Submission
from nngrade.scoring.lateness import days_late
from nngrade.scoring.score import score
from support import HEBB_JAVA, changed, points

ADA = Submission(id="ada")
CREDITS = st.fractions(0, 1, max_denominator=100_000)


def grade(credit, most=100, status=Status.FAILED, submission=ADA, mark=None, **deadline):
    config = Config(kind="x", title="x", rubric={"results": most, "on_time": 10}, deadline=Deadline(**deadline))
    outcome = Outcome(criterion="results", title="x", status=status, credit=credit)
    return score(submission, Record(stamp=Stamp(), outcomes=(outcome,), sources={"a.py": ""}), config, mark)


@given(CREDITS, CREDITS, st.integers(1, 100_000).map(lambda cents: cents / 100))
def test_points_follow_credit_and_never_round_up_to_full(one, other, most):
    low, high = (grade(credit, most) for credit in sorted((one, other)))
    assert 0 <= points(low) <= points(high) <= most
    assert (points(high) == most) == (max(one, other) == 1)
    assert abs(points(high) - most * max(one, other)) <= 0.0100001
    assert high.score == round(points(high) + 10, 2)


@given(st.sampled_from([Status.PENDING, Status.FAULT]))
def test_what_is_undecided_is_not_a_zero_until_a_person_says_so(status):
    assert (points(waiting := grade(0, status=status)), waiting.status) == (None, "provisional")
    marked = grade(0, status=status, mark=Mark(points={"results": Fraction(0)}))
    assert (points(marked), marked.status) == (0, "final")


NEW_YORK = {"due": "2026-10-31T20:00", "timezone": "America/New_York"}


@pytest.mark.parametrize(
    ("sent", "settings", "extension", "days"),
    [
        ("2026-11-01T00:00:00+00:00", {}, 0, 0),
        ("2026-10-31T20:00:01", {}, 0, 1),
        ("2026-10-31T20:10:00", {"grace_minutes": 15}, 0, 0),
        ("2026-11-01T19:30:00-05:00", {}, 0, 1),  # 24.5 hours later, as the clocks went back
        ("2026-11-01T20:30:00-05:00", {}, 0, 2),
        ("2026-11-01T19:30:00-05:00", {}, 1, 0),
        ("2026-12-01T00:00:00", {"left_to_lms": True}, 0, 0),
    ],
)
def test_days_late(sent, settings, extension, days):
    submission = Submission(id="ada", submitted_at=datetime.fromisoformat(sent))
    assert days_late(submission, Deadline(**NEW_YORK, **settings), extension) == days


def test_the_penalty_is_by_the_day_and_the_flag_counts_as_one():
    late = Submission(id="ada", submitted_at=datetime(2026, 11, 3, 9))
    assert points(grade(1, submission=late, penalty_per_day=0.25, **NEW_YORK), "on_time") == 2.5
    flagged = Submission(id="ada", flagged_late=True)
    assert points(grade(1, submission=flagged, penalty_per_day=0.25), "on_time") == 7.5
    assert points(grade(1, submission=flagged, mark=Mark(extension_days=2)), "on_time") == 10


def style_lapses(text):
    outcomes = check_style([Source("Hebb.java", text, "java")], topic=("hebb", "pattern", "test"))
    assert all(finding.line for outcome in outcomes for finding in outcome.findings)
    return [outcome.title for outcome in outcomes if outcome.status is not Status.PASSED]


@pytest.mark.parametrize(
    ("text", "lapses"),
    [
        (HEBB_JAVA, []),
        (HEBB_JAVA.replace("    ", "\t"), []),
        (HEBB_JAVA.replace("    ", "  ").replace(") {\n", ")\n{\n"), []),
        (HEBB_JAVA.replace("        ", "\t"), []),
        (HEBB_JAVA.replace("    ", ""), ["Indentation"]),
        (HEBB_JAVA.replace(" = ", "=").replace(" += ", "+="), ["Spacing"]),
        (changed(HEBB_JAVA, "// Train.", "", "// Test.", "", "// END", ""), ["Comments"]),
        ("// Hebb pattern test\n" + HEBB_JAVA.partition("*/")[2], ["Problem statement"]),
    ],
)
def test_style_is_lenient_and_names_its_lines(text, lapses):
    assert style_lapses(text) == lapses
