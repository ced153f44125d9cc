"""Stands in for what a program had at home: IPython, a terminal, time to pause, and a shell."""

import builtins
import os
import sys
import time
from typing import Any

from nngrade.languages.python.driver import events
from nngrade.languages.python.driver.console import Console

TIMERS = ("time", "timeit", "prun")
RUN_OTHER_CODE = ("run", "load", "store", "sx", "python", "python3", "py")
HARMLESS_COMMANDS = ("cls", "clear", "pause", "color", "title", "chcp", "")

_sleep, _system, _input, _read, _write = time.sleep, os.system, input, os.read, os.write


def install() -> None:
    vars(builtins).update(get_ipython=Shell, display=display, In=[""], Out={}, input=ask)
    vars(time)["sleep"] = Pause()
    vars(os).update(system=run_command, _exit=sys.exit, read=read, write=write)


def ask(prompt: object = "") -> str:
    if prompt != "":
        Console.current.ask(prompt)
    return _input()


def read(descriptor: int, size: int) -> bytes:
    """The size of the input may have been asked of a file that is not there, and so be 0."""
    return _read(descriptor, size) if descriptor else vars(sys)["__stdin__"].buffer.read(size or -1)


def write(descriptor: int, data: bytes) -> int:
    return vars(sys)["__stdout__"].buffer.write(data) if descriptor == 1 else _write(descriptor, data)


def display(*values: object, **options: object) -> None:
    print(*values, sep="\n")


def run_command(command: str) -> int:
    """Where it is refused, the program is not told, so the grader must be."""
    if _first_word(command).lower() in HARMLESS_COMMANDS:
        return 0
    if status := _system(command):
        events.report(events.Event("process"))
    return status


class Pause:
    """An object, so that like the built-in it never binds to a class."""

    _reported = False

    def __call__(self, seconds: float) -> None:
        threading = sys.modules.get("threading")
        if seconds < 0 or (threading and threading.active_count() > 1):  # it may be waiting for the other thread
            _sleep(seconds)
        elif not self._reported:
            self._reported = True
            events.report(events.Event("pause"))


class Shell:
    """What IPython turns `%magic` and `!command` into. Those that only set things up are skipped."""

    def run_line_magic(self, name: str, line: str, *_: object) -> Any:
        if name in RUN_OTHER_CODE:
            raise events.Stop("notebook")
        if name not in TIMERS or line.startswith("-"):
            return None
        caller = sys._getframe(1)
        try:
            code = compile(line, "<magic>", "eval")
        except SyntaxError:
            code = compile(line, "<magic>", "exec")
        return eval(code, caller.f_globals, caller.f_locals)

    def run_cell_magic(self, name: str, line: str, cell: str) -> None:
        if name in RUN_OTHER_CODE:
            raise events.Stop("notebook")
        if name in ("bash", "sh", "script", "cmd"):
            for command in cell.splitlines():
                self.system(command)

    def magic(self, line: str) -> Any:
        return self.run_line_magic(_first_word(line).lstrip("%"), "-")

    def system(self, command: str) -> None:
        if _first_word(command) in RUN_OTHER_CODE and " -" not in command:
            events.report(events.Event("process"))

    def getoutput(self, command: str) -> list[str]:
        events.report(events.Event("process"))
        return []


def _first_word(text: str) -> str:
    return "".join(str(text).split()[:1])
