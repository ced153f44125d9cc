"""Who has which hand-in open. It is kept in files, so that two servers on one folder see each other."""

import time
from contextlib import suppress
from pathlib import Path

from nngrade.basics.disk import write_whole

FORGOTTEN_SECONDS = 150
"""A browser lets a tab in the background speak only once a minute."""


class Presence:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(exist_ok=True)

    def arrive(self, tab: str, marker: str, handin: str) -> None:
        write_whole(self._folder / f"{tab}.txt", f"{marker}\n{handin}")

    def leave(self, tab: str) -> None:
        (self._folder / f"{tab}.txt").unlink(missing_ok=True)

    def others(self, tab: str) -> dict[str, str]:
        """The marker, by hand-in."""
        found = {}
        for path in self._folder.glob("*.txt"):
            with suppress(OSError):  # that tab may have left just now
                if time.time() - path.stat().st_mtime > FORGOTTEN_SECONDS:
                    path.unlink()
                elif path.stem != tab:
                    marker, _, handin = path.read_text("utf-8", "replace").partition("\n")
                    found[handin] = marker
        return found
