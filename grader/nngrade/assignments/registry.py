"""Opens an assignment by name or by folder, and makes new folders."""

import re
import secrets
import shutil
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from nngrade.assignments.assignment import Assignment, read_data_file
from nngrade.languages.registry import LANGUAGES
from nngrade.model.config import read_config
from nngrade.model.disk import package_folder
from nngrade.model.errors import UsageError
from nngrade.model.text import listing

CONFIG = "assignment.toml"
KINDS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/assignment.py"))
"""Each is a folder here whose assignment.py defines `ASSIGNMENT`."""


def built_in(kind: str) -> Path:
    return package_folder("nngrade_fixtures") / kind


def samples(kind: str) -> Path:
    return built_in("demo") / kind


def open_assignment(name: str | Path) -> Assignment[Any]:
    path = Path(name) if Path(name).is_file() and str(name).endswith(".toml") else Path(name, CONFIG)
    if not path.is_file():
        if str(name).lower() not in KINDS:
            raise UsageError(f"{name} is not {' or '.join(KINDS)}, nor a folder that holds {CONFIG}.")
        path = built_in(str(name).lower()) / CONFIG
    config = read_config(path)
    _check_choices(path, "kind", [config.kind], KINDS)
    kind: type[Assignment[Any]] = import_module(f"nngrade.assignments.{config.kind}.assignment").ASSIGNMENT
    _check_choices(path, "languages", config.languages, list(LANGUAGES))
    _check_choices(path, "outputs", list(config.outputs), kind.outputs)
    _check_choices(path, "confirmed", config.confirmed, kind.outputs)
    if kind.outputs and not any(config.outputs.values()):
        raise UsageError(f"{path}: `outputs` must give a weight to at least one of {listing(kind.outputs)}.")
    return kind(path.parent, config)


def _check_choices(path: Path, setting: str, chosen: list[str], known: Any) -> None:
    if unknown := [choice for choice in chosen if choice not in known]:
        choices = f"the choices are {listing(known)}" if known else "this assignment has none"
        raise UsageError(f'{path}: `{setting}` has "{unknown[0]}", but {choices}.')


def create_assignment(kind: str, folder: Path, data: Path | None) -> None:
    """Checked in a scratch folder first, so that bad data leaves nothing behind."""
    if kind not in KINDS:
        raise UsageError(f"{kind} is not an assignment; choose {' or '.join(KINDS)}.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} already exists; name a new or empty folder.")
    names = open_assignment(built_in(kind)).data_files
    if data and not names:
        raise UsageError(f"{kind} has no data files, so leave out --data.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(shutil.copytree(built_in(kind), Path(scratch, kind), ignore=shutil.ignore_patterns("__*")))
        for name in names:
            (draft / "data" / name).write_bytes(read_data_file(data or draft / "data", name))
        (draft / CONFIG).write_bytes(with_seed((draft / CONFIG).read_text("utf-8"), secrets.randbits(62)).encode())
        _ = open_assignment(draft).key
        shutil.copytree(draft, folder, dirs_exist_ok=True)


def with_seed(config: str, seed: int) -> str:
    return re.sub(r"(?m)^seed = \d+", f"seed = {seed}", config)
