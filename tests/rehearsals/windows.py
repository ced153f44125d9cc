"""Run by scripts/rehearse-windows, under Wine. Every path has a space and an accent."""

import os
import shutil
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from marking_page import give, marks, told, wait_until
from nngrade.assignments.registry import built_in_names
from support import ROOT, as_zip, grades_in, nngrade, sample, write

HOME = Path(os.environ["WINEPREFIX"], "drive_c", "users", "Zoë Díaz")
PROJECT, PYTHON = HOME / "mon dépôt", r".venv\Scripts\python.exe"
WINDOWS = {name: os.environ[name] for name in ("WINEPREFIX", "WINEDEBUG", "LC_ALL", "PATH", "HOME")} | {
    "WINEPATH": r"C:\tools;C:\tools\Library\bin;C:\tools\Library\lib\jvm\bin",
    "WINEDLLOVERRIDES": "ucrtbase=n,b",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": r"C:\wheels",
}
NNGRADE = [PYTHON, "-m", "nngrade"]


def wine(*command, cwd=PROJECT, expect=0):
    done = nngrade(*command, command=["wine"], cwd=cwd, env=WINDOWS, expect=expect, input="")
    return done.stdout + done.stderr


@contextmanager
def running(*command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        ["wine", *command], cwd=PROJECT, env=WINDOWS, text=True, errors="replace", **pipes
    ) as process:
        yield process.stdout.readline().strip()


@pytest.fixture(scope="module")
def demo():
    tracked = subprocess.check_output(["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT, text=True)
    write(PROJECT, {path: (ROOT / path).read_bytes() for path in tracked.split("\0") if (ROOT / path).is_file()})
    shutil.rmtree(PROJECT / "nngrade-demo", ignore_errors=True)
    wine("cmd", "/c", r"scripts\demo.bat")
    yield PROJECT / "nngrade-demo"
    subprocess.run(["wineserver", "-k"])


def test_the_demo_gets_the_same_grades(demo, tmp_path):
    nngrade("demo", "--out", tmp_path)
    for kind in built_in_names():
        theirs, ours = ({id: g["score"] for id, g in grades_in(out / kind).items()} for out in (demo, tmp_path))
        assert theirs == ours


def test_the_tests_that_need_no_linux_pass(demo):
    assert " passed" in wine("cmd", "/c", r"scripts\test.bat")


def test_check_runs_directly_and_grade_says_what_to_install(demo):
    write(PROJECT / "la classe" / "zoë", sample("neuralnet", "right-java"))
    assert "100 / 100" in wine(*NNGRADE, "check", "neuralnet", r"la classe\zoë")
    assert "install Docker Desktop" in wine(*NNGRADE, "grade", "neuralnet", "la classe", "--out", "out", expect=2)


def test_the_kit_installs_and_checks(demo):
    wine(*NNGRADE, "handout", "hebb", "--out", "kit.zip")
    shutil.rmtree(kit := HOME / "mon kit à moi", ignore_errors=True)
    zipfile.ZipFile(PROJECT / "kit.zip").extractall(kit)
    assert "Install the checker first" in wine("cmd", "/c", "check.bat", "x.zip", cwd=kit, expect=2)
    assert "Done." in wine("cmd", "/c", "install.bat", cwd=kit)
    for name in ("right-java", "right-python"):
        (kit / "mon été.zip").write_bytes(as_zip(sample("hebb", name)))
        assert "Every automatic check passed" in wine("cmd", "/c", "check.bat", "mon été.zip", cwd=kit)


def test_marking_goes_on_while_another_program_holds_marks_csv(demo, page):
    hold = r"file = open(r'nngrade-demo\hebb\marks.csv'); print('open', flush=True); import sys; sys.stdin.read()"
    review = f"import sys, threading, _thread, nngrade.cli; sys.argv[1:] = {['review', 'nngrade-demo/hebb', '--no-browser']}; "
    review += (
        "threading.Thread(target=lambda: (sys.stdin.read(), _thread.interrupt_main())).start(); nngrade.cli.main()"
    )
    with running(PYTHON, "-u", "-c", review) as url:
        with running(PYTHON, "-c", hold):
            page.goto(url)
            give(page, 4)
            told(page, "Logic 10.")
            wait_until(lambda: any(grade["status"] == "final" for grade in grades_in(demo / "hebb").values()))
            assert "10" not in marks(demo / "hebb")
        wait_until(lambda: "10" in marks(demo / "hebb"))
    with running(PYTHON, "-c", hold.replace("marks.csv", "grades.csv")):
        (demo / "hebb" / ".nngrade" / "views.json").unlink()
        said = wine(*NNGRADE, "demo", expect=2)
    assert "such as Excel, has this open" in said
