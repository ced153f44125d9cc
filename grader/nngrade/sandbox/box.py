"""A worker's scratch folders, and the plain way to run a process in them.

root/code/   the built program; it may read this
root/work/   where it runs, with its data; the only place where it may write
"""

import os
import shutil
import stat
import subprocess
import tempfile
import time
from pathlib import Path

from nngrade.sandbox.request import (
    CONSOLE,
    POLL_SECONDS,
    Ending,
    Request,
    Stop,
    bare_python,
    clean_environment,
    folder_size,
)

CLOCK_FACTOR = 3
"""Without a way to read a process's CPU time, the wall clock stands in for it, with this much slack."""


class Box:
    """Limits time and disk but confines nothing, and so works on every system."""

    can_pause = False

    def __init__(self) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="nngrade-")).resolve()
        self.code, self.work = self.root / "code", self.root / "work"
        self.code.mkdir()
        self.work.mkdir()

    def run(self, request: Request) -> Ending:
        start = bare_python(request.module, "m.prepare(sys.argv[1:]); m.main(sys.argv[1:])")
        with (self.work / CONSOLE).open("wb") as console:
            process = subprocess.Popen(
                [*start, *request.argv] if request.module else request.argv,
                cwd=self.work,
                env=clean_environment(),
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                start_new_session=True,  # so that Ctrl-C is not mistaken for the program's own crash
            )
        try:
            stopped = self._wait(process, request)
        finally:
            process.kill()
        return Ending(process.wait(), stopped)

    def resume(self, request: Request) -> bool:
        """Lets the last process go on, if it is paused and had this request. Tells whether it then paused again."""
        return False

    def clear(self) -> None:
        """Leaves nothing of the programs that have run."""
        empty(self.code)

    def _wait(self, process: "subprocess.Popen[bytes]", request: Request) -> Stop | None:
        deadline = time.monotonic() + CLOCK_FACTOR * request.cpu_seconds
        while time.monotonic() < deadline:
            try:
                process.wait(POLL_SECONDS)
                return None
            except subprocess.TimeoutExpired:
                if folder_size(str(self.work)) >= request.disk_mb << 20:
                    return "disk"
        return "cpu"

    def read(self, name: str, most: int) -> bytes | None:
        """Up to `most` bytes of a file that the program left. A link or a special file counts as none."""
        path = self.work / name
        try:
            if not stat.S_ISREG(path.lstat().st_mode):
                return None
            with path.open("rb") as file:
                return file.read(min(most, os.fstat(file.fileno()).st_size))
        except (FileNotFoundError, PermissionError):
            return None

    def close(self) -> None:
        shutil.rmtree(self.root, ignore_errors=True)


def empty(folder: Path) -> None:
    """Keeps the folder itself, to which the confinement's rules are tied."""
    for entry in os.scandir(folder):
        if entry.is_dir(follow_symlinks=False):
            shutil.rmtree(entry.path)
        else:
            os.unlink(entry.path)
