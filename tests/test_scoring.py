from datetime import datetime
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nngrade.checks.style import check_style
from nngrade.languages.source import Source
from nngrade.model.config import Config
from nngrade.model.grade import Mark
from nngrade.model.policy import Deadline
from nngrade.model.record import Finding, Outcome, Record, Stamp, Status, Tally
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


KINDS = st.lists(st.booleans(), min_size=1, max_size=10)
PARTS = st.integers(1, 100).map(lambda hundredths: hundredths / 100)
POLICIES = st.fixed_dictionaries(
    {
        "policy": st.sampled_from(["distance", "share", "all-or-nothing"]),
        "fix_cost": PARTS,
        "most_for_kinds": PARTS,
        "deductions": st.dictionaries(st.sampled_from("abc"), PARTS),
    }
)


def wrong_program(causes, kinds, credit, most=100):
    """It needs one fix for each of the causes, and gets the true ones among the kinds all right."""
    tallies = [Tally(name="", cases=9, wrong=not is_right) for is_right in [*kinds, False]]
    outcome = Outcome(criterion="results", title="f", status=Status.FAILED, credit=Fraction(1, 2), kinds=tallies)
    fixes = [Finding(criterion="results", kind="line", title=id, message=id, cause=id, edit="+") for id in causes]
    outcomes = (outcome if causes else Outcome.passed("results", "f"),)
    record = Record(format=2, stamp=Stamp(), outcomes=outcomes, diagnosis=fixes, is_attempt=True, sources={"a.py": ""})
    return score(ADA, record, Config(kind="x", title="x", rubric={"results": most}, credit=credit))


@given(st.sampled_from(["a", "ab", "abc"]), KINDS, KINDS, POLICIES)
def test_making_a_reported_fix_never_lowers_the_score(causes, kinds, kinds_after, credit):
    before = wrong_program(causes, kinds, credit)
    for fix in (finding.cause for finding in before.findings if finding.edit):
        assert wrong_program(causes.replace(fix, ""), kinds_after, credit).score >= before.score
    assert len(causes) > 1 or any(finding.edit for finding in before.findings)


@given(st.sampled_from(["a", "ab", "abc"]), KINDS, POLICIES, st.integers(1, 100_000).map(lambda cents: cents / 100))
def test_the_losses_account_for_every_point(causes, kinds, credit, most):
    (results,) = wrong_program(causes, kinds, credit, most).criteria
    assert round(results.score + sum(loss.points for loss in results.losses), 2) == most
    assert all(loss.points > 0 and loss.reason for loss in results.losses)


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
    assert days_late(submission, Deadline(**NEW_YORK, **settings), Mark(extension_days=extension)) == days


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
