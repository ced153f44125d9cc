"""Posts what was agreed. Each team is read again just before, and after any reply that was lost."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from nngrade.canvas.api import AT_ONCE, Canvas
from nngrade.canvas.connection import NoReply, Refused
from nngrade.canvas.planning import Planner, Step
from nngrade.canvas.replies import EXCUSED, CanvasSubmission
from nngrade.classroom.store import Store
from nngrade.reports.pages import student_page

PAUSES = (1, 5, 20)
"""After a lost reply, Canvas may still be at work on that request."""
COMMENT = "Your report is attached. Download it, and open it in a browser."


class Posting:
    def __init__(self, canvas: Canvas, planner: Planner, store: Store, now: Mapping[str, CanvasSubmission]) -> None:
        self._canvas, self._planner, self._store, self._now = canvas, planner, store, now

    def post(self, teams: Sequence[Sequence[str]], progress: Callable[[int, int], None]) -> list[Step]:
        """Gives each step as it went: done, or with the reason why not."""
        known = self._planner.memory.known
        planned = {team: [s for s in self._planner.steps(team, self._now) if not s.why_not] for team in teams}
        for step in (step for steps in planned.values() for step in steps):
            known[step.id] = [step.old, step.new]  # first, so that after a kill we know either one for ours
        self._planner.memory.save(self._store)
        needed = [team for team in teams if any(step.is_needed for step in planned[team])]
        known |= {step.id: [step.new] for team in planned.keys() - needed for step in planned[team]}
        done, threads = list[Step](), ThreadPoolExecutor(AT_ONCE)
        try:
            for number, steps in enumerate(threads.map(lambda team: self._post_team(team, planned[team]), needed), 1):
                known |= {step.id: [step.new] for step in steps if not step.why_not}
                done += steps
                progress(number, len(needed))
        finally:
            threads.shutdown(cancel_futures=True)
            self._planner.memory.save(self._store)
        return done

    def _post_team(self, team: Sequence[str], agreed: Sequence[Step]) -> list[Step]:
        pauses = list(PAUSES)
        while True:
            try:
                held = {step.id: step for step in self._try(team, {step.id for step in agreed})}
                return [held.get(step.id, step) for step in agreed]
            except Refused as refusal:
                return [Step(step.id, why_not=str(refusal).rstrip(".")) for step in agreed]
            except NoReply:
                if not pauses:
                    raise
                time.sleep(pauses.pop(0))

    def _try(self, team: Sequence[str], agreed: set[str]) -> list[Step]:
        """Gives those that may no longer be posted."""
        now = {id: self._canvas.submission(id) for id in team if id in self._now}
        steps = self._planner.steps(team, now)
        if any(step.is_needed and step.id not in agreed for step in steps):
            return [Step(id, why_not="Canvas changed meanwhile, so run this again") for id in agreed]
        given = set()
        for step in steps:
            if step.old != step.new and step.new not in given:
                self._canvas.set_grade(step.id, step.new)
                given |= {step.new} - {EXCUSED}  # the rest of the group has it now
        for step in (step for step in steps if step.report):
            page = student_page(self._planner.students[step.id], self._planner.config).encode(errors="replace")
            self._canvas.attach(step.id, step.attempt, COMMENT, f"{step.report}.html", page)
        return [step for step in steps if step.why_not]
