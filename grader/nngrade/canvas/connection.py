"""HTTP to Canvas: the token, redirects, pages, throttling and time-outs."""

import time
from collections.abc import Iterator
from typing import Any

import httpx

from nngrade.basics.errors import GraderFault, UsageError
from nngrade.canvas.address import TOKEN, is_loopback, is_private, origin_of

TIMEOUT = httpx.Timeout(60, connect=15)
PAUSES = (0.25, 1, 2, 4, 8, 15, 30)
LONGEST_PAUSE = 120
MOST_FAILURES, MOST_REDIRECTS, MOST_PAGES = 3, 10, 5000
MOST_BYTES = 120_000_000
PAGE_SIZE = 100


class Refused(UsageError):
    """Canvas understood the request, and said no."""

    def __init__(self, status: int) -> None:
        super().__init__(f"Canvas answered {status} ({httpx.codes.get_reason_phrase(status)}).")
        self.status = status


class NoReply(GraderFault):
    """A request that changes something may have been carried out all the same."""


class Connection:
    def __init__(self, origin: str, token: str) -> None:
        self._origin, self._token = origin, token
        self._is_local = is_loopback(httpx.URL(origin))
        # A proxy could read plain http.
        self._client = httpx.Client(timeout=TIMEOUT, trust_env=not self._is_local)

    def get(self, url: str, **query: Any) -> httpx.Response:
        return self.send("GET", str(httpx.URL(url).copy_merge_params(query)) if query else url)

    def pages(self, url: str, **query: Any) -> Iterator[httpx.Response]:
        yield (page := self.get(url, per_page=PAGE_SIZE, **query))
        seen: set[str] = set()
        while link := page.links.get("next", {}).get("url"):
            if link in seen or len(seen) > MOST_PAGES or origin_of(page.url.join(link)) != self._origin:
                raise GraderFault("Canvas's list of pages has no end, or leads to another site.")
            seen.add(link)
            yield (page := self.get(str(page.url.join(link))))

    def send(self, method: str, address: str, *, with_token: bool = True, **content: Any) -> httpx.Response:
        """Only a GET or an upload is followed to another place, and then by a GET."""
        url = httpx.URL(address)
        for _ in range(MOST_REDIRECTS):
            response = self._send_patiently(method, url, with_token, content)
            if not response.has_redirect_location:
                return self._accepted(response)
            if method != "GET" and with_token:
                raise Refused(response.status_code)
            method, url, with_token, content = "GET", url.join(response.headers["Location"]), True, {}
        raise GraderFault("Canvas keeps redirecting.")

    def close(self) -> None:
        self._client.close()

    def _send_patiently(self, method: str, url: httpx.URL, with_token: bool, content: dict[str, Any]) -> httpx.Response:
        """A throttled request was not carried out, so any may be sent again. After a failure, only a GET may."""
        failures = 0
        for pause in PAUSES:
            try:
                response = self._send_once(method, url, with_token, content)
                if not _is_throttled(response):
                    return response
                asked = response.headers.get("Retry-After", "")
                pause = min(int(asked), LONGEST_PAUSE) if asked.isdecimal() else pause
            except NoReply:
                if method != "GET" or (failures := failures + 1) == MOST_FAILURES:
                    raise
            time.sleep(pause)
        raise GraderFault("Canvas keeps saying that it gets too many requests; try again in a few minutes.")

    def _send_once(self, method: str, url: httpx.URL, with_token: bool, content: dict[str, Any]) -> httpx.Response:
        if not is_private(url) or (is_loopback(url) and not self._is_local):
            raise GraderFault(f"Canvas sent us to {origin_of(url)}, which is not a safe address.")
        is_canvas = with_token and origin_of(url) == self._origin
        headers, data = {"Authorization": f"Bearer {self._token}"} if is_canvas else {}, bytearray()
        try:
            with self._client.stream(method, url, headers=headers, **content) as response:
                for piece in response.iter_bytes():
                    data += piece
                    if len(data) > MOST_BYTES:
                        raise GraderFault(f"Canvas sent more than {MOST_BYTES // 10**6} MB in one reply.")
        except httpx.RequestError as error:
            raise NoReply(f"{url.host} does not answer ({type(error).__name__}); try again.") from None
        if response.is_server_error:
            raise NoReply(f"{url.host} answered with error {response.status_code}; try again later.")
        response.headers.pop("Content-Encoding", None)  # the data is decoded already
        return httpx.Response(
            response.status_code, headers=response.headers, content=bytes(data), request=response.request
        )

    def _accepted(self, response: httpx.Response) -> httpx.Response:
        had_token = "Authorization" in response.request.headers
        if response.status_code == httpx.codes.UNAUTHORIZED and had_token and "WWW-Authenticate" in response.headers:
            raise UsageError(f"Canvas does not accept the token in {TOKEN}; it may have expired, so make a new one.")
        if not response.is_success:
            raise Refused(response.status_code)
        return response


def _is_throttled(response: httpx.Response) -> bool:
    is_forbidden = response.status_code == httpx.codes.FORBIDDEN
    return response.status_code == httpx.codes.TOO_MANY_REQUESTS or (is_forbidden and "Rate Limit" in response.text)
