"""Starts a run: reads the job and the cases that runner.py wrote, and answers each.

Its arguments are the program's folder, and the folder that holds numpy (if it is wanted).
"""

import gc
import json
import os
import site
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from nngrade.languages.python.driver import habits, values
from nngrade.languages.python.driver.calls import Calls
from nngrade.languages.python.driver.cases import answer_all
from nngrade.languages.python.driver.edits import with_edits
from nngrade.languages.python.driver.modules import Importer
from nngrade.languages.python.driver.paths import Paths
from nngrade.languages.python.driver.runs import Runs
from nngrade.languages.python.driver.steps import Steps

paths = Paths()


def prepare(argv: list[str]) -> None:
    """Done before the confinement hides the installed packages, and so once for many runs."""
    paths.install()
    sys.dont_write_bytecode = True
    if argv[1] and "numpy" not in sys.modules:
        sys.path.append(argv[1])
        __import__("numpy")
        sys.path.pop()
    gc.freeze()  # spares each child from copying our pages just to look at them


def main(argv: list[str]) -> None:
    gc.disable()  # the cases are many small lists, and none is garbage
    text, job = _take(".cases"), SimpleNamespace(**json.loads(_take(".job")))
    cases: list[Any] = json.loads(text, object_hook=values.decode)
    gc.freeze()
    gc.enable()
    importer, steps, leave = Importer(argv[0]), Steps(job.steps), os._exit

    site.setquit()
    habits.install()
    importer.install()
    paths.start(job.file_names, importer.folder)

    try:
        calls = Calls(importer, steps, job) if job.function else None
        answer: Callable[[Any], str] = calls.answer if calls else Runs(importer, steps, paths, job).answer
        if job.edited:
            answer = with_edits(answer, importer, calls.forget if calls else lambda: None, job.steps)
        answer_all(cases, answer, steps, job)
        if calls and not job.edited:
            calls.look_for_kept_state()
    finally:  # os._exit has been replaced, and nothing of the launcher's may run after this
        leave(0)


def _take(name: str) -> bytes:
    with open(name, "rb") as file:
        data = file.read()
    os.unlink(name)
    return data
