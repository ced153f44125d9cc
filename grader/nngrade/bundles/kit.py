"""The students' kit. It holds some right outputs, but no solution, generator or secret case, and not the seed."""

from nngrade.assignments.assignment import Assignment
from nngrade.basics.text import decode
from nngrade.bundles.checker import Files, checker_files, scripts, within
from nngrade.bundles.handout import handouts
from nngrade.languages.registry import language_of

PUBLIC_SEED = 0


def kit_files(assignment: Assignment) -> Files:
    config = assignment.config
    starters = assignment.handed_out.starters
    return {
        **{name: _for_its_system(name, data) for name, data in scripts("kit").items()},
        **handouts(assignment),
        **within("examples", assignment.shape.example_files()),
        **within(
            "data",
            {
                name: decode(data).encode()
                for name, data in assignment.data.items()
                if name in assignment.shape.input_files
            },
        ),
        **within("starter", {p: data for p, data in starters.items() if language_of(p) in (None, *config.languages)}),
        **within("checker", checker_files(assignment, assignment.kit_key(), PUBLIC_SEED)),
    }


def _for_its_system(name: str, script: bytes) -> bytes:
    return script.replace(b"\n", b"\r\n") if name.endswith(".bat") else script
