"""The requests of the marking page. Each does one thing, and answers with the student to show next."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, request
from pydantic import Field, ValidationError

from nngrade.basics.errors import UsageError
from nngrade.classroom.marks import Outdated
from nngrade.model.base import Model
from nngrade.review import views
from nngrade.review.exports import ExportUpdater
from nngrade.review.marking import Marking, Overtaken, Tab
from nngrade.review.presence import Presence
from nngrade.review.session import MarkingSession

Reply = dict[str, Any]
RETRIES = 5


class Asked(Model):
    tab: str = Field(pattern=r"^[a-z0-9-]{1,40}$")
    hides_names: bool = False
    id: str | None = None
    """The student on show."""
    marking: Marking | None = None
    criterion: str = ""
    points: str = ""
    confirmed: list[str] = []


class Actions:
    def __init__(self, session: MarkingSession, updater: ExportUpdater) -> None:
        self._session, self._updater = session, updater
        self._presence = Presence(session.store.private / "markers")
        self._tabs: dict[str, Tab] = defaultdict(lambda: Tab(session))
        self._named: dict[str, Callable[[Asked], Reply]] = {
            "show": lambda asked: self._sheet(asked, asked.id),
            "previous": lambda asked: self._sheet(asked, self._neighbour(asked, -1)),
            "next": lambda asked: self._sheet(asked, self._neighbour(asked, 1)),
            "waiting": lambda asked: self._sheet(asked, self._next_waiting(asked) or asked.id),
            "mark": self._mark,
            "rest": self._rest,
            "mark-rest": self._mark_rest,
            "undo": lambda asked: self._reversal(asked, *self._tabs[asked.tab].undo()),
            "redo": lambda asked: self._reversal(asked, *self._tabs[asked.tab].redo()),
            "list": lambda asked: {"students": views.class_list(session, self._tabs[asked.tab])},
            "stay": self._stay,
            "leave": self._leave,
        }

    def blueprint(self) -> Blueprint:
        routes = Blueprint("actions", __name__)
        routes.post("/do/<name>")(self._do)
        return routes

    def _do(self, name: str) -> tuple[Reply, int]:
        try:
            asked, action = Asked.model_validate(request.get_json()), self._named.get(name) or abort(404)
        except ValidationError:
            abort(400)
        with self._session.lock:
            self._tabs[asked.tab].hides_names = asked.hides_names
            try:
                return self._with_fresh_marks(action, asked), 200
            except Overtaken as reason:
                return self._sheet(asked, asked.id, f"Not saved. {reason}"), 409
            except (UsageError, OSError) as error:
                return {"message": "Not saved. " * name.startswith("mark") + str(error)}, 400

    def _with_fresh_marks(self, action: Callable[[Asked], Reply], asked: Asked, retries: int = RETRIES) -> Reply:
        """Another marker may save between our reading and our writing."""
        self._session.refresh()
        try:
            return action(asked)
        except Outdated:
            if not retries:
                raise
            return self._with_fresh_marks(action, asked, retries - 1)

    def _sheet(self, asked: Asked, id: str | None, message: str = "") -> Reply:
        session = self._session
        if id is None or id not in session.students:
            message = message or f'Nobody in this class has the id "{id}".' * bool(id)
            id = self._next_waiting(asked) or (session.mine or [*session.students])[0]
        self._presence.arrive(asked.tab, session.marker, session.submissions[id].handin)
        sheet = views.sheet(session, self._tabs[asked.tab], id, self._presence.others(asked.tab))
        return sheet | {"message": f"{message} {self._updater.problem}".strip()}

    def _neighbour(self, asked: Asked, step: int) -> str | None:
        others = [id for id in self._session.after(asked.id) if id != asked.id]
        return others[::step][0] if others else asked.id

    def _next_waiting(self, asked: Asked) -> str | None:
        """Not one that another marker has open."""
        session, taken = self._session, self._presence.others(asked.tab)
        waiting = (id for id in session.after(asked.id) if id in session.waiting)
        return next((id for id in waiting if session.submissions[id].handin not in taken), None)

    def _mark(self, asked: Asked) -> Reply:
        if not asked.marking or asked.id is None or asked.id not in self._session.students:
            raise Overtaken("That student is no longer in the class.")
        said = self._tabs[asked.tab].mark(asked.id, asked.marking)
        is_done = asked.marking.is_level and asked.id not in self._session.waiting
        return self._sheet(asked, (is_done and self._next_waiting(asked)) or asked.id, said)

    def _rest(self, asked: Asked) -> Reply:
        tab, taken = self._tabs[asked.tab], self._presence.others(asked.tab)
        ids = [id for id in tab.rest(asked.criterion) if self._session.submissions[id].handin not in taken]
        return {"ids": ids, "names": [tab.name(id) for id in ids]}

    def _mark_rest(self, asked: Asked) -> Reply:
        said = self._tabs[asked.tab].mark_rest(asked.criterion, asked.points, asked.confirmed)
        return self._sheet(asked, self._next_waiting(asked) or asked.id, said)

    def _reversal(self, asked: Asked, said: str, id: str | None) -> Reply:
        return self._sheet(asked, id or asked.id, said)

    def _stay(self, asked: Asked) -> Reply:
        if submission := self._session.submissions.get(asked.id or ""):
            self._presence.arrive(asked.tab, self._session.marker, submission.handin)
        return {}

    def _leave(self, asked: Asked) -> Reply:
        self._presence.leave(asked.tab)
        return {}
