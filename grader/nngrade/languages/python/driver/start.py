"""Starts a run: reads the job and the cases that runner.py wrote, and answers each.

Its argument is the folder that holds numpy, if that is wanted.
"""

import gc
import json
import os
import site
import sys
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from nngrade.languages.python.driver import events, habits, values
from nngrade.languages.python.driver.calls import Calls
from nngrade.languages.python.driver.cases import answer_all
from nngrade.languages.python.driver.edits import with_edits
from nngrade.languages.python.driver.modules import Importer
from nngrade.languages.python.driver.paths import Paths
from nngrade.languages.python.driver.runs import Runs
from nngrade.languages.python.driver.steps import Steps

paths = Paths()
_leave, _sleep, _write = os._exit, time.sleep, os.write
"""As they are before habits.py replaces them."""


def prepare(argv: list[str]) -> None:
    """Done before the confinement hides the installed packages, and so once for many runs."""
    paths.install()
    sys.dont_write_bytecode = True
    if argv[0] and "numpy" not in sys.modules:
        sys.path.append(argv[0])
        __import__("numpy")
        sys.path.pop()
    compile("", "", "exec")  # the first time builds the syntax tree's classes
    gc.freeze()  # spares each child from copying our pages just to look at them


def main(argv: list[str]) -> None:
    site.setquit()
    habits.install()
    try:
        while _do_job().pauses:
            _write(0, b".")
            while not os.access(".job", os.F_OK):
                _sleep(0.001)
    finally:  # nothing of the launcher's may run after this
        _leave(0)


def _do_job() -> SimpleNamespace:
    gc.disable()  # the cases are many small lists, and none is garbage
    text, job = _take(".cases"), SimpleNamespace(**json.loads(_take(".job")))
    cases: list[Any] = json.loads(text, object_hook=values.decode)
    gc.freeze()
    gc.enable()
    events.forget()
    with Importer(job.folder) as importer:
        paths.start(job.file_names, job.folder)
        steps = Steps(job.steps)
        calls = Calls(importer, steps, job) if job.function else None
        answer: Callable[[Any], str] = calls.answer if calls else Runs(importer, steps, paths, job).answer
        if job.edited:
            answer = with_edits(answer, importer, calls.forget if calls else lambda: None, job.steps)
        answer_all(cases, answer, steps, job)
        if calls and not job.edited:
            calls.look_for_kept_state()
    return job


def _take(name: str) -> bytes:
    with open(name, "rb") as file:
        data = file.read()
    os.unlink(name)
    return data
