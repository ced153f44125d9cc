"""The instructor's settings turn the same facts into other points, and run nothing."""

import re
import zipfile

import pytest

from nngrade.basics.errors import UsageError
from nngrade.model.config import read_config
from support import HEBB_PYTHON, NET_PYTHON, changed, nngrade, points, rows_in, set_marks, write

STRICT = changed(NET_PYTHON, ">= 0.5", "> 0.5")
CLASS = {"exampleada_1_10_net.py": NET_PYTHON, "exampleben_LATE_2_20_net.py": STRICT}
OWN_CRITERIA = """results = 80
efficiency = 10
tidy = 10
[criteria.efficiency]
levels = { "Lean" = 10, "Some waste" = 5 }
[criteria.tidy]
title = "Tidy code"
checks = ["spacing", "Comments"]
levels = { "Tidy" = 10, "Untidy" = 2 }
"""


def test_each_policy_is_applied_without_running_anything(course):
    course.grade(CLASS)
    for credit, expected in {
        "fix_cost = 0.1": 90,
        "deductions = { Strict-Threshold = 0.05 }": 95,
        "deductions = { strict-threshold = 0.9 }": 10,
        'policy = "all-or-nothing"': 0,
        'policy = "Share"': 75.24,
    }.items():
        course.configure(rubric=f"results = 100\n[credit]\n{credit}")
        assert [grade.score for grade in course.grade(CLASS).values()] == [100, expected], credit
        assert not course.last.ran


def test_the_instructors_wording_replaces_ours(course):
    course.configure(rubric='results = 100\n[wording.strict-threshold]\ntitle = "Fires too late"\nhint = "Slide 12."')
    first = course.grade(CLASS)["2"].findings[0]
    assert (first.title, first.hint, first.line) == ("Fires too late", "Slide 12.", 3)


def test_own_criteria_are_marked_by_hand_or_by_checks_and_have_levels(course):
    course.configure(rubric=OWN_CRITERIA)
    ada = course.grade(CLASS)["1"]
    assert [(c.title, c.score) for c in ada.criteria] == [("Results", 80), ("Efficiency", None), ("Tidy code", 10)]
    set_marks(course.out, {"1": {"efficiency": "some waste"}})
    ada = course.grade(CLASS)["1"]
    assert (ada.score, ada.status, ada.criteria[1].level) == (95, "final", "Some waste")
    squeezed = course.grade({"examplecy_3_30_net.py": re.sub(r" (\S?=) ", r"\1", HEBB_PYTHON + NET_PYTHON)})["3"]
    assert (points(squeezed, "tidy"), squeezed.criteria[2].level) == (2, "Untidy")


def test_a_penalty_on_the_total_follows_days_late_and_the_terms_accommodations(course):
    course.configure("total_penalty_per_day = 0.1", "results = 100")
    assert (ben := course.grade(CLASS)["2"]).score == 70
    assert ben.late_penalty == 10
    set_marks(course.out, {"2": {"days_late": "3"}})
    assert course.grade(CLASS)["2"].score == 50
    assert rows_in(course.out / "grades.csv")[1]["late_penalty"] == "-30"

    write(course.folder, {"term.csv": "Spring\n\nID;Extension days;Assignment\n002;2;\n2;9;Homework 6\n"})
    course.configure('total_penalty_per_day = 0.1\naccommodations = "../term.csv"', "results = 100")
    assert course.grade(CLASS)["2"].score == 70


def test_the_handout_states_the_rule_and_no_bundle_holds_a_private_reason(course, tmp_path):
    write(tmp_path, {"term.csv": "email,days,reason\nben@example.edu,2,in hospital\n"})
    course.configure('accommodations = "../term.csv"', OWN_CRITERIA + "[credit]\nfix_cost = 0.15")
    held = {}
    for command in ("handout", "gradescope"):
        nngrade(command, tmp_path / "course", "--out", tmp_path / "a.zip")
        with zipfile.ZipFile(tmp_path / "a.zip") as archive:
            held[command] = b"".join(map(archive.read, archive.namelist()))
    assert all(text in held["handout"] for text in (b"costs 15% of the points", b"Some waste: 5"))
    assert [b"ben@example.edu" in data for data in held.values()] == [False, True]
    assert b"in hospital" not in b"".join(held.values())


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("eficiency = 5", r"add a table \[criteria.eficiency\]"),
        ("comment = 5\n[criteria.comment]", "cannot name a criterion"),
        ("speed = 5\n[criteria.speed]\nlevels = { fast = 4 }", "the best must be 5"),
        ("[credit]\nfix_cost = 20", "credit.fix_cost"),
    ],
)
def test_a_bad_policy_is_named(settings, said, course):
    course.configure(rubric=f"results = 9\n{settings}")
    with pytest.raises(UsageError, match=said):
        read_config(course.folder / "course" / "assignment.toml")
