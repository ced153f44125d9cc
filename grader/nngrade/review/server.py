"""Serves the marking page on loopback, to the holder of the token only."""

import logging
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request
from pydantic import ValidationError
from werkzeug.serving import make_server

from nngrade.classroom.store import Store
from nngrade.model.base import Model
from nngrade.model.errors import UsageError
from nngrade.reports.pages import listings, templates
from nngrade.review.exports import ExportUpdater
from nngrade.review.session import Conflict, MarkingSession

HOST = "127.0.0.1"
LEVELS = {"0": 0, "1": 0.25, "2": 0.5, "3": 0.75, "4": 1}
PAGE_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; frame-src 'self'; connect-src 'self'; "
    "script-src 'nonce-{}'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# A student's file gets no script and an origin of its own, even when it is opened by itself.
FILE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'; sandbox"
CONFLICT = "Not saved: this row of marks.csv was changed elsewhere. It is shown here as it is now."


class Marking(Model):
    cells: dict[str, str]
    seen: dict[str, str]
    advance: bool = True


def create_app(session: MarkingSession, updater: ExportUpdater, token: str, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 100_000
    nonce = secrets.token_urlsafe()
    hosts = (f"{HOST}:{port}", f"localhost:{port}")

    @app.before_request
    def guard() -> None:
        """The host check stops DNS rebinding, and the origin check stops another site's page."""
        own_origin = request.headers.get("Origin", f"http://{request.host}") == f"http://{request.host}"
        has_token = secrets.compare_digest(request.args.get("token", "").encode(), token.encode())
        if not (request.host in hosts and own_origin and has_token):
            abort(403)

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", PAGE_POLICY.format(nonce))
        response.headers.update(
            {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin", "Cache-Control": "no-store"}
        )
        return response

    def sheet(place: int, message: str = "") -> dict[str, Any]:
        student = session.student(place)
        html = (
            templates()
            .get_template("staff/sheet.html")
            .render(
                session=session,
                place=place,
                grade=student.grade,
                cells=session.cells(place),
                mark=session.mark_of(place),
                documents=session.documents(place),
                listings=listings(student.record.sources, student.grade.findings),
                levels=LEVELS,
                token=token,
            )
        )
        return {"place": place, "html": html, "seen": session.cells(place), "message": message or updater.problem}

    def act(place: int, action: Callable[[], int | None] = lambda: None) -> tuple[dict[str, Any], int]:
        """Does something in the session, then shows the student that it names, or else this one."""
        with session.lock:
            try:
                session.refresh()
                if not 0 <= place < len(session.submissions):
                    abort(404)
                shown = action()
                return sheet(place if shown is None else shown), 200
            except Conflict:
                session.refresh()
                return sheet(place, CONFLICT), 409
            except (UsageError, OSError, ValidationError) as error:
                return {"message": f"Not saved. {error}"}, 400

    @app.get("/")
    def page() -> str:
        with session.lock:
            return (
                templates()
                .get_template("staff/review.html")
                .render(title=session.config.title, nonce=nonce, first=session.next_waiting(-1) or 0)
            )

    @app.get("/students/<int:place>")
    def show(place: int) -> Any:
        return act(place)

    @app.post("/students/<int:place>/mark")
    def mark(place: int) -> Any:
        def save() -> int | None:
            marking = Marking.model_validate(request.get_json())
            session.mark(place, marking.cells, marking.seen)
            return session.next_waiting(place) if marking.advance else None

        return act(place, save)

    @app.post("/students/<int:place>/rest/<points>")
    def rest(place: int, points: str) -> Any:
        return act(place, lambda: session.mark_rest(place, points))

    @app.post("/students/<int:place>/undo")
    def undo(place: int) -> Any:
        return act(place, session.undo)

    @app.get("/students/<int:place>/documents/<int:number>")
    def document(place: int, number: int) -> Response:
        """By number, so that no path from a request ever reaches the disk."""
        with session.lock:
            found = session.documents(place)[number : number + 1] if place < len(session.submissions) else []
        if not found:
            abort(404)
        # Browsers will not show a PDF in a sandbox. Their viewers keep its scripts away from the page.
        policy = FILE_POLICY.removesuffix("; sandbox") if found[0].kind == "pdf" else FILE_POLICY
        response = Response(found[0].data, mimetype=found[0].media_type, headers={"Content-Security-Policy": policy})
        if found[0].kind in ("download", "text"):
            response.headers["Content-Disposition"] = "attachment"
        return response

    return app


def serve(folder: Path, port: int, announce: Callable[[str], None], *, open_browser: bool) -> None:
    session, token = MarkingSession(store := Store(folder)), secrets.token_urlsafe(24)
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise UsageError(f"Port {port} cannot be used ({error.strerror}); choose another with --port.") from None
    port, updater = listener.getsockname()[1], ExportUpdater(store)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its log of requests would repeat the token
    server = make_server(HOST, port, create_app(session, updater, token, port), threaded=True, fd=listener.fileno())
    updater.start()
    announce(url := f"http://{HOST}:{port}/?token={token}")
    announce("Every mark is saved at once. Press Ctrl-C when you have finished.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve_forever()
    updater.finish()
    announce(updater.problem or f"The reports and exports in {folder} are up to date.")
