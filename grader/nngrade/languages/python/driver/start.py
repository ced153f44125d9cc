"""Starts a run: reads the orders that runner.py wrote, then runs the program or calls its function.

Its arguments are the program's folder, and the folder that holds numpy (if it is wanted).
"""

import atexit
import contextlib
import gc
import io
import os
import site
import sys

from nngrade.languages.python.driver import events, habits
from nngrade.languages.python.driver.calls import Calls
from nngrade.languages.python.driver.console import Keyboard, Screen
from nngrade.languages.python.driver.modules import Importer
from nngrade.languages.python.driver.paths import Paths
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
    file, owner, function, budget, *lists = _take(".job").decode().split("\n")
    shape, names, answers, arguments = (line.split("\t") if line else [] for line in lists)
    importer, steps, screen = Importer(argv[0]), Steps(int(budget)), Screen()

    site.setquit()
    habits.install()
    importer.install()
    sys.argv = [f"{file}.py", *arguments]
    sys.stdout = sys.stderr = printed = io.TextIOWrapper(screen, "utf-8", errors="replace")  # type: ignore[type-var]
    keyboard = Keyboard(screen, printed, list(zip(answers[::2], answers[1::2], strict=True)))
    vars(sys)["stdin"] = vars(sys)["__stdin__"] = io.TextIOWrapper(io.BufferedReader(keyboard), "utf-8")
    paths.start(names, importer.folder)

    if function:
        Calls(importer, steps, file, owner, function).answer(_take(".calls"), *map(int, shape))
    else:
        steps.start()
        _run(importer, file)
        if steps.stopped:  # even if the program caught it
            events.report(events.describe(steps.stopped, importer.folder))
    with contextlib.suppress(ValueError):
        printed.flush()
    os.write(2, screen.tail)
    os._exit(0)


def _run(importer: Importer, file: str) -> None:
    try:
        importer.run(file, "__main__")
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code, file=sys.stderr)
    except BaseException as error:
        events.report(events.describe(error, importer.folder))
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    paths.flush_open_files()


def _take(name: str) -> bytes:
    with open(name, "rb") as file:
        data = file.read()
    os.unlink(name)
    return data
