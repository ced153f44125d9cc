"""What an earlier release stored opens whole. test_review.py marks the same folder without grading it again."""

import shutil

import pytest

from support import STORED, as_zip, grades_in, nngrade, rows_in, sample, write


@pytest.fixture
def stored(tmp_path):
    shutil.unpack_archive(STORED, tmp_path)
    return tmp_path


def marked(folder):
    return {
        id: (g["score"], g["status"], g["comment"], g["excused"], g["days_late"]) for id, g in grades_in(folder).items()
    }


def test_grading_again_keeps_the_rubric_the_deadline_and_every_mark(stored):
    before, gradebook = marked(stored / "results"), rows_in(stored / "results" / "gradebook.csv")
    assert before["102"] == (87.5, "final", "", False, 1)
    said = nngrade("grade", "hw5", "download.zip", "--out", "results", cwd=stored).stdout
    assert "4 run" in said
    assert marked(stored / "results") == before
    assert rows_in(stored / "results" / "gradebook.csv") == gradebook
    assert not list((stored / "results").rglob("*edited*"))
    assert 'comment blank -> "Très clair"' in nngrade("history", "results", "ada", cwd=stored).stdout


def test_a_late_hand_in_joins_it_and_holds_back_the_stored_zero(stored):
    before = marked(stored / "results")
    write(stored, {"late/exampleeve_LATE_105_9005_hw.zip": as_zip(sample("hebb", "right-python"))})
    assert "5 run" in nngrade("grade", "hw5", "late", "--out", "results", cwd=stored).stdout
    after = marked(stored / "results")
    assert (before.pop("105")[:2], after.pop("105")[:2]) == ((0, "final"), (0, "provisional"))
    assert after == before
