"""Bytes to text, and small helpers for messages."""

import re
from collections.abc import Iterable

from charset_normalizer import from_bytes

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def decode(data: bytes) -> str:
    # Left to choose among all encodings, the library misreads most short Windows-1252 files.
    encodings = ["utf_8", "utf_16", "cp1252", "latin_1"]
    return str(from_bytes(data, cp_isolation=encodings, threshold=99).best() or "")


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """Without the control characters that could steer a terminal or break a file format."""
    return _UNPRINTABLE.sub("\ufffd", text)


def shorten(text: str, length: int = 200) -> str:
    return printable(text if len(text) <= length else text[: length - 3] + "...")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(items: Iterable[object], most: int = 8) -> str:
    """As in "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    if any(", " in word for word in words):  # as in "Example, Ada"
        return "; ".join(words)
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
