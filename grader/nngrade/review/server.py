"""Serves the marking page on loopback."""

import logging
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress

from flask import Flask, Response
from werkzeug.serving import make_server

from nngrade.basics.errors import UsageError
from nngrade.drawing.converting import Converter
from nngrade.drawing.pages import Pages
from nngrade.reports.pages import templates
from nngrade.review.actions import Actions
from nngrade.review.exports import ExportUpdater
from nngrade.review.files import file_routes
from nngrade.review.guard import HOST, PAGE_POLICY, guard
from nngrade.review.session import MarkingSession


def create_app(session: MarkingSession, updater: ExportUpdater, converter: Converter) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 1_000_000
    app.register_blueprint(Actions(session, updater).blueprint())
    app.register_blueprint(file_routes(session, Pages(converter)))

    @app.get("/")
    def page() -> Response:
        nonce = secrets.token_urlsafe()
        html = templates().get_template("staff/review/page.html").render(session=session, nonce=nonce)
        return Response(html, headers={"Content-Security-Policy": PAGE_POLICY.format(f"'nonce-{nonce}'")})

    return app


def serve(
    session: MarkingSession, converter: Converter, port: int, announce: Callable[[str], None], *, open_browser: bool
) -> None:
    store, token = session.store, secrets.token_urlsafe(24)
    listener, updater = _listen(port, store.marking_port), ExportUpdater(store)
    port = listener.getsockname()[1]
    guard(app := create_app(session, updater, converter), token, port)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its log of requests would repeat the token
    server = make_server(HOST, port, app, threaded=True, fd=listener.fileno())
    updater.start()
    announce(url := f"http://{HOST}:{port}/?token={token}")
    announce(f"Marking as {session.marker}. Every mark is saved at once. Press Ctrl-C when you have finished.")
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    with closing(converter), suppress(KeyboardInterrupt):
        server.serve_forever()
    updater.finish()
    announce(updater.problem or f"The reports and exports in {store.folder} are up to date.")


def _listen(asked: int, usual: int) -> socket.socket:
    """The class page links to the usual port, and the browser keeps unsaved text by port."""
    try:
        return socket.create_server((HOST, asked or usual))
    except OSError as error:
        if asked:
            raise UsageError(f"Port {asked} cannot be used ({error.strerror}); choose another with --port.") from None
        return socket.create_server((HOST, 0))
