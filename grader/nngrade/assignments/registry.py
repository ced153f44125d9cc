"""Opens an assignment, by its folder or by a built-in's name."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from nngrade.assignments.assignment import CONFIG, SHAPES, SOLUTION, Assignment, check_choices
from nngrade.basics.disk import files_under, package_folder
from nngrade.basics.errors import UsageError
from nngrade.basics.text import decode, listing
from nngrade.languages.registry import LANGUAGES
from nngrade.model.config import read_config

HOOKS = "nngrade_builtins"
"""Holds a package for each kind of assignment that has code of its own. Its assignment.py defines `ASSIGNMENT`."""


def kinds_with_hooks() -> list[str]:
    return sorted(path.parent.name for path in package_folder(HOOKS).glob("*/assignment.py"))


def built_in_names() -> list[str]:
    """A bundle has none."""
    folders = package_folder("nngrade_fixtures").glob(f"*/{CONFIG}") if find_spec("nngrade_fixtures") else ()
    return sorted(path.parent.name for path in folders)


def built_in(name: str) -> Path:
    return package_folder("nngrade_fixtures") / name


def is_built_in(assignment: Assignment) -> bool:
    return assignment.folder.parent == package_folder("nngrade_fixtures")


def samples(name: str) -> Path:
    return built_in("demo") / name


def solution_of(assignment: Assignment) -> dict[str, bytes]:
    """A built-in's follows its variant. Folders from release 0.1.0 hold none, and get ours."""
    if (kind := assignment.config.kind) in SHAPES:
        return assignment.solution
    files = assignment.solution or files_under(built_in(kind) / SOLUTION)
    return {path: assignment.adapted(decode(data)).encode() for path, data in files.items()}


def assignment_type(kind: str) -> type[Assignment]:
    found: type[Assignment] = Assignment if kind in SHAPES else import_module(f"{HOOKS}.{kind}.assignment").ASSIGNMENT
    return found


def open_assignment(name: str | Path) -> Assignment:
    path = Path(name) if Path(name).is_file() and str(name).endswith(".toml") else Path(name, CONFIG)
    if not path.is_file():
        if str(name).lower() not in (names := built_in_names()):
            raise UsageError(f"{name} is not a folder that holds {CONFIG}, nor a built-in ({listing(names)}).")
        path = built_in(str(name).lower()) / CONFIG
    config = read_config(path)
    check_choices(path, "kind", [config.kind], [*SHAPES, *kinds_with_hooks()])
    check_choices(path, "languages", config.languages, list(LANGUAGES))
    return assignment_type(config.kind)(path.parent, config)
