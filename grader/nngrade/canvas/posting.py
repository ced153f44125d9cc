"""Posts what was agreed. Each team is read again just before, and after any reply that was lost."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from nngrade.canvas.api import AT_ONCE, Canvas
from nngrade.canvas.connection import NoReply, Refused
from nngrade.canvas.planning import Planner, Update
from nngrade.canvas.replies import EXCUSED, CanvasSubmission
from nngrade.classroom.store import Store
from nngrade.reports.pages import student_page

PAUSES = (1, 5, 20)
"""After a lost reply, Canvas may still be at work on that request."""
COMMENT = "Your report is attached. Download it, and open it in a browser."


class Posting:
    def __init__(self, canvas: Canvas, planner: Planner, store: Store, now: Mapping[str, CanvasSubmission]) -> None:
        self._canvas, self._planner, self._store, self._now = canvas, planner, store, now

    def post(self, teams: Sequence[Sequence[str]], progress: Callable[[int, int], None]) -> list[Update]:
        """Gives each update as it went: done, or with the reason why not."""
        known = self._planner.memory.known
        planned = {team: [s for s in self._planner.updates(team, self._now) if not s.why_not] for team in teams}
        for update in (update for updates in planned.values() for update in updates):
            known[update.id] = [update.old, update.new]  # first, so that after a kill we know either one for ours
        self._planner.memory.save(self._store)
        needed = [team for team in teams if any(update.is_needed for update in planned[team])]
        known |= {update.id: [update.new] for team in planned.keys() - needed for update in planned[team]}
        done, threads = list[Update](), ThreadPoolExecutor(AT_ONCE)
        try:
            for number, updates in enumerate(threads.map(lambda team: self._post_team(team, planned[team]), needed), 1):
                known |= {update.id: [update.new] for update in updates if not update.why_not}
                done += updates
                progress(number, len(needed))
        finally:
            threads.shutdown(cancel_futures=True)
            self._planner.memory.save(self._store)
        return done

    def _post_team(self, team: Sequence[str], agreed: Sequence[Update]) -> list[Update]:
        pauses = list(PAUSES)
        while True:
            try:
                held = {update.id: update for update in self._try(team, {update.id for update in agreed})}
                return [held.get(update.id, update) for update in agreed]
            except Refused as refusal:
                return [Update(update.id, why_not=str(refusal).rstrip(".")) for update in agreed]
            except NoReply:
                if not pauses:
                    raise
                time.sleep(pauses.pop(0))

    def _try(self, team: Sequence[str], agreed: set[str]) -> list[Update]:
        """Gives those that may no longer be posted."""
        now = {id: self._canvas.submission(id) for id in team if id in self._now}
        updates = self._planner.updates(team, now)
        if any(update.is_needed and update.id not in agreed for update in updates):
            return [Update(id, why_not="Canvas changed meanwhile, so run this again") for id in agreed]
        given = set()
        for update in updates:
            if update.old != update.new and update.new not in given:
                self._canvas.set_grade(update.id, update.new)
                given |= {update.new} - {EXCUSED}  # the rest of the group has it now
        for update in (update for update in updates if update.report):
            page = student_page(self._planner.students[update.id], self._planner.config).encode(errors="replace")
            self._canvas.attach(update.id, update.attempt, COMMENT, f"{update.report}.html", page)
        return [update for update in updates if update.why_not]
