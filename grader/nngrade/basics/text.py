"""Bytes to text, and small helpers for messages."""

import re
from collections.abc import Iterable

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]{1,2}|(?:(?![\u3040-\u9fff])[^\W\d_]|[\u0900-\u0dff]){2,}")
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
CODE_PAGES = (*(f"cp{number}" for number in (*range(1250, 1258), 874, 932, 949)), "gb18030", "big5hkscs")
"""What Windows saves in, around the world."""


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace")


def encoding_of(data: bytes) -> str:
    """Any but the UNICODE ones is a guess."""
    if data.isascii() and b"\0" not in data:  # spares most runs the 60 ms that the library takes to load
        return "ascii"
    from chardet import detect

    found = detect(data, include_encodings=UNICODE + CODE_PAGES, max_bytes=len(data) + 1, compat_names=False)
    return found["encoding"] or "utf-8"


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """Without the control characters that could steer a terminal or break a file format."""
    return _UNPRINTABLE.sub("\ufffd", text)


def shorten(text: str, length: int = 200) -> str:
    return printable(text if len(text) <= length else text[: length - 3] + "...")


def words_in(text: str) -> list[str]:
    """In lower case. In a script with no spaces, every two characters count as a word."""
    return _WORD.findall(text.lower())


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
