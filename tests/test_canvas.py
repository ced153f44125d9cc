"""From Canvas and back, through the commands and a stand-in."""

import os
import socket
import subprocess
from itertools import count

import pytest
from flask import redirect, request

from canvas_stand_in import TOKEN, StandIn
from nngrade.basics.disk import files_under
from nngrade.classroom.store import Store
from support import NET_PYTHON, NNGRADE, as_zip, changed, grades_in, nngrade, rows_in, set_marks, write

RIGHT, STRICT = {"net.py": NET_PYTHON}, {"net.py": changed(NET_PYTHON, ">= 0.5", "> 0.5")}
LATE = "2031-03-06T12:00:00Z"
ADA, BO, CY, DEE, EVE, FAY = range(101, 107)


class Teacher:
    def __init__(self, course, canvas):
        self.course, self.canvas, self.out = course, canvas, course.out

    def run(self, *arguments, token=TOKEN, **options):
        done = nngrade(*arguments, env=os.environ | {"CANVAS_TOKEN": token}, **options)
        assert TOKEN not in done.stdout + done.stderr
        return done.stdout + done.stderr

    def grade(self, source=None, **options):
        return self.run(
            "grade", self.course.folder / "course", source or self.canvas.address, "--out", self.out, **options
        )

    def mark(self, *ids, **cells):
        set_marks(self.out, {str(id): cells or {"logic": "10"} for id in ids})

    def publish(self, *options, **how):
        return self.run("publish", self.out, "--yes", *options, **how)


@pytest.fixture
def canvas():
    with StandIn().serving() as canvas:
        canvas.enrol(ADA, "Abbott, Ada")
        canvas.enrol(BO, "Baker, Bo", "Lab 2")
        yield canvas
    assert not canvas.tokens_elsewhere


@pytest.fixture
def teacher(course, canvas):
    return Teacher(course, canvas)


def marked(teacher, team=False):
    teacher.canvas.groups = {"Red": [ADA, BO]} if team else {}
    for id in [ADA] if team else [ADA, BO]:
        teacher.canvas.submit(id, RIGHT)
    teacher.grade()
    teacher.mark(ADA, BO)


def test_a_class_goes_there_and_back_with_throttling_a_lost_reply_and_a_kill(teacher, canvas):
    for id, name in {CY: "Díaz, Cy", DEE: "Ursu, Dee", EVE: "Young, Eve", FAY: "Zed, Fay", 9: "Student, Test"}.items():
        canvas.enrol(id, name)
    canvas.groups = {"Red": [ADA, BO]}
    canvas.students[CY].due, canvas.students[FAY].excused = "2031-03-07T23:59:00Z", True
    for id, files, *when in [(ADA, RIGHT), (CY, RIGHT, LATE), (DEE, RIGHT, LATE), (EVE, STRICT), (9, RIGHT)]:
        canvas.submit(id, files, *when)
    turns, throttles = count(), {3: ("403 Forbidden (Rate Limit Exceeded)", 403), 9: ("", 429, {"Retry-After": "0"})}
    canvas.before = lambda: throttles.get(next(turns) % 13)

    assert "4 run" in teacher.grade()
    grades = grades_in(teacher.out)
    assert [(g["days_late"], g["excused"]) for g in grades.values()] == [(0, False)] * 3 + [
        (2, False),
        (0, False),
        (0, True),
    ]
    assert Store(teacher.out).read_class().roster.sections()[str(BO)] == "Lab 2"
    canvas.submit(EVE, RIGHT, "2031-03-04T13:00:00Z")
    canvas.requests.clear()
    assert "1 run" in teacher.grade()
    assert len({each for each in canvas.requests if "/files/" in each}) == 1
    teacher.mark(ADA, BO, CY, DEE, EVE)

    said = teacher.run("publish", teacher.out, input="n\n")
    assert all(words in said for words in ("see these at once", "will not deduct", "scaled", "Nothing was posted"))
    assert not canvas.writes

    def trouble():
        if "comment[text_comment]" in request.form and len(lost) < 2:
            lost.append(request.environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR))
            if len(lost) == 2:
                publishing.kill()

    lost, canvas.after_write = [], trouble
    with subprocess.Popen(
        [*NNGRADE, "publish", teacher.out, "--yes"], env=os.environ | {"CANVAS_TOKEN": TOKEN}
    ) as publishing:
        assert publishing.wait() == -9
    lost.pop()
    publishing.kill = lambda: None
    teacher.publish()
    assert len(lost) == 2
    assert canvas.grades() == {ADA: 50, BO: 50, CY: 50, DEE: 45, EVE: 50, FAY: "EX", 9: None}
    assert [len(canvas.reports(id)) for id in canvas.students] == [1, 1, 1, 1, 1, 0, 0]
    assert "Handed in 2 days late" in canvas.reports(DEE)[0]
    assert len([fields for _, fields in canvas.writes if "submission[posted_grade]" in fields]) == 4
    canvas.writes.clear()
    assert "nothing to post" in teacher.publish()
    assert not canvas.writes
    assert not any(TOKEN.encode() in data for data in files_under(teacher.out).values())


def test_it_never_posts_a_provisional_grade_or_undoes_an_excusal(teacher, canvas):
    marked(teacher)
    teacher.mark(ADA, logic="")
    canvas.students[BO].excused = True
    said = teacher.publish("--replace", BO)
    assert ("provisional: Abbott" in said, "excused in Canvas: Baker" in said, canvas.writes) == (True, True, [])
    for is_excused in (True, False):
        canvas.students[BO].excused = is_excused
        teacher.grade()
        assert grades_in(teacher.out)[str(BO)]["excused"] == is_excused


def test_it_never_overwrites_a_grade_that_someone_changed(teacher, canvas):
    canvas.late_deduction, canvas.assignment["post_manually"] = 5, True
    canvas.submit(ADA, RIGHT, LATE)
    canvas.submit(BO, RIGHT)
    teacher.grade()
    teacher.mark(ADA, BO)
    said = teacher.publish()
    assert all(words in said for words in ("will not see these until", "will also deduct", "twice: Abbott"))
    canvas.students[BO].entered = 33
    teacher.mark(ADA, BO, logic="0")
    teacher.grade()
    assert "someone changed the grade" in teacher.publish()
    assert canvas.grades() == {ADA: 40, BO: 33}
    assert "45, in place of 33" in teacher.publish("--replace", BO)
    assert canvas.grades() == {ADA: 40, BO: 45}


def test_it_never_grades_a_newer_attempt_even_one_that_comes_while_it_asks(teacher, canvas):
    marked(teacher)
    canvas.submit(ADA, STRICT, "2031-03-04T13:00:00Z")
    canvas.before = lambda: canvas.submit(BO, STRICT, LATE) and None if request.path.endswith("late_policy") else None
    assert teacher.publish(expect=2).count("newer attempt") == 2
    assert not canvas.writes


def test_it_never_shows_one_teammates_comment_to_another(teacher, canvas):
    marked(teacher, team=True)
    teacher.mark(ADA, comment="See me about your illness.")
    teacher.publish()
    assert ["illness" in "".join(canvas.reports(id)) for id in (ADA, BO)] == [True, False]


def test_a_groups_one_grade_never_reaches_a_member_whose_own_differs(teacher, canvas):
    marked(teacher, team=True)
    teacher.mark(BO, logic="0")
    assert "individually" in teacher.publish()
    assert not canvas.writes
    teacher.mark(BO, excused="yes")
    teacher.publish()
    assert canvas.grades() == {ADA: 50, BO: "EX"}


def test_a_results_folder_moves_from_the_zip_to_the_address_and_back_with_its_marks(teacher, canvas):
    canvas.groups = {"Red": [ADA, BO]}
    (file,) = canvas.submit(ADA, RIGHT)
    download = write(teacher.course.folder, {"d.zip": as_zip({f"red_{ADA}_{file['id']}_net.py": NET_PYTHON})}) / "d.zip"
    teacher.grade(download)
    teacher.mark(ADA, logic="7", comment="Only for Ada")
    assert "First grade" in teacher.publish(expect=2)
    for source in (canvas.address, download, canvas.address):
        teacher.grade(source)
        assert [(row["logic"], row["comment"]) for row in rows_in(teacher.out / "marks.csv")] == [
            ("7", "Only for Ada"),
            ("7", ""),
        ]
        assert [(g["score"], g["mark_is_stale"]) for g in grades_in(teacher.out).values()] == [(97, False)] * 2
        assert (teacher.out / "feedback.zip").exists() == (source == download)


def test_odd_attempts_are_graded_fairly_or_wait(teacher, canvas):
    canvas.enrol(CY, "Díaz, Cy")
    canvas.submit(ADA, RIGHT)
    canvas.submit(ADA, {"flow.txt": "Train, then test."}, LATE)
    canvas.students[ADA].status = "none"
    canvas.submit(BO, {})
    del canvas.files[canvas.submit(CY, {"../../net.py": NET_PYTHON})[0]["id"]]
    teacher.grade()
    ada, bo, cy = grades_in(teacher.out).values()
    assert (ada["score"], bo["criteria"][0]["score"], cy["criteria"][0]["score"]) == (90, None, None)
    assert "would not give us" in cy["findings"][0]["message"]


@pytest.mark.parametrize(
    ("address", "token", "settings", "words"),
    [
        ("{}/courses/1/assignments/2", "expired", {}, "does not accept the token"),
        ("{}/courses/1/assignments/2", "", {}, "Put a token in CANVAS_TOKEN"),
        ("{}/courses/1/assignments/2", "two\nlines", {}, "copy it again"),
        ("{}/courses/1/assignments/3", TOKEN, {}, "opens no assignment"),
        ("{}/courses/1?access_token=" + TOKEN, TOKEN, {}, "not the address"),
        ("http://canvas.invalid/courses/1/assignments/2", TOKEN, {}, "https://"),
        ("{}/courses/1/assignments/2", TOKEN, {"anonymous_grading": True}, "anonymous grading"),
        ("{}/courses/1/assignments/2", TOKEN, {"moderated_grading": True}, "moderated grading"),
    ],
)
def test_a_bad_token_or_address_is_one_sentence(teacher, canvas, address, token, settings, words):
    canvas.assignment |= settings
    said = teacher.grade(address.format(canvas.origin), token=token, expect=2)
    assert (words in said, said.count("\n"), teacher.out.exists()) == (True, 1, False)


@pytest.mark.parametrize("how", ["redirect", "next page"])
def test_the_token_goes_to_no_other_origin(teacher, canvas, how):
    elsewhere = f"{canvas.store}/{canvas.submit(ADA, RIGHT)[0]['id']}"
    answer = redirect(elsewhere) if how == "redirect" else ("[]", 200, {"Link": f'<{elsewhere}>; rel="next"'})
    canvas.before = lambda: answer if request.path.endswith("submissions") else None
    assert "Canvas" in teacher.grade(expect=3)
    assert not canvas.tokens_elsewhere


def test_students_code_cannot_see_the_token(teacher, canvas):
    canvas.submit(ADA, {"net.py": "import os\nassert 'CANVAS_TOKEN' not in os.environ\n" + NET_PYTHON})
    teacher.grade()
    assert grades_in(teacher.out)[str(ADA)]["score"] == 90


def test_commands_that_need_no_network_do_not_load_its_library(course):
    write(course.folder, {"class/ada/net.py": NET_PYTHON})
    grade = ("grade", "neuralnet", course.folder / "class", "--out", course.out)
    assert "httpx" not in nngrade(*grade, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
