"""An ordinary pytest file for functions. It runs in the submission's folder, with -x, so the first failure ends it."""

import ast
import os
import runpy
import signal
from pathlib import Path

import pytest

SECONDS = 3
CALLS = ast.literal_eval(Path(os.environ["EXPECTED"]).read_text())


@pytest.fixture(scope="module")
def student():
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail("too slow"))
    signal.alarm(SECONDS)
    return runpy.run_path(str(next(Path().glob("*.py"))))


@pytest.mark.parametrize(("function", "arguments", "expected"), CALLS)
def test_call(student, function, arguments, expected):
    signal.alarm(SECONDS)
    assert student[function](*arguments) == expected
