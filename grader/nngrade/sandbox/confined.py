"""A box whose runs go through a launcher, which confines them. Linux only."""

import contextlib
import json
import os
import secrets
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nngrade.basics.errors import GraderFault
from nngrade.sandbox.box import Box
from nngrade.sandbox.landlock import make_ruleset
from nngrade.sandbox.request import Ending, Request, bare_python, clean_environment
from nngrade.sandbox.seccomp import compile_filter

THROWAWAY_USERS = range(30_000, 60_000)


@dataclass(frozen=True)
class Confinement:
    """The layers beyond seccomp and resource limits, which are always on."""

    own_user: bool
    landlock: bool
    readable: tuple[Path, ...]
    listable: tuple[Path, ...]
    modules: tuple[str, ...]
    """Those that requests may name. The launcher imports them while it can still find our code."""
    for_office: bool = False

    def box(self) -> "ConfinedBox":
        """With its launcher already running, which removes the box if the grader is killed."""
        box = ConfinedBox(self)
        box.launcher()
        return box

    def __str__(self) -> str:
        layers = ["Landlock"] * self.landlock + ["a throwaway user"] * self.own_user
        return ", ".join([*layers, "seccomp and resource limits"])


class ConfinedBox(Box):
    can_pause = True

    def __init__(self, confinement: Confinement) -> None:
        super().__init__()
        self._confinement = confinement
        self._launcher: subprocess.Popen[str] | None = None

    def launcher(self) -> "subprocess.Popen[str]":
        self._launcher = self._launcher or self._start()
        return self._launcher

    def run(self, request: Request) -> Ending:
        reply = self._ask("run", *request)
        if isinstance(reply, str):
            raise GraderFault(f"A confined program could not be started: {reply}.")
        return Ending(*reply) if reply else Ending(-signal.SIGKILL)

    def resume(self, request: Request) -> bool:
        reply = self._ask("resume", *request)
        return bool(reply) and Ending(*reply).is_paused

    def clear(self) -> None:
        self._ask("end")
        super().clear()

    def _ask(self, *command: object) -> Any:
        """None if the launcher has been killed."""
        launcher = self.launcher()
        assert launcher.stdin and launcher.stdout
        try:
            print(json.dumps(command), file=launcher.stdin, flush=True)
            return json.loads(launcher.stdout.readline())
        except (OSError, ValueError):
            self._stop()
            return None

    def _start(self) -> "subprocess.Popen[str]":
        confinement, seccomp = self._confinement, compile_filter(for_office=self._confinement.for_office)
        user = secrets.choice(THROWAWAY_USERS) if confinement.own_user else None
        if user:
            os.chown(self.work, user, user)
            os.chown(self.root, 0, user)
            self.root.chmod(0o710)
        rules = []
        if confinement.landlock:
            readable = [*confinement.readable, self.code]
            rules = [make_ruleset(readable, confinement.listable, self.work, folders=confinement.for_office)]
        modules = ", ".join([*confinement.modules, "nngrade.sandbox.launcher"])
        launcher = subprocess.Popen(
            bare_python(modules, "m.serve()"),
            cwd="/",
            env=clean_environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            pass_fds=rules,
            start_new_session=True,
        )
        for descriptor in rules:
            os.close(descriptor)
        settings = {
            "root": str(self.root),
            "folder": str(self.work),
            "user": user,
            "landlock": rules[0] if rules else None,
            "seccomp": seccomp.hex(),
        }
        print(json.dumps(settings), file=launcher.stdin, flush=True)
        return launcher

    def _stop(self) -> None:
        if launcher := self._launcher:
            self._launcher = None
            with contextlib.suppress(OSError):
                os.killpg(launcher.pid, signal.SIGKILL)
            with contextlib.suppress(OSError), launcher:
                pass  # closes its pipes and reaps it

    def close(self) -> None:
        self._stop()
        super().close()
