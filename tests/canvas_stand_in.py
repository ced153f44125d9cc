"""A small Canvas on loopback, with its file store at a second origin. It follows what Canvas's source does."""

import logging
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count

from flask import Flask, abort, jsonify, redirect, request
from werkzeug.serving import make_server

TOKEN = "7~a-token-made-up-for-tests"
DUE = "2031-03-04T23:59:00Z"
COURSE = "/api/v1/courses/1"
ASSIGNMENT = f"{COURSE}/assignments/2"


@dataclass
class Enrolled:
    id: int
    name: str
    section: str
    due: str = DUE
    attempts: list = field(default_factory=list)
    entered: float | None = None
    excused: bool = False
    status: str | None = None
    comments: list = field(default_factory=list)

    @property
    def is_late(self):
        times = [attempt["submitted_at"] for attempt in self.attempts[-1:]]
        return self.status is None and any(time > self.due for time in times)


class StandIn:
    def __init__(self):
        self.assignment = {"id": 2, "name": "Homework 5", "points_possible": 50, "post_manually": False}
        self.students, self.groups, self.files, self.numbers = {}, {}, {}, count(7001)
        self.late_deduction, self.page_size = 0, 2
        self.requests, self.writes, self.tokens_elsewhere = [], [], []
        self.before = self.after_write = lambda: None
        """Either may answer in place of Canvas."""
        self._lock = threading.Lock()

    def enrol(self, id, name, section="Lab 1"):
        self.students[id] = Enrolled(id, name, section)

    def submit(self, id, files, when="2031-03-04T12:00:00Z"):
        attachments = [self._store(name, text.encode()) for name, text in files.items()]
        for student in self._team_of(id):
            attempt = {"attempt": len(student.attempts) + 1, "submitted_at": when, "attachments": attachments}
            student.attempts.append(attempt | {"submission_type": "online_upload" if files else "online_url"})
        return attachments

    def reports(self, id):
        return [self.files[file["id"]].decode() for c in self.students[id].comments for file in c["attachments"]]

    def grades(self):
        return {id: "EX" if student.excused else student.entered for id, student in self.students.items()}

    def _store(self, name, data):
        self.files[number := next(self.numbers)] = data
        return {"id": number, "display_name": name, "size": len(data), "url": f"{self.origin}/files/{number}/download"}

    def _team_of(self, id):
        return [self.students[each] for each in next((ids for ids in self.groups.values() if id in ids), [id])]

    def _json(self, student):
        deducted = student.entered and student.entered - self.late_deduction * student.is_late
        group = next((name for name, ids in self.groups.items() if student.id in ids), None)
        latest = student.attempts[-1] if student.attempts else {"attempt": None, "submitted_at": None}
        late_by = datetime.fromisoformat((latest["submitted_at"] or DUE)[:-1]) - datetime.fromisoformat(
            student.due[:-1]
        )
        extras = {
            "user": {
                "id": student.id,
                "name": student.name,
                "sortable_name": student.name,
                "login_id": f"u{student.id}",
            },
            "group": {"id": group and len(group), "name": group},
            "submission_history": student.attempts or [latest],
            "submission_comments": student.comments,
        }
        return {
            "user_id": student.id,
            "cached_due_date": student.due,
            "late": student.is_late,
            "seconds_late": max(0, late_by.total_seconds()),
            "late_policy_status": student.status,
            "excused": student.excused,
            "entered_score": student.entered,
            "score": deducted,
            **latest,
            **{name: extras[name] for name in request.args.getlist("include[]")},
        }

    def _paged(self, items):
        start = int(request.args.get("page", "bookmark:0").partition(":")[2])
        response, end = jsonify(items[start : start + self.page_size]), start + self.page_size
        if end < len(items):
            includes = "".join(f"&include%5B%5D={name}" for name in request.args.getlist("include[]"))
            response.headers["link"] = f'<{request.base_url}?page=bookmark:{end}{includes}>; rel="next"'
        return response

    def _update(self, id):
        form, student = request.form, self.students.get(id) or abort(401)
        team = self._team_of(id)
        if "submission[excuse]" in form:
            student.excused, student.entered = True, None
        if "submission[posted_grade]" in form:
            alone = self.assignment.get("grade_group_students_individually")
            for member in [student] if alone else [each for each in team if each is student or not each.excused]:
                member.excused, member.entered = False, float(form["submission[posted_grade]"])
        if "comment[text_comment]" in form:
            files = [self.uploaded[int(number)] for number in form.getlist("comment[file_ids][]")]
            for member in team if form.get("comment[group_comment]") == "true" else [student]:
                member.comments.append({"comment": form["comment[text_comment]"], "attachments": files})
        self.writes.append((id, form.to_dict()))
        return self.after_write() or self._json(student)

    def _canvas(self):
        app = Flask("canvas")

        @app.before_request
        def admit():
            self.requests.append(f"{request.method} {request.path}")
            if request.headers.get("Authorization") != f"Bearer {TOKEN}":
                return {"errors": [{"message": "Invalid access token."}]}, 401, {"WWW-Authenticate": "Bearer"}
            with self._lock:
                return self.before()

        def sections():
            names = sorted({student.section for student in self.students.values()})
            return [
                {"name": n, "students": [{"id": s.id} for s in self.students.values() if s.section == n]} for n in names
            ]

        def groups():
            return [{"group_category_id": 9, "users": [{"id": id} for id in ids]} for ids in self.groups.values()]

        def late_policy():
            return {"late_policy": {"late_submission_deduction_enabled": True}} if self.late_deduction else abort(404)

        def upload_place(id):
            return {"upload_url": f"{self.store}/upload", "upload_params": {"key": request.form["name"], "user": id}}

        routes = {
            ASSIGNMENT: lambda: self.assignment | {"group_category_id": 9 if self.groups else None},
            f"{ASSIGNMENT}/submissions": lambda: self._paged([*map(self._json, self.students.values())]),
            f"{ASSIGNMENT}/submissions/<int:id>": lambda id: self._json(self.students[id]),
            f"{COURSE}/sections": lambda: self._paged(sections()),
            f"{COURSE}/groups": lambda: self._paged(groups()),
            f"{COURSE}/late_policy": late_policy,
            "/files/<int:id>/download": lambda id: redirect(f"{self.store}/{id}") if id in self.files else abort(403),
            "/api/v1/files/<int:id>/create_success": lambda id: self.uploaded[id],
        }
        for path, view in routes.items():
            app.add_url_rule(path, path, view)
        app.put(f"{ASSIGNMENT}/submissions/<int:id>")(self._update)
        app.post(f"{ASSIGNMENT}/submissions/<int:id>/comments/files")(upload_place)
        return app

    def _file_store(self):
        app, self.uploaded = Flask("store"), {}

        @app.before_request
        def refuse_tokens():
            if TOKEN in f"{request.headers} {request.url}":
                self.tokens_elsewhere.append(request.url)
                abort(400)

        @app.get("/<int:id>")
        def download(id):
            return self.files[id]

        @app.post("/upload")
        def upload():
            """It ends in either of Canvas's two ways."""
            file = self._store(request.form["key"], request.files["file"].read())
            self.uploaded[file["id"]] = file
            return (
                (file, 201) if file["id"] % 2 else redirect(f"{self.origin}/api/v1/files/{file['id']}/create_success")
            )

        return app

    @contextmanager
    def serving(self):
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        servers = [make_server("127.0.0.1", 0, app, threaded=True) for app in (self._canvas(), self._file_store())]
        self.origin, self.store = (f"http://127.0.0.1:{server.port}" for server in servers)
        self.address = f"{self.origin}/courses/1/assignments/2"
        for server in servers:
            threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield self
        finally:
            for server in servers:
                server.shutdown()
                server.server_close()
