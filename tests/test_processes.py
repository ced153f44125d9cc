"""Trial edits go on in the student's last process. Nothing else does."""

import threading

import pytest

from nngrade.cases.case import read_answer
from nngrade.languages.registry import LANGUAGES, source_of
from nngrade.languages.runner import Job
from nngrade.languages.source import Edit

PROGRAMS = {
    "a.py": "import os\ndef f(n):\n    return [os.getpid(), 111]",
    "A.java": "class A { long[] f(int n) { return new long[] {ProcessHandle.current().pid(), 111}; } }",
}
PLAIN, EDITED = Job(steps=1000), Job(steps=1000, edited=True, is_trial=True)


def program_in(file, code):
    source = source_of(file, code)
    return next(LANGUAGES[source.language].functions([source], "f"))


def run_as_it_is(runner, program):
    return read_answer(runner.run(runner.build(program), PLAIN, ["[0]"]).answers[0]).value


def run_edited(runner, program, text):
    at = program.entry.text.index("111")
    build, (choice,) = runner.build_edits(program, program.entry, [[Edit(at, at + 3, text)]], 1)
    return read_answer(runner.run(build, EDITED, [f"[{choice},[0]]"]).answers[0]).value


@pytest.mark.parametrize("file", PROGRAMS)
def test_only_edits_share_a_process_and_never_with_another_student(file, pool):
    program = program_in(file, PROGRAMS[file])
    with pool.runner() as runner:
        first, _ = run_as_it_is(runner, program)
        assert [run_edited(runner, program, text) for text in "23"] == [[first, 2], [first, 3]]
        second, _ = run_as_it_is(runner, program)
    with pool.runner() as runner:
        third, _ = run_edited(runner, program, "4")
    assert len({first, second, third}) == 3


def test_an_edit_is_tried_again_if_the_old_process_dies(pool):
    code = "import os, posix, sys\ndef f(n):\n    if hasattr(sys, 'used'): posix._exit(1)\n    sys.used = 1\n    return 111"
    with pool.runner() as runner:
        assert (run_as_it_is(runner, program := program_in("a.py", code)), run_edited(runner, program, "2")) == (111, 2)


def test_a_paused_process_does_nothing(pool):
    code = """import threading
def f(n):
    (timer := threading.Timer(0.2, lambda: open("late", "w"))).start()
    timer.join(n)"""
    with pool.runner() as runner:
        build = runner.build(program_in("a.py", code))
        assert "late" in runner.run(build, PLAIN, ["[20]"]).files
        runner.run(build, PLAIN, ["[0]"])
        (runner.box.work / "late").unlink(missing_ok=True)
        threading.Event().wait(0.6)
        assert not (runner.box.work / "late").exists()
