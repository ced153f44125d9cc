import json
import os
import re
import shutil
import sys

import pytest

from nngrade.assignments.registry import built_in
from nngrade.basics.disk import files_under
from support import HEBB_JAVA, HEBB_PYTHON, NET_JAVA, NET_PYTHON, changed, nngrade, sample, write


def test_check_prints_one_grade_and_its_status_says_whether_it_passed(tmp_path):
    grade = json.loads(
        nngrade("check", "hebb", write(tmp_path / "ada", sample("hebb", "right-python")), "--json").stdout
    )
    assert (grade["id"], grade["status"], grade["score"], grade["max_score"]) == ("ada", "provisional", 90, 100)
    assert grade["criteria"][-1].items() >= {"id": "logic", "score": None, "max_score": 10}.items()

    write(tmp_path, {"bo.py": changed(NET_PYTHON, ">=", ">")})
    grade = json.loads(nngrade("check", "neuralnet", tmp_path / "bo.py", "--json", expect=1).stdout)
    assert (
        grade["findings"][0].items()
        >= {"criterion": "results", "cause": "strict-threshold", "file": "bo.py", "line": 3}.items()
    )
    assert "edit" not in grade["findings"][0]


def test_a_students_text_cannot_steer_the_terminal(tmp_path):
    write(tmp_path, {"a\x1b[2J.py": changed(NET_PYTHON, "# START", r"raise ValueError('\x1b]0;x\x07[red]')")})
    said = nngrade("check", "neuralnet", tmp_path, expect=1, env={**os.environ, "FORCE_COLOR": "1"}).stdout
    assert "[red]" in said
    assert "\x1b]" not in said and "\x1b[2J" not in said


LIKE_WINDOWS = """
import os, sys
del os.fork, os.killpg, os.geteuid, os.setsid, os.sched_getaffinity
sys.modules.update(resource=None, pyseccomp=None)
from nngrade.cli import main
main()
"""


@pytest.mark.parametrize(
    ("kind", "name", "text", "results"),
    [
        ("neuralnet", "NeuralNet.java", NET_JAVA, "100 / 100"),
        ("neuralnet", "net.py", changed(NET_PYTHON, "any(inputs) and ", ""), "80 / 100"),
        (
            "neuralnet",
            "net.py",
            changed(NET_PYTHON, "# START", "__import__('threading').Event().wait(99)"),
            "may only be slow",
        ),
        ("hebb", "Hebb.java", HEBB_JAVA, "55 / 55"),
        ("hebb", "hebb.py", "import numpy.linalg\n" + HEBB_PYTHON, "55 / 55"),
    ],
    ids=["java", "endless", "asleep", "hebb java", "hebb numpy"],
)
def test_check_needs_nothing_that_only_linux_has(kind, name, text, results, tmp_path):
    folder = write(tmp_path / "my work \u6f22", {name: text})
    odd = {"PYTHONIOENCODING": "cp437", "TMPDIR": str(write(tmp_path / "temp files", {}))}
    command = [sys.executable, "-c", LIKE_WINDOWS]
    assert (
        results
        in nngrade(
            "check", kind, folder, command=command, env=os.environ | odd, expect=int(results != "100 / 100")
        ).stdout
    )


def test_a_missing_jdk_is_one_sentence(tmp_path):
    write(tmp_path, {"NeuralNet.java": NET_JAVA})
    done = nngrade("check", "neuralnet", tmp_path, expect=3, env={**os.environ, "PATH": "/sbin", "JAVA_HOME": ""})
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert "needs a JDK" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "check hebb nowhere",
        "check hopfield .",
        "grade hebb nowhere --out out",
        "init hebb .",
        "init hebb new --data nowhere",
        "review .",
        "similarity nowhere",
    ],
)
def test_a_wrong_call_is_one_sentence(arguments, tmp_path):
    write(tmp_path, {"file": ""})
    assert nngrade(*arguments.split(), expect=2, cwd=tmp_path).stderr.count("\n") == 1
    assert os.listdir(tmp_path) == ["file"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("results = 55", "resluts = 55", "rubric.resluts"),
        ("results = 55", "results = -5", "rubric.results"),
        ("cpu_seconds", "seconds", "`limits.seconds` is not a setting"),
        ("# due", "due", "needs a timezone"),
        ('# timezone = "America/New_York"', 'timezone = "Mars"', "not a time zone"),
        ('"line"\n', "\u201cline\u201d\n", "curly quotes"),
        ('"w.txt" = 1', '"x.txt" = 1', "the choices are"),
        ('"python"]', '"c"]', "the choices are java and python"),
    ],
)
def test_a_bad_setting_is_named(old, new, said, tmp_path):
    files = files_under(built_in("hebb"))
    write(tmp_path, files | {"assignment.toml": changed(files["assignment.toml"].decode(), old, new)})
    assert said in nngrade("reference", tmp_path, "--out", tmp_path / "out", expect=2).stderr


def test_a_config_as_notepad_saves_it(tmp_path):
    files = files_under(built_in("neuralnet"))
    config = changed(
        files["assignment.toml"].decode(),
        "[rubric]\nresults = 100",
        "[Rubric]\nResults = 40",
        '"java", "python"',
        '"Java"',
    )
    write(tmp_path, {"course/assignment.toml": config.replace("\n", "\r\n").encode("utf-16"), "net.py": NET_PYTHON})
    said = nngrade("check", tmp_path / "course", tmp_path / "net.py", expect=1).stdout
    assert "0 / 40" in said
    assert "runs only Java" in said


def test_init_takes_a_courses_own_data_and_draws_a_new_seed(tmp_path):
    def patterns(*rows):
        return f"{len(rows)}\n2 3\n" + "".join(
            f"{' '.join(r[:3])}\n{' '.join(r[3:])}\n{k}\n" for k, r in enumerate(rows, 1)
        )

    data = {
        "Training_Data.txt": patterns("110100", "001011", "101010"),
        "test_data.txt.txt": patterns("110101", "000011"),
    }
    data["target_data.txt"] = "3\n1 0 0\n0 1 0\n0 0 1\n"
    write(tmp_path / "data", {name: text.replace(" ", ",").encode("utf-8-sig") for name, text in data.items()})
    for name in "ab":
        nngrade("init", "hebb", tmp_path / name, "--data", tmp_path / "data")
    assert len({re.search(r"seed = \d+", (tmp_path / name / "assignment.toml").read_text())[0] for name in "ab"}) == 2
    nngrade("reference", tmp_path / "a", "--out", tmp_path / "golden")
    assert len((tmp_path / "golden" / "w.txt").read_text().splitlines()) == 18
    assert (
        "55 / 55"
        in nngrade("check", tmp_path / "a", write(tmp_path / "ada", {"Hebb.java": HEBB_JAVA}), expect=1).stdout
    )


def test_doctor():
    said = nngrade("doctor").stdout
    assert said.count("a right program passes") == 4
    assert "seccomp" in said


def test_a_jdk_behind_a_stand_in_is_found(tmp_path):
    write(tmp_path, {"shims/javac": f'#!/bin/sh\nexec {shutil.which("javac")} "$@"', "NeuralNet.java": NET_JAVA})
    (tmp_path / "shims" / "javac").chmod(0o755)
    variables = {**os.environ, "PATH": str(tmp_path / "shims"), "JAVA_HOME": ""}
    nngrade("check", "neuralnet", tmp_path / "NeuralNet.java", env=variables)
