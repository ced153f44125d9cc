"""An assignment's address, and where the token may go."""

import ipaddress
import os
import re
from contextlib import suppress
from typing import NamedTuple

import httpx

from nngrade.basics.errors import UsageError

TOKEN = "CANVAS_TOKEN"
EXAMPLE = "https://canvas.example.edu/courses/1/assignments/2"
HOST = re.compile(r"[\w.:-]+")
PATH = re.compile(r"/courses/(\d{1,20}(?:~\d{1,20})?)/assignments/(\d{1,20}(?:~\d{1,20})?)(?:/.*)?")


class Address(NamedTuple):
    origin: str
    course: str
    assignment: str

    def __str__(self) -> str:
        return f"{self.origin}/courses/{self.course}/assignments/{self.assignment}"


def read_address(text: str) -> Address:
    """The text is never repeated, since it may hold a token."""
    with suppress(httpx.InvalidURL, UnicodeError):
        url = httpx.URL(text.strip())
        if HOST.fullmatch(url.host) and not url.userinfo and (found := PATH.fullmatch(url.path)):
            if not is_private(url):
                raise UsageError("The address must begin with https://, so that nobody else can read your token.")
            return Address(origin_of(url), found[1], found[2])
    raise UsageError(f"That is not the address of a Canvas assignment, such as {EXAMPLE}.")


def origin_of(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def is_private(url: httpx.URL) -> bool:
    return url.scheme == "https" or (url.scheme == "http" and is_loopback(url))


def is_loopback(url: httpx.URL) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(url.host).is_loopback
    return url.host == "localhost"


def take_token() -> str:
    """It leaves the environment, so that no process that we start has it."""
    token = os.environ.pop(TOKEN, "").strip()
    if not token:
        raise UsageError(f"Put a token in {TOKEN}; Canvas makes one under Account, Settings, New Access Token.")
    if not re.fullmatch(r"[!-~]+", token):
        raise UsageError(f"{TOKEN} holds a space or another character that no token has; copy it again.")
    return token
