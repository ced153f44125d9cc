"""Finds the JDK, and builds our drivers for it once."""

import os
import re
import shutil
import subprocess
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from nngrade.basics.disk import cache_folder, digest, files_under
from nngrade.basics.errors import GraderFault
from nngrade.sandbox.request import clean_environment

OLDEST = 11
DRIVERS = Path(__file__).with_name("drivers")
MISSING = (
    f"Java code needs a JDK (version {OLDEST} or later) and none was found: "
    "install one from https://adoptium.net, or set JAVA_HOME to where it is."
)
COLLECTOR = ["-XX:+UseG1GC", "-XX:ParallelGCThreads=1", "-XX:ConcGCThreads=1", "-XX:G1ConcRefinementThreads=0"]
"""Only with this one does the archive also hold the objects that every start would make."""
QUICK_START = [
    *COLLECTOR,
    *("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto", "-Xlog:disable"),
    *("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseTransparentHugePages"),
    *("-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"),
]
_preparing = threading.Lock()


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: str

    @property
    def feature(self) -> int:
        """17 for 17.0.15, and 8 for 1.8.0."""
        return int(re.findall(r"\d+", self.version.removeprefix("1."))[0])

    def tool(self, name: str) -> str:
        return str(self.home / "bin" / name)

    def command(self, main: str, *options: str, classes: Path | None = None) -> list[str]:
        """Starts one of our drivers, with the JDK's classes mapped from the archive made for it."""
        with _preparing:
            built = _built(self)
        archive = f"-XX:SharedArchiveFile={built / main}.jsa"
        path = os.pathsep.join(map(str, filter(None, [built / "classes", classes])))
        return [self.tool("java"), *QUICK_START, archive, *options, "-cp", path, f"nngrade.{main}"]


def find_jdk() -> Jdk:
    return _find(os.environ.get("JAVA_HOME", ""), os.environ.get("PATH", ""))


@cache
def _find(java_home: str, path: str) -> Jdk:
    javac = (java_home and shutil.which("javac", path=Path(java_home, "bin"))) or shutil.which("javac", path=path)
    if not javac:
        raise GraderFault(MISSING)
    jdk = _described(Path(javac).resolve().parent.parent) or _asked(javac)
    if jdk.feature < OLDEST:
        raise GraderFault(f"The JDK in {jdk.home} is version {jdk.feature}; install version {OLDEST} or later.")
    return jdk


def _described(home: Path) -> Jdk | None:
    release = (home / "release").read_text(errors="replace") if (home / "release").is_file() else ""
    version = re.search(r'JAVA_VERSION="(\d.*)"', release)
    return Jdk(home, version[1]) if version else None


def _asked(javac: str) -> Jdk:
    """Slower. macOS, Windows and version managers put a stand-in on the path, and some builds describe nothing."""
    with suppress(OSError, subprocess.SubprocessError):
        options = ["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-J-XshowSettings:properties", "-version"]
        said = subprocess.run([javac, *options], capture_output=True, timeout=60)
        facts = dict(re.findall(r"java\.(home|version) = ([^\r\n]+)", said.stderr.decode(errors="replace")))
        if len(facts) == 2:
            return Jdk(Path(facts["home"]).resolve(), facts["version"])
    raise GraderFault(MISSING)


def drivers_cache() -> Path:
    return cache_folder("java", mode=0o755)


@cache
def _folder_for(jdk: Jdk) -> Path:
    return drivers_cache() / digest(str(jdk), *files_under(DRIVERS).values())


def is_prepared(jdk: Jdk) -> bool:
    return _folder_for(jdk).exists()


def _built(jdk: Jdk) -> Path:
    if not (folder := _folder_for(jdk)).exists():
        with tempfile.TemporaryDirectory(dir=drivers_cache()) as scratch:
            _build(jdk, Path(scratch, "built"))
            with suppress(OSError):  # another process got there first
                Path(scratch, "built").rename(folder)
    return folder


def _build(jdk: Jdk, folder: Path) -> None:
    def run(tool: str, *arguments: object) -> "subprocess.CompletedProcess[bytes]":
        command = [jdk.tool(tool), *map(str, arguments)]
        return subprocess.run(command, cwd=folder, env=clean_environment(), input=b"", capture_output=True)

    (folder / "classes").mkdir(parents=True)
    quickly = ["-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline", "-proc:none"]
    if (compiled := run("javac", *quickly, "-d", "classes", *DRIVERS.glob("*.java"))).returncode:
        raise GraderFault(f"The JDK in {jdk.home} does not work: {compiled.stderr.decode(errors='replace')[:300]}")
    # The archives only save time. Without them the JVM starts in the ordinary way.
    for main in ("Compiler", "Driver"):
        run("java", *QUICK_START, f"-XX:DumpLoadedClassList={main}.txt", "-cp", "classes", "nngrade.Rehearsal", main)
        run(
            "java",
            "-Xshare:dump",
            *COLLECTOR,
            "-Xmx256m",
            f"-XX:SharedClassListFile={main}.txt",
            f"-XX:SharedArchiveFile={main}.jsa",
        )
