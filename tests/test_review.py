"""The marking page, in Chromium at 1280x720."""

import shutil
import time
from urllib.parse import urlsplit

import openpyxl
import pytest
from playwright.sync_api import expect

from marking_page import TIME_TO_LOOK, button, give, marks, on, serving, told, wait_until
from support import NET_PYTHON, STORED, as_zip, grades_in, nngrade, rows_in, sample, set_marks, write

NAMES = ["Abbott, Ada", "Baker, Ben", "Díaz, Cy", "Ursu, Dee", "Young, Eve", "Zed, Fay"]
ADA, BEN, CY, DEE, EVE, FAY = NAMES
TEAM = {"exampleada_1_10_net.py": NET_PYTHON, "exampleben_2_10_net.py": NET_PYTHON}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """Dee has no flowchart, Eve sent a late file that we cannot open, and Fay sent nothing."""
    folder, work = tmp_path_factory.mktemp("graded"), sample("hebb", "right-python")
    files = {f"s_{id}_90{id}_hw.zip": as_zip(work | {"n.log": str(id)}) for id in (1, 2, 3)}
    files["s_4_904_hw.zip"] = as_zip({path: data for path, data in work.items() if path != "pseudocode.txt"})
    write(folder / "class", files | {"s_LATE_5_905_hw.rar": b"Rar!"})
    rows = [f'"{name}",{id},Lab {1 + 9 * (id > 2)},\n' for id, name in enumerate(NAMES, 1)]
    write(folder, {"roster.csv": "Student,ID,Section,HW (1)\n" + "".join(rows)})
    nngrade("grade", "hebb", "class", "--out", "out", "--roster", "roster.csv", "--column", "HW", cwd=folder)
    return folder / "out"


@pytest.fixture
def out(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "out")


@pytest.fixture
def marking(out, page):
    with serving(out) as url:
        page.goto(url)
        on(page, ADA, "5 of 6 to mark")
        yield page


def test_a_class_is_marked_by_keyboard_and_survives_a_kill(out, page):
    keys = page.keyboard
    with serving(out) as url:
        page.goto(url)
        on(page, ADA)
        keys.type("cShow the loops.")
        keys.press("Escape")
        give(page, 3)
        on(page, BEN, "4 of 6 to mark")
        told(page, f"{ADA}: comment saved, Logic 7.5.")
        keys.type("r1")
        told(page, f"{BEN}: comment saved.")
        give(page, 2)
        on(page, CY)
        keys.type("h")
        on(page, "Student 3")
    assert marks(out, "comment")[:2] == ["Show the loops."] * 2

    with serving(out) as url:
        page.goto(url)
        for shown in ("Student 3", "Student 4"):
            on(page, shown)
            give(page, 4)
        on(page, "Student 5")
        keys.press("o")
        for points in ("15", "50", "0"):
            keys.type(points)
            keys.press("Tab")
        keys.type("10\n")
        told(page, "Add the reason")
        keys.type("Opened it by hand.")
        keys.press("Control+Enter")
        told(page, "Results 50")
        give(page, 4)
        on(page, "Student 5", "All marked")
        wait_until(lambda: grades_in(out)["5"]["status"] == "final")

    scores = [97.5, 95, 100, 95, 85]
    assert [float(row["HW (1)"]) for row in rows_in(out / "gradebook.csv")[:5]] == scores
    assert [
        cell.value for cell in openpyxl.load_workbook(out / "grades.xlsx", data_only=True)["Grades"]["H"][1:]
    ] == scores
    assert all(text in (out / "students" / "1.html").read_text() for text in ("97.5", "Show the loops."))


def test_a_class_is_marked_by_mouse_alone(marking, out):
    page = marking
    for control in page.locator(
        "body > header button, footer button, #documents button, [data-do=save], .levels button"
    ).all():
        expect(control).to_be_in_viewport(ratio=1)
    page.click(".levels button[value='5']")
    on(page, BEN)
    button(page, "Undo").click()
    told(page, f"Undone. {ADA}: Logic emptied (was 5).")
    button(page, "Redo").click()
    told(page, f"Redone. {ADA}: Logic 5.")
    button(page, "Mark all who remain").click()
    button(page, "Mark all 2").click()
    on(page, DEE, "2 of 6 to mark")
    time.sleep(TIME_TO_LOOK)
    page.click(".levels button[value='0']")
    for name in (EVE, FAY):
        button(page, "Find a student").click()
        page.get_by_role("link", name=name).click()
        on(page, name)
        page.get_by_label("Excused").check()
        button(page, "Save").click()
        told(page, f"{name}: excused.")
    on(page, FAY, "All marked")
    assert marks(out) == ["5", "10", "10", "0", "", ""]


def test_enter_in_a_comment_is_a_new_line(marking, out):
    marking.keyboard.type("cTwo things:\n1 loops\n2 names")
    button(marking, "Save").click()
    told(marking, "comment saved")
    assert (marks(out, "comment")[0], set(marks(out))) == ("Two things:\n1 loops\n2 names", {""})


def test_no_stray_key_or_double_click_changes_a_grade_unseen(marking, out):
    page, keys = marking, marking.keyboard
    page.dblclick(".levels button[value='10']")
    on(page, BEN)
    keys.type("ursu", delay=60)
    expect(page.locator("#class-list li")).to_have_count(1)
    keys.press("Escape")
    time.sleep(TIME_TO_LOOK)
    keys.type("20134", delay=120)
    on(page, CY)
    keys.press("a")
    expect(page.locator("#question")).to_contain_text("to 1 student?")
    keys.type("0\n")
    expect(page.locator("#question")).to_be_hidden()
    assert marks(out) == ["10", "5", "", "", "", ""]


def test_undoing_a_mark_for_many_asks_first(marking, out):
    button(marking, "Mark all who remain").click()
    button(marking, "Mark all 3").click()
    on(marking, DEE)
    marking.keyboard.press("u")
    expect(marking.locator("#question")).to_contain_text(f"{ADA}; {BEN}; {CY}: Logic 10.")
    assert marks(out)[:4] == ["10", "10", "10", ""]
    marking.click("#question [value=yes]")
    told(marking, "Undone.")
    assert set(marks(out)) == {""}


def test_any_student_is_found_and_has_an_address(marking, out):
    page, found = marking, marking.locator("#class-list li b")
    page.keyboard.press("/")
    expect(found).to_have_text(NAMES)
    for tag, names in {
        "unmarked": NAMES[:5],
        "pending": [EVE],
        "late": [EVE],
        "absent": [FAY],
        "changed": [],
        "": NAMES,
    }.items():
        page.select_option("#tag", tag)
        expect(found).to_have_text(names)
    page.select_option("#section", "Lab 1")
    expect(found).to_have_text([ADA, BEN])
    page.select_option("#section", "")
    page.fill("[type=search]", "cy diaz")
    page.keyboard.press("Enter")
    on(page, CY)
    page.reload()
    on(page, CY)
    page.go_back()
    on(page, ADA)

    wait_until(lambda: urlsplit(page.url).netloc in (out / "index.html").read_text())
    page.goto((out / "index.html").as_uri())
    page.get_by_role("row", name=DEE).get_by_role("link", name="Mark").click()
    on(page, DEE)
    page.get_by_role("link", name="Class page").click()
    expect(page.locator("#students")).to_contain_text(DEE)


def test_typed_text_outlasts_a_refusal_a_reload_and_a_restart(out, page):
    with serving(out) as url:
        page.goto(url)
        page.fill("[name=comment]", "Long thoughts")
        page.fill("[name=logic]", "11")
        page.keyboard.press("Enter")
        expect(page.locator("#message")).to_have_text(
            'Not saved. logic is "11", but should be a number from 0 to 10, or blank.'
        )
        page.reload()
        expect(page.locator("[name=comment]")).to_have_value("Long thoughts")
    button(page, "Save").click()
    told(page, "has stopped")
    with serving(out) as url:
        page.goto(url + "&student=1")
        page.fill("[name=logic]", "9")
        page.keyboard.press("Enter")
        told(page, "Logic 9")
    assert marks(out, "comment")[0] == "Long thoughts"


def test_the_code_opens_below_the_statement_and_stays_where_it_was(marking):
    code = marking.locator("#code")
    expect(code.locator(".code > div").first).not_to_be_in_viewport()
    code.evaluate("pane => pane.scrollTop = 700")
    marking.fill("[name=comment]", "Fine.")
    button(marking, "Save").click()
    told(marking, "comment saved")
    assert code.evaluate("pane => pane.scrollTop") == 700


def test_pending_work_can_be_downloaded_and_is_said_to_be_late(marking):
    marking.goto(marking.url.replace("student=1", "student=5"))
    expect(marking.locator("#panel")).to_contain_text("Handed in 1 day late.")
    with marking.expect_download() as download:
        marking.get_by_role("link", name="Download their files").click()
    assert b"Rar!" in download.value.path().read_bytes()


def test_comments_keep_their_keys_and_each_override_needs_its_own_reason(marking, out):
    set_marks(out, {"1": {"comment": "First"}})
    marking.reload()
    expect(marking.locator(".reuse")).to_have_text(["r1 First"])
    set_marks(out, {id: {"comment": "Second"} for id in "23"} | {"4": {"comment": "Ill", "excused": "yes"}})
    marking.fill("[name=results]", "50")
    marking.keyboard.press("Enter")
    told(marking, "Add the reason for changing Results")
    marking.reload()
    expect(marking.locator(".reuse")).to_have_text(["r1 First", "r2 Second"])
    marking.locator(".reuse").last.click()
    expect(marking.locator("#score")).to_contain_text("85 / 100")
    expect(marking.get_by_role("row", name="Results")).to_contain_text("55 / 55")


def test_a_bad_value_in_the_file_is_named_on_the_page(marking, out):
    set_marks(out, {"2": {"logic": "good"}})
    marking.reload()
    told(marking, 'marks.csv, row 3 (2): logic is "good"')


def test_a_teams_personal_marks_comments_and_excusals_stay_apart(course, page):
    course.grade(TEAM)
    with serving(course.out) as url:
        page.goto(url)
        expect(page.locator("#panel")).to_contain_text("In a team with exampleben")
        give(page, 4)
        told(page, "exampleada and exampleben: Logic 10.")
        page.uncheck("#points-for-team")
        give(page, 2)
        told(page, "exampleada: Logic 5 (was 10).")
        give(page, 3)
        told(page, "Left as they were: exampleben.")
        page.fill("[name=comment]", "in hospital")
        page.check("[name=excused]")
        page.check("#comment-for-team")
        button(page, "Save").click()
        wait_until(lambda: grades_in(course.out)["1"]["excused"])
    assert (marks(course.out), marks(course.out, "comment")) == (["7.5", "10"], ["in hospital", ""])


def test_new_work_makes_old_overrides_lapse_unless_they_are_kept(course, page):
    course.grade({"ada.py": "x =", "ben.py": "x ="})
    set_marks(course.out, {id: {"results": "0", "logic": "8"} for id in ("ada", "ben")})
    course.grade({"ada.py": NET_PYTHON, "ben.py": NET_PYTHON})
    with serving(course.out) as url:
        page.goto(url)
        expect(page.locator("#stale")).to_contain_text("Results 0. The grader now gives 80")
        page.fill("[name=comment]", "Better.")
        button(page, "Save").click()
        told(page, "comment saved")
        on(page, "ada", "2 of 2 to mark")
        give(page, 4)
        on(page, "ben", "1 of 2 to mark")
        told(page, "Results emptied (was 0)")
        page.press("[name=logic]", "Enter")
        told(page, "Logic 8 kept")
        button(page, "Keep them").click()
        on(page, "ben", "All marked")
        wait_until(
            lambda: (
                [(g["score"], g["status"]) for g in grades_in(course.out).values()] == [(100, "final"), (18, "final")]
            )
        )


def test_a_regrade_moves_nobody_under_an_open_tab(course, page):
    course.grade({"ben.py": NET_PYTHON, "cy.py": NET_PYTHON})
    with serving(course.out) as url:
        page.goto(url)
        on(page, "ben")
        course.grade({"ada.py": NET_PYTHON})
        give(page, 4)
        on(page, "cy")
        course.grade({"cy.py": NET_PYTHON + "# new"})
        give(page, 0)
        told(page, "Not saved. cy has handed in new work.")
    assert {row["id"]: row["logic"] for row in rows_in(course.out / "marks.csv")} == {"ada": "", "ben": "10", "cy": ""}


def test_every_criterion_that_a_person_marks_has_its_levels(course, page):
    course.configure(
        rubric='results = 80\nlogic = 8\nspeed = 12\n[criteria.speed]\nlevels = { "Lean" = 12, "Slow" = 3 }'
    )
    course.grade({"ada.py": NET_PYTHON, "ben.py": NET_PYTHON})
    with serving(course.out) as url:
        page.goto(url)
        expect(page.locator("[data-criterion=speed] .levels button")).to_have_text(["0 Slow 3", "1 Lean 12"])
        give(page, 3)
        told(page, "ada: Logic 6.")
        give(page, 1)
        told(page, "ada: Speed 12.")
        on(page, "ben")


def test_what_the_released_version_stored_can_be_marked_without_grading_again(tmp_path, page):
    shutil.unpack_archive(STORED, tmp_path)
    out, before = tmp_path / "results", grades_in(tmp_path / "results")
    with serving(out) as url:
        page.goto(url)
        on(page, "Example, Dee", "1 of 6 to mark")
        expect(page.locator("#page-number")).to_have_text("1 of 1")
        give(page, 4)
        wait_until(lambda: grades_in(out)["104"]["status"] == "final")
    after = grades_in(out)
    assert (after.pop("104")["score"], before.pop("104")["score"]) == (100, 85)
    for id, old in before.items():
        assert all(after[id][key] == old[key] for key in old.keys() - {"criteria", "findings"})
        assert [c["score"] for c in after[id]["criteria"]] == [c["score"] for c in old["criteria"]]
