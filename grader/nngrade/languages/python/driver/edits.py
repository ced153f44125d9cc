"""Answers each case with its own edit made to the program."""

import signal
from collections.abc import Callable
from typing import Any

from nngrade.languages.python.driver import events
from nngrade.languages.python.driver.modules import Importer

STEPS_PER_SECOND = 200_000
"""Far fewer than any machine takes. The timer is only for work that has no steps, such as a huge power."""


def with_edits(
    answer: Callable[[Any], str], importer: Importer, forget: Callable[[], None], steps: int
) -> Callable[[Any], str]:
    seconds = 0.1 + steps / STEPS_PER_SECOND if hasattr(signal, "setitimer") else 0
    if seconds:
        signal.signal(signal.SIGVTALRM, _stop)

    def answer_edited(case: list[Any]) -> str:
        if importer.edit(case[0]):
            forget()
        if not seconds:
            return answer(case[1])
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
        try:
            return answer(case[1])
        except events.Stop:
            return '{"failure":["endless","","",0]}'
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    return answer_edited


def _stop(*_: object) -> None:
    raise events.Stop("endless")
