"""The students' kit. It holds right outputs, but no solution's code and not the secret seed."""

from typing import Any

from nngrade.assignments.assignment import Assignment
from nngrade.bundles.checker import Files, checker_files, scripts, within
from nngrade.languages.registry import language_of
from nngrade.model.text import decode

PUBLIC_SEED = 0


def kit_files(assignment: Assignment[Any]) -> Files:
    config = assignment.config
    public = type(assignment)(assignment.folder, config.model_copy(update={"seed": PUBLIC_SEED}))
    starters = assignment.handed_out.starters
    return {
        **{name: _for_its_system(name, data) for name, data in scripts("kit").items()},
        **assignment.handed_out.handouts,
        **within("data", {name: decode(data).encode() for name, data in assignment.data.items()}),
        **within("starter", {p: data for p, data in starters.items() if language_of(p) in (None, *config.languages)}),
        **within("checker", checker_files(public)),
    }


def _for_its_system(name: str, script: bytes) -> bytes:
    return script.replace(b"\n", b"\r\n") if name.endswith(".bat") else script
