"""Watches a child through /proc and ends it at the first limit that it passes."""

import contextlib
import os
import signal
import time
from typing import NamedTuple

from nngrade.sandbox.request import POLL_SECONDS, Ending, Request, Stop, folder_size

MOST_THREADS = 64
RUNTIME_MB = 128
"""What an interpreter or a JVM may hold beyond the program's own memory."""
CLOCK_FACTOR = 40
"""The wall clock is only a backstop: a loaded machine must not change a grade."""
SIGNALS = (signal.SIGCHLD, signal.SIGIO)


class Child(NamedTuple):
    pid: int
    request: Request
    pipe: int
    """From its descriptor 0. It never blocks, and a write to it raises SIGIO."""


def watch(child: Child, folder: str) -> Ending:
    """SIGNALS must be blocked. The child also ends if our own parent does."""
    pid, request, parent, started = child.pid, child.request, os.getppid(), time.monotonic()
    stopped: Stop | None = None
    asleep = 0.0
    while not (ended := os.waitpid(pid, os.WNOHANG))[0]:
        if not stopped and _has_finished(child):
            os.kill(pid, signal.SIGSTOP)
            if os.WIFSTOPPED((ended := os.waitpid(pid, os.WUNTRACED))[1]):
                return Ending(0, is_paused=True)
            break
        if signal.sigtimedwait(SIGNALS, POLL_SECONDS) or stopped:
            continue
        asleep += POLL_SECONDS if _is_asleep(pid) else 0
        stopped = _limit_passed(pid, request, folder, asleep)
        if time.monotonic() - started > CLOCK_FACTOR * request.cpu_seconds or os.getppid() != parent:
            stopped = "clock"
        if stopped:
            os.kill(pid, signal.SIGKILL)
    status = os.waitstatus_to_exitcode(ended[1])
    return Ending(status, stopped or ("cpu" if status == -signal.SIGXCPU else None))


def _has_finished(child: Child) -> bool:
    try:
        return bool(os.read(child.pipe, 1))
    except BlockingIOError:
        return False


def _limit_passed(pid: int, request: Request, folder: str, asleep: float) -> Stop | None:
    fields = _stat(f"/proc/{pid}")
    ticks, threads, pages = int(fields[11]) + int(fields[12]), int(fields[17]), int(fields[21])
    passed: dict[Stop, bool] = {
        "disk": folder_size(folder) + _deleted_size(pid) >= request.disk_mb << 20,
        "memory": pages * os.sysconf("SC_PAGE_SIZE") > (request.memory_mb + RUNTIME_MB) << 20,
        "threads": threads > MOST_THREADS,
        "cpu": ticks / os.sysconf("SC_CLK_TCK") > request.cpu_seconds,
        "asleep": asleep > request.cpu_seconds,
    }
    return next((limit for limit in passed if passed[limit]), None)


def _stat(process: str) -> list[bytes]:
    with open(f"{process}/stat", "rb") as file:
        return file.read().rpartition(b")")[2].split()


def _is_asleep(pid: int) -> bool:
    """A thread that waits for a CPU or for the disk is not asleep."""
    try:
        return all(_stat(task.path)[0] not in b"RD" for task in os.scandir(f"/proc/{pid}/task"))
    except (OSError, IndexError):
        return False


def _deleted_size(pid: int) -> int:
    """Files that were unlinked but are still open take up disk too."""
    with contextlib.suppress(OSError):
        open_files = [entry.stat() for entry in os.scandir(f"/proc/{pid}/fd")]
        return sum(file.st_size for file in open_files if file.st_nlink == 0)
    return 0
