import shutil

import pytest
from playwright.sync_api import expect

from marking_page import button, give, marks, on, serving, told
from nngrade.basics.errors import UsageError
from nngrade.review.shares import Share
from support import NET_PYTHON, grades_in, nngrade, set_marks, write

CLASS = {f"{name}.py": NET_PYTHON for name in ("ada", "ben", "cy", "dee", "eve")}


def save_as_a_spreadsheet(course, opened, changes):
    """Over the file, from a copy that was opened earlier."""
    set_marks(write(course.folder / "sheet", {"marks.csv": opened}), changes)
    (course.folder / "sheet" / "marks.csv").replace(course.out / "marks.csv")


def test_two_markers_with_a_spreadsheet_open_beside_them(course, page):
    course.grade(CLASS)
    opened, sam, kim = (course.out / "marks.csv").read_bytes(), page, page.context.new_page()
    with serving(course.out, "--marker", "Sam") as one, serving(course.out, "--marker", "Kim") as other:
        sam.goto(one)
        on(sam, "ada")
        kim.goto(other)
        on(kim, "ben")
        sam.fill("[name=comment]", "Clear.")
        sam.keyboard.press("Escape")
        give(sam, 4)
        on(sam, "cy")
        give(kim, 3)
        on(kim, "dee")
        give(sam, 2)
        on(sam, "eve")
        give(kim, 1)
        told(kim, "dee: Logic 2.5.")
        sam.keyboard.press("u")
        told(sam, "Undone. cy: Logic emptied")

        save_as_a_spreadsheet(course, opened, {"eve": {"logic": "6"}, "dee": {"logic": "9"}})
        kim.reload()
        expect(kim.locator("#panel")).to_contain_text("Two values were given for Logic: 2.5 | 9")
        give(kim, 4)
        told(kim, "dee: Logic 10")
    assert (marks(course.out), marks(course.out, "comment")[0]) == (["10", "7.5", "", "10", "6"], "Clear.")
    assert all(f"{who}, in review" in nngrade("history", course.out).stdout for who in ("Sam", "Kim"))


def test_a_tab_neither_overwrites_nor_undoes_another_tabs_mark(course, page):
    course.grade(CLASS)
    other = page.context.new_page()
    with serving(course.out, "--marker", "Sam") as url:
        page.goto(url)
        on(page, "ada")
        other.goto(url + "&student=ada")
        expect(other.locator("#panel")).to_contain_text("Sam has this work open too.")
        give(page, 4)
        on(page, "ben")
        give(other, 1)
        told(other, 'Not saved. Sam, in review, has changed Logic for ada to "10".')
        give(other, 1)
        on(other, "cy")
        button(page, "Undo").click()
        told(page, "Not undone:")
    assert marks(course.out)[:2] == ["2.5", ""]


def test_shares_are_even_and_late_work_moves_nobody(course, page):
    course.grade(CLASS)
    course.grade({"abe.py": NET_PYTHON})
    with serving(course.out, "--share", "2/2") as url:
        page.goto(url)
        for name in ("abe", "ben", "dee", "abe"):
            on(page, name, "3 of 3 to mark")
            page.keyboard.press("ArrowRight")


def test_a_section_holds_whole_teams():
    sections = {"a": "Lab 1 and Lecture", "b": "Lab 10", "c": "Lab 10"}
    assert Share(["lab 1"]).of([["a", "b"], ["c"]], sections) == {"a", "b"}
    with pytest.raises(UsageError, match="The sections are Lab 1 and Lecture and Lab 10"):
        Share(["Lab 2"]).of([["a"]], sections)
    with pytest.raises(UsageError, match="Write 1/2"):
        Share.asked_for([], "3/2")


def test_marks_from_two_laptops_merge_and_a_conflict_is_shown(course, tmp_path):
    course.grade(CLASS)
    set_marks(course.out, {"eve": {"logic": "1", "comment": "Old"}})
    course.grade(CLASS)
    here, there = course.out, shutil.copytree(course.out, tmp_path / "laptop")
    set_marks(here, {"ada": {"logic": "7"}, "cy": {"logic": "7"}, "dee": {"logic": "4"}, "eve": {"logic": "2"}})
    set_marks(there, {"ben": {"logic": "8"}, "cy": {"logic": "8"}, "dee": {"logic": "4"}, "eve": {"comment": ""}})

    said = nngrade("merge", here, there).stdout
    assert "Took 2 marks for 2 students" in said
    assert 'Conflict: cy, logic: "7" from' in said
    assert (marks(here), marks(here, "comment")[4]) == (["7", "8", "CONFLICT: 7 | 8", "4", "2"], "")
    assert grades_in(here)["cy"]["status"] == "provisional"

    set_marks(here, {"cy": {"logic": "7.5"}})
    assert "Conflict" not in nngrade("merge", here, there).stdout + nngrade("merge", there, here).stdout
    assert marks(here) == marks(there) == ["7", "8", "7.5", "4", "2"]
