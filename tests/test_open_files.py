"""On Windows, a file that Excel has open can be read but not replaced."""

from pathlib import Path

import openpyxl
import pytest

from nngrade.classroom.store import Store
from nngrade.classroom.views import update_views
from nngrade.review.marking import Marking, Tab
from nngrade.review.session import MarkingSession
from nngrade.review.shares import Share
from support import NET_PYTHON, grades_in, rows_in, set_marks

ADA, BO = {"exampleada_1_10_net.py": NET_PYTHON}, {"examplebo_2_20_net.py": NET_PYTHON + "# 2"}


@pytest.fixture
def in_excel(monkeypatch):
    held, replace = set(), Path.replace

    def refusing(path, target):
        if Path(target).name in held:
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    return held


def test_the_rest_is_written_and_the_next_run_catches_up(course, in_excel):
    course.grade(ADA)
    set_marks(course.out, {"1": {"logic": "7"}})
    in_excel |= {"marks.csv", "grades.xlsx"}
    course.grade(BO)
    assert sorted(Path(path).name for path in course.last.results.in_use) == sorted(in_excel)
    assert [grade["score"] for grade in grades_in(course.out).values()] == [97, 90]
    in_excel.clear()
    course.grade(BO)
    assert not course.last.results.in_use
    assert [row["logic"] for row in rows_in(course.out / "marks.csv")] == ["7", ""]
    assert any(
        "examplebo" in row for sheet in openpyxl.load_workbook(course.out / "grades.xlsx") for row in sheet.values
    )
    assert not list(course.out.glob("*edited*"))


def test_marking_goes_on_while_marks_csv_is_open(course, in_excel):
    course.grade(ADA | BO)
    session = MarkingSession(store := Store(course.out), "", Share.asked_for([], "1/1"))
    in_excel.add("marks.csv")
    for id, points in [("1", "4"), ("1", "5"), ("2", "6")]:
        session.refresh()
        Tab(session).mark(id, Marking(cells={"logic": points}, seen=session.cells(id)))
    set_marks(course.out, {"1": {"comment": "Typed in Excel"}})
    in_excel.clear()
    update_views(store)
    assert [(row["logic"], row["comment"]) for row in rows_in(store.marks)] == [("5", "Typed in Excel"), ("6", "")]
