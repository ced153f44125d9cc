"""What the marking page fetches beside a sheet: the pages of a student's documents, and the reports."""

from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, Response, abort, request, send_from_directory

from nngrade.drawing.pages import PDF, Page, Pages
from nngrade.review.guard import FILE_POLICY, PAGE_POLICY, PDF_POLICY
from nngrade.review.session import MarkingSession


def file_routes(session: MarkingSession, drawn: Pages) -> Blueprint:
    routes = Blueprint("files", __name__)

    def handed_in() -> dict[str, bytes]:
        with session.lock:
            submission = session.submissions.get(request.args.get("student", "")) or abort(404)
        return session.store.handed_in(submission.handin)

    def page_at(number: int) -> Page:
        """By number, so that no path from a request ever reaches the disk."""
        found = drawn.of(handed_in(), session.config.outputs)
        return found[number] if number < len(found) else abort(404)

    @routes.get("/pages")
    def pages() -> list[dict[str, Any]]:
        found = drawn.of(handed_in(), session.config.outputs)
        return [page._asdict() | {"picture": bool(page.picture)} for page in found]

    @routes.get("/pages/<int:number>")
    def picture(number: int) -> Response:
        page = page_at(number)
        policy = PDF_POLICY if page.media_type == PDF else FILE_POLICY
        return Response(page.picture, mimetype=page.media_type, headers={"Content-Security-Policy": policy})

    @routes.get("/pages/<int:number>/original")
    def original(number: int) -> Response:
        data = handed_in()[page_at(number).path]
        return Response(data, mimetype="application/octet-stream", headers={"Content-Disposition": "attachment"})

    @routes.get("/results/<path:name>")
    def report(name: str) -> Response:
        if any(part.startswith(".") for part in PurePosixPath(name).parts):
            abort(404)
        response = send_from_directory(session.store.folder.absolute(), name)
        if name in ("index.html", "integrity.html") or (name.startswith("staff/") and name.endswith(".html")):
            response.headers["Content-Security-Policy"] = PAGE_POLICY.format("'unsafe-inline'")
        return response

    return routes
