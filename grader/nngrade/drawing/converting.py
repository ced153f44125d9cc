"""Has a student's PDF, photo or office document drawn. The libraries that read it run confined, and under limits."""

import json
import shutil
import sys
import threading
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from nngrade.basics.disk import package_folder
from nngrade.basics.errors import GraderFault
from nngrade.drawing import converter
from nngrade.sandbox.box import Box, empty
from nngrade.sandbox.proof import Needs, NoConfinement, prove
from nngrade.sandbox.request import Ending, Request

CPU_SECONDS, MEMORY_MB, DISK_MB = 20, 1500, 200
RESTART = 81
"""How LibreOffice ends when it has just made its settings folder."""
USUAL_PLACES = ("/Applications/LibreOffice.app/Contents/MacOS/soffice", "C:/Program Files/LibreOffice/program/soffice")
SHARED = """/etc/fonts /usr/share /usr/local/share/fonts /var/cache/fontconfig
    /etc/libreoffice /var/lib/libreoffice /var/spool/libreoffice"""
"""Fonts, and LibreOffice's settings."""


class CannotDraw(Exception):
    """Says why."""


class NotConfined(CannotDraw):
    """A container may still do it."""


class Drawn(NamedTuple):
    pictures: list[bytes]
    pages: int
    """There may be more than were drawn."""


def find_libreoffice() -> Path | None:
    """On Linux, the program itself: the script in front of it starts other processes."""
    found = next(filter(None, map(shutil.which, ("soffice", "libreoffice", *USUAL_PLACES))), None)
    if found and sys.platform == "linux":
        program = Path(found).resolve().with_name("soffice.bin")
        return program if program.exists() else None
    return Path(found) if found else None


class Converter:
    """Draws one document at a time."""

    def __init__(self, secrets: list[Path], *, unconfined: bool = False) -> None:
        self._secrets, self._unconfined, self._lock = secrets, unconfined, threading.Lock()
        self._office = find_libreoffice()

    def draw(self, data: bytes, suffix: str, *, needs_office: bool) -> Drawn:
        with self._lock:
            box = self._box
            if needs_office and not self._office:
                raise CannotDraw("LibreOffice is not installed")
            try:
                (box.work / (name := converter.DOCUMENT + suffix)).write_bytes(data)
                if needs_office and self._run(name, str(self._office)).status == RESTART:
                    self._run(name, str(self._office))
                self._run(f"{converter.DOCUMENT}.pdf" if needs_office else name)
                if not (said := box.read(converter.COUNT, 9) or b"").isdigit():
                    raise CannotDraw("it is damaged, has a password, or is in a format that we cannot read")
                pages = int(said)
                names = [f"{number + 1}.jpg" for number in range(min(pages, converter.MOST_PAGES))]
                return Drawn([box.read(name, DISK_MB << 20) or b"" for name in names], pages)
            finally:
                empty(box.work)

    def close(self) -> None:
        if "_box" in vars(self):
            self._box.close()

    def _run(self, *arguments: str) -> Ending:
        packages = json.dumps([str(package_folder("PIL").parent)])
        try:
            ending = self._box.run(Request([packages, *arguments], CPU_SECONDS, MEMORY_MB, DISK_MB, converter.__name__))
        except GraderFault as fault:
            raise CannotDraw(str(fault).rstrip(".")) from None
        if ending.stopped:
            raise CannotDraw("it takes too much time or memory")
        return ending

    @cached_property
    def _box(self) -> Box:
        if self._unconfined:
            return Box()
        trees = [*map(Path, SHARED.split()), *([self._office.parent.parent] if self._office else [])]
        try:
            return prove([Needs(trees=trees, modules=[converter.__name__])], self._secrets, for_office=True)[1]
        except NoConfinement as reason:
            raise NotConfined(f"this computer cannot open it safely ({reason})") from None
