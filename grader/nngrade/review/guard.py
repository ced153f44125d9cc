"""Lets in only the browser that has the token, and gives each answer as few rights as it needs."""

import secrets

from flask import Flask, Response, request

HOST = "127.0.0.1"
NOTHING = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
PAGE_POLICY = (
    f"{NOTHING}; img-src 'self' data:; frame-src 'self'; connect-src 'self'; frame-ancestors 'none'; script-src {{}}"
)
PDF_POLICY = f"{NOTHING}; img-src data:; frame-ancestors 'self'"
"""Browsers will not show a PDF in a sandbox. Their viewers keep its scripts away from the page."""
FILE_POLICY = f"{PDF_POLICY}; sandbox"
"""A student's file gets no script and an origin of its own, even when it is opened by itself."""
REFUSAL = "Open the address that `nngrade review` printed. After that, links to the marking page work in this browser."


def guard(app: Flask, token: str, port: int) -> None:
    """The token comes once, in the address, and after that in a cookie, so that plain links work."""
    cookie = f"nngrade-{port}"

    def is_token(given: str) -> bool:
        return secrets.compare_digest(given.encode(), token.encode())

    @app.before_request
    def check() -> Response | None:
        """The host check stops DNS rebinding, and the origin check stops another site's page."""
        own = f"http://{request.host}"
        is_ours = request.host in (f"{HOST}:{port}", f"localhost:{port}") and request.headers.get("Origin", own) == own
        if is_ours and (is_token(request.args.get("token", "")) or is_token(request.cookies.get(cookie, ""))):
            return None
        return Response(REFUSAL, 403, mimetype="text/plain")

    @app.after_request
    def harden(response: Response) -> Response:
        if response.status_code < 400 and is_token(request.args.get("token", "")):
            response.set_cookie(cookie, token, httponly=True, samesite="Lax")
        response.headers.setdefault("Content-Security-Policy", FILE_POLICY)
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Cache-Control"] = "no-store"
        return response
