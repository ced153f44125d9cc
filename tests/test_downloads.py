"""A download adds to the class, a roster is recognised or refused, and nothing of the instructor's is touched."""

import zipfile

import pytest

from nngrade.basics.disk import files_under
from nngrade.basics.errors import UsageError
from support import NET_PYTHON, as_zip, changed, points, rows_in, set_marks, write

RIGHT, WRONG = NET_PYTHON, changed(NET_PYTHON, "0.25", "0.5")
AUTOMATIC = "results = 90\non_time = 10"
ADA, BO = "rayada_501_77001_net.py", "sunbo_502_77002_net.py"


@pytest.fixture(autouse=True)
def marked_by_the_grader_alone(course):
    course.configure("penalty_per_day = 0.1", AUTOMATIC)


def canvas(columns="Homework 5 (9)", most="100", ada="", name="Ray, Ada"):
    blanks = "," * columns.count(",")
    return (
        f'Student,ID,Section,{columns}\n    Points Possible,,,{most}\n"{name}",501,A,{ada}\n"Sun, Bo",502,A,{blanks}\n'
    )


def scores(grades):
    return {id: grade.score for id, grade in grades.items()}


def test_a_partial_download_keeps_the_others_and_checks_them_again_when_it_must(course):
    course.grade({ADA: RIGHT}, canvas())
    set_marks(course.out, {"501": {"results": "80"}})
    assert scores(course.grade({BO: RIGHT})) == {"501": 90, "502": 100}
    assert (course.last.ran, course.last.carried_over) == (1, ["Ray, Ada"])
    course.configure("[limits]\ncpu_seconds = 4", AUTOMATIC)
    assert scores(course.grade({BO: RIGHT})) == {"501": 90, "502": 100}
    assert course.last.ran == 2


def test_a_kept_hand_in_whose_copy_is_gone_keeps_its_result(course):
    course.grade({"ada.py": RIGHT})
    (course.out / "staff" / "ada.zip").unlink()
    course.configure("[limits]\ncpu_seconds = 4", AUTOMATIC)
    assert scores(course.grade({"bo.py": RIGHT})) == {"ada": 100, "bo": 100}
    assert "no copy of its files" in course.last.results.faults["ada"]


def test_dropping_is_explicit_and_keeps_the_marks(course):
    course.grade({"ada.py": RIGHT, "bo.py": RIGHT})
    set_marks(course.out, {"ada": {"results": "5"}})
    assert scores(course.grade({"cy.py": RIGHT}, drop=["ada"])) == {"bo": 100, "cy": 100}
    assert not (course.out / "students" / "ada.html").exists()
    with pytest.raises(UsageError, match="no hand-in has the id dee"):
        course.grade({"cy.py": RIGHT}, drop=["dee"])
    assert course.grade({"ada.py": RIGHT})["ada"].score == 15


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        (ADA, "rayada_501_77009_net-1.py"),
        ("8-3 - Ada Ray - Mar 4, 2031 915 AM/net.py", "8-3 - Ada Ray - Mar 4, 2031 200 PM/net.py"),
    ],
)
def test_an_older_download_does_not_replace_newer_work(older, newer, course):
    course.grade({newer: RIGHT})
    assert list(scores(course.grade({older: WRONG})).values()) == [100]


def test_work_sent_by_mail_joins_under_the_id_that_has_the_marks(course):
    course.grade({ADA: WRONG}, canvas())
    set_marks(course.out, {"502": {"comment": "Was ill"}})
    grades = course.grade({"Bo Sun.py": RIGHT, "Ada Ray.py": RIGHT})
    assert (scores(grades), grades["502"].comment) == ({"501": 100, "502": 100}, "Was ill")
    assert course.gradebook("Homework 5 (9)") == ["100", "100", "100"]


def test_the_first_command_again_does_not_undo_work_sent_by_mail(course):
    course.grade({ADA: WRONG}, canvas())
    course.grade({"Ada Ray.py": RIGHT})
    assert scores(course.grade({ADA: WRONG})) == {"501": 100}


def test_an_absentee_who_hands_in_under_another_id_stays_one_student(course):
    course.grade({ADA: RIGHT}, canvas())
    course.grade({"Bo Sun/net.py": WRONG})
    set_marks(course.out, {"Bo Sun": {"comment": "Sent by mail"}})
    for _ in range(2):
        assert course.grade({BO: RIGHT})["Bo Sun"].comment == "Sent by mail"
        assert course.gradebook("Homework 5 (9)") == ["100", "100", "100"]
    assert [row["id"] for row in rows_in(course.out / "marks.csv")] == ["501", "Bo Sun"]


def test_a_group_is_graded_once_when_canvas_names_another_member(course):
    course.grade({"red_501_77001_net.py": WRONG}, canvas())
    set_marks(course.out, {"501": {"on_time": "4"}})
    assert points(course.grade({"red_502_77001_net.py": WRONG})["502"], "on_time") == 4
    set_marks(course.out, {"502": {"on_time": ""}})
    assert scores(course.grade({"red_501_77008_net.py": RIGHT})) == {"501": 100}


def test_marks_follow_an_anonymous_hand_in_when_its_name_is_revealed(course):
    course.grade({"anon_x8Kq2_77001_net.py": RIGHT})
    set_marks(course.out, {"x8Kq2": {"results": "50"}})
    assert scores(course.grade({ADA: RIGHT}, canvas())) == {"501": 60}


@pytest.mark.parametrize("later", ["rayada_501_77009_chart.pdf", "Ada Ray/notes.zip"])
def test_a_later_document_joins_the_code_that_we_have(later, course):
    course.grade({ADA: RIGHT}, canvas())
    for seconds in (4, 5):
        course.configure(f"[limits]\ncpu_seconds = {seconds}", AUTOMATIC)
        assert scores(course.grade({later: as_zip({"chart.txt": "Train, then test."})})) == {"501": 100}


def test_a_fix_sent_by_mail_is_as_late_as_the_hand_in(course):
    course.grade({ADA.replace("_501", "_LATE_501"): WRONG}, canvas())
    for _ in range(2):
        assert scores(course.grade({"501.py": RIGHT})) == {"501": 99}


def test_another_systems_download_is_refused(course):
    course.grade({ADA: RIGHT})
    with pytest.raises(UsageError, match="from Canvas and the download from Moodle"):
        course.grade({"Cy Tan_501_assignsubmission_file/net.py": RIGHT})


@pytest.mark.parametrize("name", ["marks.csv", "integrity.html", "gradebook.csv", "staff/501.zip"])
def test_a_file_of_the_instructors_is_not_taken_over(name, course):
    write(course.out, {name: "id,mine\n"})
    with pytest.raises(UsageError, match="would be overwritten"):
        course.grade({ADA: RIGHT}, canvas())
    assert (course.out / name).read_text() == "id,mine\n"


def test_a_regrade_keeps_the_instructors_pages_and_edits(course):
    course.grade({"ada.py": WRONG})
    own = {"staff/notes.html": b"mine", "students/welcome.html": b"mine"}
    write(course.out, own | {"grades.csv": "edited"})
    course.grade({"ada.py": RIGHT})
    assert files_under(course.out).items() >= (own | {"grades.edited-1.csv": b"edited"}).items()
    assert 'id="fix"' not in (course.out / "staff" / "ada.html").read_text()
    assert rows_in(course.out / "grades.csv")[0]["score"] == "100"


@pytest.mark.parametrize("folder", ["last week", "graded/hw4"])
def test_old_results_among_the_submissions_are_passed_over(folder, course):
    course.grade({"ada.py": RIGHT})
    old = {f"{folder}/{path}": data for path, data in files_under(course.out).items()}
    assert list(course.grade({"ada.py": RIGHT, "bo.py": RIGHT, **old})) == ["ada", "bo"]


@pytest.mark.parametrize(
    "roster",
    [
        canvas("Final exam (3)"),
        canvas("Homework 5 quiz (3),Lab 2 (4)", "10,100", ","),
        canvas("Homework 50 (3)"),
        canvas(ada="71.5"),
    ],
    ids=["the only one", "a like name", "a longer number", "holds grades"],
)
def test_a_column_is_not_chosen_on_a_guess(roster, course):
    with pytest.raises(UsageError, match="--column"):
        course.grade({ADA: RIGHT}, roster)
    assert not course.out.exists()


def test_a_column_that_was_asked_for_is_remembered(course):
    course.grade({ADA: RIGHT}, canvas("Lab 2 (3),Lab 20 (4)", "10,20", "7,"), column="lab 2")
    course.grade({ADA: RIGHT}, canvas("Lab 2 (3),Lab 20 (4)", "10,20", "8,"))
    assert (course.gradebook("Lab 2 (3)"), course.gradebook("Lab 20 (4)")) == (["10", "10", ""], ["20", "", ""])
    course.grade({ADA: RIGHT}, column="Lab 20")
    assert (course.gradebook("Lab 2 (3)"), course.gradebook("Lab 20 (4)")) == (["10", "8", ""], ["20", "20", ""])


@pytest.mark.parametrize(("most", "grade"), [('"2,500.00"', "2500"), ('"1.200,00"', "1200"), ('"12,50"', "12.5")])
def test_a_maximum_in_any_spelling(most, grade, course):
    course.grade({ADA: RIGHT}, canvas(most=most))
    assert course.gradebook("Homework 5 (9)")[1] == grade


@pytest.mark.parametrize("note", ["-3 if late again", "@see advisor", "=needs large print"])
def test_the_systems_own_cells_go_back_unchanged(note, course):
    course.grade({ADA: RIGHT}, canvas("Notes,Homework 5 (9)", ",100", f"{note},", name="=Ada"))
    assert (course.gradebook("Notes")[1], course.gradebook("Student")[1]) == (note, "'=Ada")


@pytest.mark.parametrize(
    "names", [[ADA, "rayada_501_77003_20310304_chart.pdf"], ["rayada_LATE_501_77001_123456789_5_net.py"]]
)
def test_a_number_in_a_files_name_is_not_a_student(names, course):
    assert list(course.grade(dict.fromkeys(names, RIGHT))) == ["501"]


@pytest.mark.parametrize("group", ["perceptrons", "table_4", "rayandsun"])
def test_canvas_names_one_member_of_a_group(group, course):
    download = {f"{group}_501_77001_net.py": RIGHT}
    course.grade(download, canvas())
    set_marks(course.out, {"501": {"comment": "Only for Ada"}})
    course.grade(download)
    assert (course.last.results.absent, "Sun, Bo" in course.last.results.warnings[0]) == ([], True)
    (report,) = feedback(course).values()
    assert (group in report, "Ada" in report) == (True, False)


@pytest.mark.parametrize("personal", [{"results": "12.34", "comment": "Missed every meeting"}, {"excused": "yes"}])
def test_a_shared_attachment_is_a_team_whose_feedback_holds_nothing_personal(personal, course):
    download = dict.fromkeys([ADA, "sunbo_502_77001_net.py"], RIGHT)
    course.grade(download, canvas())
    assert (course.last.ran, course.last.results.similar_groups) == (1, 0)
    set_marks(course.out, {"502": personal})
    course.grade(download)
    (report,) = feedback(course).values()
    assert "100 / 100" in report
    assert not any(word in report for word in ("12.34", "meeting", "Excused"))


def feedback(course):
    with zipfile.ZipFile(course.out / "feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.parametrize(
    ("header", "row", "filled"),
    [
        ("OrgDefinedId,Username,", "#0042,#aray,", "#0042,#aray,Ray,Ada,3,25,#"),
        ("Username,", "#aray,", "#aray,Ray,Ada,3,25,#"),
    ],
)
def test_brightspaces_gradebook_goes_round(header, row, filled, course):
    items = "Quiz Points Grade <Numeric MaxPoints:5>,Homework 5 Points Grade <Numeric MaxPoints:25 Weight:10>"
    roster = f"{header}Last Name,First Name,{items},End-of-Line Indicator\n{row}Ray,Ada,3,,#\n"
    course.grade({"42-3 - Ada Ray - Mar 4, 2031 915 AM/net.py": RIGHT}, roster)
    assert (course.out / "gradebook.csv").read_text().splitlines() == [roster.splitlines()[0], filled]


@pytest.mark.parametrize("form", ["8-3 - Ada Ray- Mar 4, 2031 {} - net.py", "8-3 - Ada Ray-Li- March 4, 2031 {}/a.py"])
def test_brightspaces_attempts_are_one_students(form, course):
    assert scores(course.grade({form.format("930 AM"): WRONG, form.format("105 PM"): RIGHT})) == {"8": 100}


@pytest.mark.parametrize(
    "roster",
    [
        "Last,First,Login,Number,Seen,Active,Homework 5 [Total Pts: 100]\nRay,Ada,aray,501,today,Yes,\n",
        "Key,Name,Mail,Room,Score,Best,Done\nS501,Ada Ray,a@b,East,,100,Yes\n",
        "name,grade\nAda,\n",
    ],
)
def test_an_unknown_layout_is_refused(roster, course):
    with pytest.raises(UsageError, match="Canvas or Brightspace gradebook export, or Moodle's"):
        course.grade({ADA: RIGHT}, roster)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Šťastný, Řehoř", "cp1250"),
        ("Кузнецова, Мария", "cp1251"),
        ("Jäger, Günther", "cp1252"),
        ("Peña, Inés", "mac_roman"),
        ("陈, 静", "gbk"),
        ("佐藤, 花子", "shift_jis"),
        ("佐藤, 花子", "utf-16"),
    ],
)
def test_a_roster_is_read_right_or_refused(name, encoding, course):
    try:
        assert course.grade({ADA: RIGHT}, canvas(name=name).encode(encoding))["501"].name == name
    except UsageError as error:
        assert "save it as CSV UTF-8" in str(error)
        assert encoding not in ("utf-16", "cp1251", "cp1252")
