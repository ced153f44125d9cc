"""Counts the turns of the program's loops, and finds the loop that is to blame when they run out.

The repaired copy calls `__step__` in each `while`, and draws from `__steps__` beside each `for`. Until the budget
runs low both are served by itertools alone, so counting costs little.
"""

import builtins
import sys
from itertools import chain, compress, repeat
from operator import length_hint
from types import FrameType

from nngrade.languages.python.driver import events

MOST_WATCHED = 200_000
DEEP, GROWTH = 200, 20
"""A stack is a recursion if it is this deep, or grew by this much while it was watched."""

_names = vars(builtins)


class Steps:
    def __init__(self, budget: int) -> None:
        self.stopped: events.Stop | None = None
        self._turning: dict[tuple[str, int], list[events.Place]] = {}
        self.allow(budget)
        _names["__counted__"] = compress

    def allow(self, budget: int) -> None:
        self.budget = budget
        self._watched = self._watched_left = min(budget // 2, MOST_WATCHED)

    def start(self) -> None:
        if self._turning:
            self._turning, self._watched_left, self.stopped = {}, self._watched, None
        self._unwatched = unwatched = repeat(True, self.budget - self._watched)
        _names["__steps__"] = steps = chain(unwatched, self)
        _names["__step__"] = steps.__next__

    def used(self) -> int:
        return self.budget - length_hint(self._unwatched) - self._watched_left

    def __iter__(self) -> "Steps":
        return self

    def __next__(self) -> bool:
        frame = sys._getframe(1)
        if (place := (frame.f_code.co_filename, frame.f_lineno)) not in self._turning:
            self._turning[place] = _stack(frame)
        self._watched_left -= 1
        if self._watched_left < 0:
            self.stopped = self.stopped or self._blame(_stack(frame))
            raise self.stopped
        return True

    def _blame(self, now: list[events.Place]) -> events.Stop:
        """The loops around an endless one no longer turn, so it is the outermost of those that do."""
        outermost = min(self._turning.values(), key=lambda stack: (len(stack), stack[0][1]))
        if len(now) > min(DEEP, len(outermost) + GROWTH):
            return events.Stop("recursion", events.commonest(now))
        return events.Stop("endless", outermost[0])


def _stack(frame: FrameType | None) -> list[events.Place]:
    places = []
    while frame:
        places.append((frame.f_code.co_filename, frame.f_lineno))
        frame = frame.f_back
    return places
