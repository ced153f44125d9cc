"""Reads a corpus of real programs from its zip, and makes and grades each task with the commands alone.

The zip holds SET/TASK/ with statement.txt, a solution, its examples, perhaps generate.py, class/ID/ and labels.json.
The sets that we used: Refactory (Hu and others, ASE 2019; LGPL-3) and ConDefects (Wu and others, arXiv 2310.16253;
CC BY-SA 4.0).
"""

import json
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Task:
    name: str
    source: Path
    scratch: Path

    @property
    def labels(self) -> dict:
        return json.loads((self.source / "labels.json").read_text())

    @property
    def folder(self) -> Path:
        return self.scratch / "assignment"

    def init(self) -> float:
        """Gives the seconds taken."""
        solution = next(path for path in self.source.iterdir() if path.suffix == ".java" or path.stem == "solution")
        examples, generator = next(self.source.glob("examples*")), self.source / "generate.py"
        options = ["--solution", solution, "--examples", examples, "--handout", self.source / "statement.txt"]
        options += ["--generator", generator] if generator.exists() else []
        return nngrade("init", "program" if examples.is_dir() else "function", self.folder, *options)

    def grade(self) -> tuple[dict, float]:
        """The grades by id, and the seconds taken."""
        seconds = nngrade("grade", self.folder, self.source / "class", "--out", self.scratch / "results")
        grades = json.loads((self.scratch / "results" / "grades.json").read_text())["grades"]
        return {grade["id"]: grade for grade in grades}, seconds


def tasks(corpus: Path, only: Sequence[str] = ()) -> Iterator[Task]:
    """Each is unpacked for as long as it is in use. `only` holds parts of names."""
    with zipfile.ZipFile(corpus) as archive:
        names = sorted(
            name.removesuffix("/labels.json") for name in archive.namelist() if name.endswith("/labels.json")
        )
        for name in (name for name in names if not only or any(part in name for part in only)):
            with tempfile.TemporaryDirectory() as scratch:
                archive.extractall(scratch, [path for path in archive.namelist() if path.startswith(f"{name}/")])
                yield Task(name, Path(scratch, name), Path(scratch))


def nngrade(*arguments: object) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "nngrade", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started
