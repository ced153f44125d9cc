"""Finds Docker or Podman, and builds our image with it."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from nngrade.basics.disk import digest, write_files
from nngrade.basics.errors import GraderFault, UsageError
from nngrade.basics.text import printable
from nngrade.bundles.checker import code_files, requirement_files, scripts

ENGINES = ("docker", "podman")
RUN_OPTIONS = ("--rm", "--interactive", "--pull=never", "--network=none", "--cap-add=SYS_PTRACE")
"""The last lets our watcher see a program's open files, to limit its disk. The program gives it up."""
ANSWER_SECONDS = 60
FOR_PROGRAMS = "default-jdk-headless"
FOR_DOCUMENTS = "libreoffice-writer-nogui libreoffice-impress-nogui libreoffice-draw-nogui fonts-dejavu-core"


class NoEngine(UsageError):
    """Says what to install, or to start."""


@dataclass(frozen=True)
class Engine:
    program: str

    @property
    def name(self) -> str:
        return Path(self.program).stem.title()

    def image(self, packages: str, announce: Callable[[str], None]) -> str:
        """Its name holds a digest of all that goes into it, so any change to nngrade builds a new one."""
        files = scripts("container") | requirement_files() | code_files()
        name = f"localhost/nngrade:{digest(packages, *files, *files.values())}"
        if self.ask("image", "inspect", name).returncode == 0:
            return name
        announce(f"Building nngrade's image with {self.name}. The first time, this downloads for a few minutes.")
        with tempfile.TemporaryDirectory(prefix="nngrade-") as folder:
            write_files(Path(folder), files)
            built = self.ask("build", "--build-arg", f"PACKAGES={packages}", "--tag", name, folder, seconds=None)
        if built.returncode:
            said = "\n".join(built.stdout.decode(errors="replace").strip().splitlines()[-8:])
            raise GraderFault(
                f"{self.name} could not build nngrade's image. Are you online? It said:\n{printable(said)}"
            )
        return name

    def run_command(self, image: str) -> list[str]:
        return [self.program, "run", *RUN_OPTIONS, image]

    def ask(self, *arguments: str, seconds: float | None = ANSWER_SECONDS) -> "subprocess.CompletedProcess[bytes]":
        command = [self.program, *arguments]
        try:
            return subprocess.run(command, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=seconds)
        except subprocess.TimeoutExpired:
            return subprocess.CompletedProcess(command, 1)


def find_engine() -> Engine:
    names = [os.environ["NNGRADE_ENGINE"]] if os.environ.get("NNGRADE_ENGINE") else ENGINES
    installed = [Engine(program) for program in map(shutil.which, names) if program]
    if engine := next((engine for engine in installed if engine.ask("info").returncode == 0), None):
        return engine
    if installed:
        raise NoEngine(f"{installed[0].name} is installed but does not answer, so start it")
    raise NoEngine("install Docker Desktop or Podman")
