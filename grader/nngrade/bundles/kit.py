"""The students' kit. It holds right outputs, but no solution's code and not the secret seed."""

from pathlib import Path
from typing import Any

from nngrade.assignments.assignment import Assignment
from nngrade.bundles.checker import Files, checker_files, scripts, within
from nngrade.languages.registry import language_of
from nngrade.model.disk import files_under
from nngrade.model.text import decode

PUBLIC_SEED = 0


def kit_files(assignment: Assignment[Any]) -> Files:
    config = assignment.config
    public = type(assignment)(assignment.folder, config.model_copy(update={"seed": PUBLIC_SEED}))
    starters = files_under(assignment.folder / "starter")
    return {
        **{name: _for_its_system(name, data) for name, data in scripts("kit").items()},
        **{path.name: path.read_bytes() for path in _handouts(assignment.folder)},
        **within("data", {name: decode(data).encode() for name, data in assignment.data.items()}),
        **within("starter", {p: data for p, data in starters.items() if language_of(p) in (None, *config.languages)}),
        **within("checker", checker_files(public)),
    }


def _handouts(folder: Path) -> list[Path]:
    """The instructor may replace handout.md with, say, handout.pdf."""
    return [path for path in sorted(folder.glob("handout.*")) if path.is_file()]


def _for_its_system(name: str, script: bytes) -> bytes:
    return script.replace(b"\n", b"\r\n") if name.endswith(".bat") else script
