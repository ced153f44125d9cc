"""Dates as an LMS writes them, in any language."""

import re
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

YEAR = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)")
LONGEST = 100


@lru_cache(maxsize=1024)
def read_time(text: str) -> datetime | None:
    """Only with the month in words or the year first, since 03/04 is two different days."""
    is_clear = re.match(r"\d{4}\D", text) or re.search(r"[^\W\d]{3}.*\d{4}", text)
    if not is_clear or len(text) > LONGEST:
        return None
    with suppress(ValueError):  # the library would read this one in the order of some language
        return datetime.fromisoformat(re.sub(r" ?Z$", "+00:00", re.sub(r" (?=[+-]\d\d:)", "", text)))
    from dateparser import parse

    time: datetime | None = parse(text, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]})
    return time
