"""An instructor's week, through the command line."""

import io
import os
import random
import shutil
import signal
import subprocess
import time
import zipfile
from pathlib import Path

import openpyxl
import pytest

from nngrade.classroom.store import Store
from nngrade.languages.java.jdk import find_jdk
from support import (
    HEBB_PYTHON,
    NET_JAVA,
    NET_PYTHON,
    NNGRADE,
    as_zip,
    changed,
    descendants,
    grades_in,
    nngrade,
    processes,
    require,
    rows_in,
    sample,
    set_marks,
    write,
)

COLUMN = "Homework 5 (90210)"
NAMES = {4101: "=1+1", 4102: "<script>alert(1)</script>", 4103: "M\u00fcller, Zo\u00eb"}


def canvas_class(folder, resubmitted=False):
    right, files = sample("hebb", "right-python"), {}
    for id in range(4101, 4161):
        work = right | {"notes.txt": f"Student number {id} wrote this."}
        if id == 4110 and not resubmitted:
            work = sample("hebb", "test-data-not-bipolar-python")
        elif id == 4111:
            work = sample("hebb", "right-java")
        name = f"student{'_LATE' * (id == 4104)}_{id}_{880000 + id}_hw5{'-1' * (id == 4110 and resubmitted)}.zip"
        files[name] = b"Rar!\x1a\x07" if id == 4105 else as_zip(work)
    gradebook = f"Student;ID;SIS User ID;SIS Login ID;Section;Homework 4 (90100);{COLUMN};Current Score\r\n"
    gradebook += ";;;;;;Manual Posting;\r\n    Points Possible;;;;;10,00;100,00;(read only)\r\n"
    for id in range(4101, 4162):
        gradebook += (
            f"{NAMES.get(id, f'Student, {id}')};{id};00{id};s{id};A;9,50;{'87,50' * (id in (4105, 4161))};90\r\n"
        )
    write(
        folder, {"submissions.zip": as_zip(files | {"stray.txt": "?"}), "gradebook.csv": gradebook.encode("utf-8-sig")}
    )


def test_a_canvas_class_from_download_to_upload(tmp_path, page):
    out = tmp_path / "out"
    grade = ("grade", "hebb", tmp_path / "submissions.zip", "--out", out, "--roster", tmp_path / "gradebook.csv")
    canvas_class(tmp_path)
    assert all(column in nngrade(*grade, expect=2).stderr for column in (COLUMN, "Homework 4", "--column"))
    said = nngrade(*grade, "--column", "homework 5").stdout
    assert all(
        part in said
        for part in (
            "60 students: 60 run",
            "1 lost points",
            "nothing: Student, 4161",
            "stray.txt",
            "59 grades left out, provisional and waiting for logic",
        )
    )

    marks = {str(id): {"logic": "8"} for id in range(4101, 4160)}
    marks |= {
        "4106": {"logic": "0", "comment": "'=SUM(A1), really"},
        "4107": {"excused": "yes"},
        "4108": {"logic": "7,5", "style": "5"},
    }
    set_marks(out, marks)
    said = nngrade(*grade).stdout
    assert "0 run" in said
    assert "Student, 4109: 90 -> 98 (marks.csv changed)" in said

    canvas_class(tmp_path, resubmitted=True)
    said = nngrade(*grade).stdout
    assert all(
        part in said
        for part in ("1 run", "-> 98 (the hand-in changed)", "Marked before the hand-in changed: Student, 4110")
    )
    grades = grades_in(out)
    assert [grades[id]["score"] for id in ("4101", "4104", "4106", "4108", "4110", "4111")] == [
        98,
        88,
        90,
        92.5,
        98,
        98,
    ]
    assert [id for id in grades if grades[id]["status"] == "provisional"] == ["4105", "4160"]

    book = {row["ID"]: row for row in rows_in(out / "gradebook.csv")}
    assert [book[id][COLUMN] for id in ("4101", "4105", "4107", "4108", "4160", "4161")] == [
        "98",
        "87,50",
        "EX",
        "92.5",
        "",
        "87,50",
    ]
    assert (book["4103"]["SIS User ID"], book["4103"]["Student"], book["4103"]["Homework 4 (90100)"]) == (
        "004103",
        NAMES[4103],
        "9,50",
    )
    assert "    Points Possible,,,,," in (out / "gradebook.csv").read_text("utf-8")

    feedback = zipfile.ZipFile(out / "feedback.zip")
    assert len(feedback.namelist()) == 60
    report = zipfile.ZipFile(io.BytesIO(feedback.read("student_4109_884109_hw5.zip"))).read("feedback.html").decode()
    assert "Student, 4109" in report
    assert not any(word in report for word in ("4108", "imilar", "Staff"))

    for name in ("grades.csv", "marks.csv", "gradebook.csv"):
        assert not [cell for row in rows_in(out / name) for cell in row.values() if cell.startswith("=")]
    for name in ("index.html", "integrity.html", "students/4102.html"):
        page.on("dialog", lambda _: pytest.fail("a name ran as a script"))
        page.goto((out / name).as_uri())
        assert NAMES[4102] in page.inner_text("body")
    assert_workbook_recalculates_to(grades, out / "grades.xlsx", tmp_path)


def assert_workbook_recalculates_to(grades, workbook, scratch):
    require(shutil.which("soffice"), "LibreOffice")
    book = openpyxl.load_workbook(workbook)
    assert book["Grades"]["H2"].value.startswith("=ROUND(SUM(")
    book.save(scratch / "bare.xlsx")  # this drops the stored values, so they must be calculated
    profile = f"-env:UserInstallation={(scratch / 'office').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "csv", "bare.xlsx"],
        cwd=scratch,
        check=True,
        capture_output=True,
    )
    rows = {line.split(",")[0]: line for line in (scratch / "bare.csv").read_text(errors="replace").splitlines()}
    assert ",=1+1," in rows["4101"]
    for id, grade in grades.items():
        assert (
            f",{grade['score']:g},{grade['score']:.1f}%," in rows[id]
            or f",{grade['score']:g},{grade['score']:g}%," in rows[id]
        )
        assert ("excused" if grade["excused"] else grade["status"]) in rows[id]


@pytest.fixture(scope="module")
def three_graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("three")
    nngrade("init", "neuralnet", folder / "course")
    write(
        folder / "class", {"007/NeuralNet.java": NET_JAVA, "bo.py": NET_PYTHON, "cy.py": changed(NET_PYTHON, ">=", ">")}
    )
    nngrade("grade", "course", "class", "--out", "out", cwd=folder)
    set_marks(folder / "out", {"cy": {"results": "70"}})
    return folder


@pytest.fixture
def small(three_graded, tmp_path):
    """A graded class of three with a mark, and the command that grades it again."""
    shutil.copytree(three_graded, tmp_path, dirs_exist_ok=True)
    return ("grade", tmp_path / "course", tmp_path / "class", "--out", tmp_path / "out")


def edit_config(folder, *pairs):
    path = folder / "course" / "assignment.toml"
    path.write_text(changed(path.read_text(), *pairs))


def test_only_what_changed_runs_again(small, tmp_path):
    edit_config(tmp_path, "results = 100", "results = 90\nstyle = 10")
    said = nngrade(*small).stdout
    assert "0 run" in said
    edit_config(tmp_path, "results = 90", "results = 80")
    assert "bo: 100 -> 90 (the rubric changed)" in nngrade(*small).stdout
    edit_config(tmp_path, "cpu_seconds = 3", "cpu_seconds = 4")
    assert "3 run" in nngrade(*small).stdout
    assert "results of neuralnet" in nngrade("grade", "hebb", *small[2:], expect=2).stderr
    edit_config(tmp_path, "NeuralNet.testTraining", "Another term", "seed = ", "seed = 7 # ")
    assert "choose another --out" in nngrade(*small, expect=2).stderr


def test_a_hidden_jdk_costs_nobody_a_point(small, tmp_path):
    write(tmp_path / "class", {"dee/NeuralNet.java": NET_JAVA})
    done = nngrade(*small, expect=3, env={**os.environ, "PATH": "/sbin", "JAVA_HOME": ""})
    assert "needs a JDK" in done.stderr
    grades = grades_in(tmp_path / "out")
    assert [(g["score"], g["status"]) for g in grades.values()] == [
        (100, "final"),
        (100, "final"),
        (70, "final"),
        (0, "provisional"),
    ]
    assert grades["dee"]["criteria"][0]["score"] is None
    assert "Our fault" in (tmp_path / "out" / "index.html").read_text()
    nngrade(*small)
    assert grades_in(tmp_path / "out")["dee"]["score"] == 100


def test_marks_as_a_spreadsheet_saves_them(small, tmp_path):
    text = "Marks for week 5\r\n;;\r\nID;Results;Room\r\n7;55,5;east\r\n\r\nBO;0;\r\ngone;1;\r\n"
    (tmp_path / "out" / "marks.csv").write_bytes(text.encode("utf-16"))
    said = nngrade(*small).stdout
    assert [grade["score"] for grade in grades_in(tmp_path / "out").values()] == [55.5, 0, 80]
    assert "gone" in said
    assert all(kept in (tmp_path / "out" / "marks.csv").read_text() for kept in ("east", "gone", "55,5"))


@pytest.mark.parametrize("value", ["lots", "101", "-1", "nan"])
def test_a_bad_mark_names_its_row_and_loses_nothing(value, small, tmp_path):
    set_marks(tmp_path / "out", {"bo": {"results": value}})
    before = (tmp_path / "out" / "marks.csv").read_bytes()
    assert "row 3 (bo)" in nngrade(*small, expect=2).stderr
    assert (tmp_path / "out" / "marks.csv").read_bytes() == before


def test_two_runs_cannot_share_a_folder(small, tmp_path):
    with Store(tmp_path / "out").locked():
        assert "Another nngrade" in nngrade(*small, expect=2).stderr


def test_a_full_disk_loses_nothing(small, tmp_path):
    require(os.geteuid() == 0, "root, to mount a small disk")
    write(tmp_path / "class", {f"new{n}.py": NET_PYTHON + f"# {n}\n" for n in range(9)})
    grade = " ".join(map(str, [*NNGRADE, *small[:-1], "/mnt/out"]))
    script = f"""mount -t tmpfs -o size=2m none /mnt; cp -r {tmp_path}/out /mnt; cat /dev/zero >/mnt/filler; truncate -s -20K /mnt/filler
        {grade}; echo "status $?"; rm /mnt/filler && {grade}"""
    done = nngrade(command=["unshare", "-m", "sh", "-c", script])
    assert "No space left" in done.stderr
    assert "status 3" in done.stdout
    assert "12 students" in done.stdout
    assert "cy: 80 -> 70" in done.stdout


def test_killing_a_run_at_random_moments_loses_nothing(small, tmp_path):
    chance, scratch = random.Random(1), write(tmp_path / "scratch", {})
    for turn in range(12):
        write(tmp_path / "class", {f"s{turn}-{n}.py": NET_PYTHON + f"# {n}\n" for n in range(4)})
        run = subprocess.Popen(
            [*NNGRADE, *small],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env={**os.environ, "TMPDIR": str(scratch)},
        )
        time.sleep(chance.uniform(0.4, 1.2))
        children = descendants(run.pid)
        run.send_signal(signal.SIGKILL if turn % 3 else signal.SIGINT)
        run.communicate(timeout=60)
        assert {row["id"]: row for row in rows_in(tmp_path / "out" / "marks.csv")}["cy"]["results"] == "70"
        assert grades_in(tmp_path / "out")
        assert_gone(children)
    assert not [path for path in scratch.rglob("*") if path.suffix == ".py"]
    nngrade(*small)
    scores = {id: grade["score"] for id, grade in grades_in(tmp_path / "out").items()}
    assert (scores.pop("cy"), set(scores.values()), len(scores)) == (70, {100}, 50)


def assert_gone(pids):
    deadline = time.monotonic() + 20
    while pids.keys() & processes().keys() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not pids.keys() & processes().keys()


def test_killed_helpers_cost_no_point_and_leave_nothing_behind(tmp_path):
    write(tmp_path / "class", {f"s{n}/NeuralNet.java": NET_JAVA + f"// {n}\n" for n in range(30)})
    scratch, seen = write(tmp_path / "scratch", {}), {}
    command = [*NNGRADE, "grade", "neuralnet", tmp_path / "class", "--out", tmp_path / "out", "--jobs", "2"]
    run = subprocess.Popen(command, stdout=subprocess.DEVNULL, env={**os.environ, "TMPDIR": str(scratch)})
    victims = ["nngrade.Driver", "nngrade.Compiler", "nngrade.sandbox.launcher"] * 2
    while run.poll() is None:
        time.sleep(0.03)
        seen |= (now := descendants(run.pid))
        started = len(list((tmp_path / "out").glob("staff/*.zip")))
        if victims and started >= 3 * (7 - len(victims)) and (pids := [pid for pid in now if victims[-1] in now[pid]]):
            subprocess.run(["kill", "-KILL", str(pids[0])], capture_output=True)
            victims.pop()
    assert (run.returncode, victims, list(scratch.iterdir())) == (0, [], [])
    assert [grade["score"] for grade in grades_in(tmp_path / "out").values()] == [100] * 30
    assert_gone(seen)


def test_eight_jobs_give_the_grades_that_one_does(tmp_path):
    names = [
        "right-java",
        "no-zero-guard-java",
        "strict-threshold-java",
        "right-python-numpy",
        "weights-start-at-half-python",
    ]
    write(
        tmp_path / "class",
        {
            f"{name}-{n}/{path}": data
            for name in names
            for n in range(2)
            for path, data in sample("neuralnet", name).items()
        },
    )
    for jobs in (1, 8):
        nngrade("grade", "neuralnet", tmp_path / "class", "--out", tmp_path / str(jobs), "--jobs", jobs)
    assert grades_in(tmp_path / "1") == grades_in(tmp_path / "8")


def test_every_jdk_here_gives_the_same_grades(tmp_path):
    homes = {find_jdk().home, *(javac.resolve().parent.parent for javac in Path("/usr/lib/jvm").glob("*/bin/javac"))}
    names = ["right-java-static-weights", "no-zero-guard-java", "one-round-java", "missing-semicolon-java"]
    write(tmp_path / "class", {f"{name}/NeuralNet.java": sample("neuralnet", name)["NeuralNet.java"] for name in names})
    for home in (home for home in homes if not (home / "jre").exists()):  # that folder marks JDK 8
        nngrade(
            "grade", "neuralnet", tmp_path / "class", "--out", tmp_path / "out", env={**os.environ, "JAVA_HOME": home}
        )
        assert [grade["score"] for grade in grades_in(tmp_path / "out").values()] == [80, 80, 80, 100]


def test_a_file_that_most_of_the_class_fails_is_held(tmp_path):
    nngrade("init", "hebb", tmp_path / "course")
    other_name = changed(HEBB_PYTHON, '"w.txt"', '"weights.txt"')
    write(tmp_path / "class", {f"s{n}.py": other_name if n < 6 else HEBB_PYTHON for n in range(10)})

    def regrade():
        said = nngrade("grade", tmp_path / "course", tmp_path / "class", "--out", tmp_path / "out").stdout
        return said, {grade["criteria"][1]["score"] for grade in grades_in(tmp_path / "out").values()}

    said, results = regrade()
    assert results == {None}
    assert all(part in said for part in ("check of w.txt", "--data", "[outputs]"))
    edit_config(tmp_path, "confirmed = []", 'confirmed = ["w.txt"]')
    assert regrade()[1] == {55, 44}
    edit_config(tmp_path, '"w.txt" = 1\n', "")
    assert regrade()[1] == {55}
    assert None not in [grade["criteria"][0]["score"] for grade in grades_in(tmp_path / "out").values()]
