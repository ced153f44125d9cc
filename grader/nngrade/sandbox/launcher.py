"""The small process that forks, confines and watches each run.

It is started by exec and told nothing but commands, so no child inherits an answer in memory.
It reads one JSON line of settings, then answers each line, which calls a method of `Launcher`, with a line.
"""

import contextlib
import ctypes
import fcntl
import importlib
import json
import math
import os
import resource
import signal
import sys
from typing import Any, NoReturn

from nngrade.sandbox.request import CONSOLE, Ending, Request
from nngrade.sandbox.watch import MOST_THREADS, SIGNALS, Child, watch

LIBC = ctypes.CDLL(None, use_errno=True)
SET_PDEATHSIG, SET_SECCOMP, SET_SECUREBITS, SET_NO_NEW_PRIVS, CAP_AMBIENT = 1, 22, 28, 38, 47
LANDLOCK_RESTRICT_SELF = 446
CAP_DAC_OVERRIDE = 1
RESERVED_MB = 768
"""Address space that a runtime reserves without using it."""


def serve() -> None:
    settings = json.loads(sys.stdin.readline())
    signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
    launcher = Launcher(settings)
    try:
        for line in sys.stdin:
            command, *arguments = json.loads(line)
            print(json.dumps(getattr(launcher, command)(*arguments)), flush=True)
    finally:  # the grader ends us with a signal, so it has been killed itself, and tidying up falls to us
        importlib.import_module("shutil").rmtree(settings["root"], ignore_errors=True)
        os._exit(0)


class Launcher:
    """Has one child at most."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        self._paused: Child | None = None

    def run(self, *fields: Any) -> Ending | str:
        """Gives the reason if the child could not be started."""
        self.end()
        request = Request(*fields)
        module = importlib.import_module(request.module) if request.module else None
        if module:
            module.prepare(request.argv)
        (failures, failure), (pipe, childs_end) = os.pipe(), os.pipe()
        fcntl.fcntl(pipe, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC | os.O_NONBLOCK)
        if not (pid := os.fork()):
            os.dup2(childs_end, 0)
            _child(request, self._settings, module, failure)
        os.close(failure)
        os.close(childs_end)
        with open(failures) as said:
            problem = said.read()
        ending = self._watch(Child(pid, request, pipe))
        return problem or ending

    def resume(self, *fields: Any) -> Ending | None:
        if not self._paused or self._paused.request != Request(*fields):
            return None
        os.kill(self._paused.pid, signal.SIGCONT)
        return self._watch(self._paused)

    def end(self) -> None:
        if child := self._paused:
            os.kill(child.pid, signal.SIGKILL)
            os.waitpid(child.pid, 0)
            os.close(child.pipe)
            self._paused = None

    def _watch(self, child: Child) -> Ending:
        ending = watch(child, self._settings["folder"])
        self._paused = child if ending.is_paused else None
        if not ending.is_paused:
            os.close(child.pipe)
        return ending


def _child(request: Request, settings: dict[str, Any], module: Any, failure: int) -> NoReturn:
    try:
        try:
            _enter_folder(settings["folder"])
            _set_limits(request, own_user=settings["user"] is not None)
            _confine(settings["user"], settings["landlock"], bytes.fromhex(settings["seccomp"]))
            if not module:
                os.execv(request.argv[0], request.argv)
        except BaseException as error:
            os.write(failure, repr(error).encode())
            raise
        os.closerange(3, 1024)
        module.main(request.argv)
        os._exit(0)
    finally:
        os._exit(1)


def _enter_folder(folder: str) -> None:
    os.chdir(folder)
    with contextlib.suppress(FileNotFoundError):
        os.unlink(CONSOLE)
    console = os.open(CONSOLE, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644)
    os.dup2(console, 1)
    os.dup2(console, 2)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])


def _set_limits(request: Request, *, own_user: bool) -> None:
    """The watcher is more exact; these hold between its looks."""
    cpu = math.ceil(request.cpu_seconds) + 1
    limits = {
        resource.RLIMIT_CPU: cpu,
        resource.RLIMIT_AS: (request.memory_mb + RESERVED_MB) << 20,
        resource.RLIMIT_FSIZE: request.disk_mb << 20,
        resource.RLIMIT_NOFILE: 1024,
        resource.RLIMIT_CORE: 0,
    }
    if own_user:  # this counts all of a user's threads, so it suits only a user who has no others
        limits[resource.RLIMIT_NPROC] = 2 * MOST_THREADS
    for limit, wanted in limits.items():
        hard = resource.getrlimit(limit)[1]
        value = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(limit, (value, value))


def _confine(user: int | None, landlock: int | None, seccomp: bytes) -> None:
    if os.geteuid() == 0:
        _give_up_root(user, landlocked=landlock is not None)
    _prctl(SET_PDEATHSIG, signal.SIGKILL)
    _prctl(SET_NO_NEW_PRIVS, 1)
    if landlock is not None:
        _check(LIBC.syscall(LANDLOCK_RESTRICT_SELF, landlock, 0))
        os.close(landlock)
    instructions = ctypes.create_string_buffer(seccomp)
    program = (ctypes.c_ulong * 2)(len(seccomp) // 8, ctypes.addressof(instructions))
    _prctl(SET_SECCOMP, 2, ctypes.addressof(program))


def _give_up_root(user: int | None, *, landlocked: bool) -> None:
    """Under Landlock, which then decides every access, one capability stays.

    It lets the program reach a Python or a cache that is installed under root's private home folder.
    """
    if user is not None:
        if landlocked:
            _prctl(SET_SECUREBITS, 0b1100)  # capabilities outlast the change of user
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
    if landlocked:
        header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        _check(LIBC.capget(header, sets))
        kept = sets[1] & 1 << CAP_DAC_OVERRIDE
        _check(LIBC.capset(header, (ctypes.c_uint32 * 6)(kept, kept, kept)))
        if kept:
            _prctl(CAP_AMBIENT, 2, CAP_DAC_OVERRIDE)


def _prctl(option: int, *arguments: int) -> None:
    _check(LIBC.prctl(option, *map(ctypes.c_ulong, (*arguments, 0, 0, 0)[:4])))


def _check(result: int) -> None:
    if result:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
