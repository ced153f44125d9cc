"""Reads a table of the library names that recent versions added. scripts/list-newer-names writes them."""

import re
from functools import cache
from pathlib import Path


def version_needed(table: Path, error: str) -> int:
    """The newest version that added a name in this message to something else that it names; 0 if there is none."""
    words = set(re.findall(r"\w+", error))
    return max((version for version, name, owners in _rows(table) if name in words and owners & words), default=0)


@cache
def _rows(table: Path) -> list[tuple[int, str, set[str]]]:
    lines = (line.split() for line in table.read_text("utf-8").splitlines() if not line.startswith("#"))
    return [(int(version), name, set(owners)) for version, name, *owners in lines]
