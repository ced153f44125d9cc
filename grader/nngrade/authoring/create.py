"""`nngrade init`. A folder is made and tried out elsewhere first, so that bad input leaves nothing behind."""

import math
import re
import secrets
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nngrade.assignments.assignment import CALLS, CONFIG, EXAMPLES, GENERATOR, MOST_PRIVATE_BYTES, SHAPES, SOLUTION
from nngrade.assignments.handed_out import HANDOUT
from nngrade.assignments.making.solution import Code, OutOfMemory
from nngrade.assignments.registry import assignment_type, built_in, built_in_names, open_assignment
from nngrade.authoring import skeletons
from nngrade.authoring.guessing import guess_for
from nngrade.authoring.validate import Validation, printed_lines, solution_seconds, validate
from nngrade.basics.disk import write_files
from nngrade.basics.errors import UsageError
from nngrade.basics.text import listing
from nngrade.intake.uploads import uploads_at
from nngrade.languages.registry import LANGUAGES
from nngrade.model.config import Limits, read_config

OWN_OPTIONS = ("solution", "examples", "generator", "handout")
TIME_MARGIN = 10
MOST_MEMORY_MB = 3072


def create_assignment(kind: str, folder: Path, options: Mapping[str, Any]) -> Validation:
    """`options` are those that were given."""
    if kind not in (kinds := [*SHAPES, *built_in_names()]):
        raise UsageError(f"{kind} is not a kind of assignment; the choices are {listing(kinds)}.")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} already exists; name a new or empty folder.")
    if odd := [name for name in options if name != "handout" and (name in OWN_OPTIONS) != (kind in SHAPES)]:
        raise UsageError(f"init {kind} takes no --{odd[0]}.")
    with tempfile.TemporaryDirectory() as scratch:
        draft, own = Path(scratch, "draft"), {name: value for name, value in options.items() if name != "handout"}
        try:
            if kind in SHAPES:
                _from_solution(kind, draft, _title(folder), **own)
            else:
                _from_built_in(kind, draft, own)
            if handout := options.get("handout"):
                (draft / HANDOUT).unlink()
                suffix = handout.suffix.lower() if handout.suffix.lower() not in ("", ".txt", ".markdown") else ".md"
                write_files(draft, {f"handout{suffix}": _one_file(handout)})
            validation = validate(open_assignment(draft))
        except UsageError as error:
            raise UsageError(_as_given(str(error), draft, folder, options)) from None
        shutil.copytree(draft, folder, dirs_exist_ok=True)
    return validation


def _from_built_in(name: str, draft: Path, options: Mapping[str, Any]) -> None:
    shutil.copytree(built_in(name), draft, ignore=shutil.ignore_patterns("__*"))
    assignment_type(read_config(draft / CONFIG).kind).set_up(draft, options)
    _set(draft, "seed", secrets.randbits(62))


def _from_solution(
    kind: str,
    draft: Path,
    title: str,
    solution: Path | None = None,
    examples: Path | None = None,
    generator: Path | None = None,
) -> None:
    if not (solution and examples):
        raise UsageError(f"init {kind} needs --solution and --examples.")
    files = _files(solution, SOLUTION) | ({GENERATOR: _one_file(generator)} if generator else {})
    files |= {CALLS: _one_file(examples)} if kind == "function" else _files(examples, EXAMPLES)
    code = Code.in_folder(files)
    if guessed := kind == "function" and not generator:
        files[GENERATOR] = guess_for(files).encode()
    settings = skeletons.settings(kind, title, secrets.randbits(62), list(LANGUAGES), guessed)
    write_files(draft, files | {CONFIG: settings.encode()})
    _fit_limits(draft)

    key = open_assignment(draft).key
    if (lines := printed_lines(key)) and not any(map(str.isalnum, "".join(lines))):  # a picture, made of its spaces too
        _set(draft, "text", '"lines"')
    languages = [name for name in LANGUAGES if all(name in function.declarations for function in key.functions)]
    _set(draft, "languages", str(languages).replace("'", '"'))
    starters = skeletons.starters(key, code.sources[0].stem, languages)
    written = {HANDOUT: skeletons.handout(title, key, read_config(draft / CONFIG))} | {
        f"starter/{p}": text for p, text in starters.items()
    }
    write_files(draft, {path: text.encode() for path, text in written.items()})


def _fit_limits(draft: Path) -> None:
    """Twice the memory that the solution needs, and ten times its time."""
    usual = Limits()
    memory = usual.memory_mb
    while True:
        _set(draft, "memory_mb", memory // 2)
        try:
            seconds = solution_seconds(open_assignment(draft))
            break
        except OutOfMemory:
            if (memory := 2 * memory) > MOST_MEMORY_MB:
                raise
    _set(draft, "memory_mb", memory)
    _set(draft, "cpu_seconds", min(600, max(round(usual.cpu_seconds), math.ceil(TIME_MARGIN * seconds))))


def _set(draft: Path, setting: str, value: object) -> None:
    text = (draft / CONFIG).read_text("utf-8")
    (draft / CONFIG).write_bytes(re.sub(rf"(?m)^{setting} = .*", f"{setting} = {value}", text).encode())


def _title(folder: Path) -> str:
    words = re.sub(r"[\W_]+", " ", folder.resolve().name).strip()
    return words[:1].upper() + words[1:] or "Assignment"


def _files(path: Path, folder: str) -> dict[str, bytes]:
    if not path.exists():
        raise UsageError(f"{path} does not exist.")
    uploads = [upload for upload in uploads_at(path) if not upload.path.endswith((".class", ".pyc"))]
    if sum(upload.size for upload in uploads) > MOST_PRIVATE_BYTES:
        raise UsageError(f"{path} is larger than {MOST_PRIVATE_BYTES // 10**6} MB.")
    return {f"{folder}/{upload.path}": upload.read() for upload in uploads}


def _one_file(path: Path) -> bytes:
    if path.is_dir():
        raise UsageError(f"{path} is a folder, but one file is wanted here.")
    if path.exists() and path.stat().st_size > MOST_PRIVATE_BYTES:
        raise UsageError(f"{path} is larger than {MOST_PRIVATE_BYTES // 10**6} MB.")
    return path.read_bytes()


def _as_given(message: str, draft: Path, folder: Path, options: Mapping[str, Any]) -> str:
    """With the user's own paths, since the new folder is not there to look in."""
    solution, examples = options.get("solution"), options.get("examples")
    homes = {f"{SOLUTION}/": solution, f"{EXAMPLES}/": examples}
    names: dict[str, object] = {
        inside: f"{path if path.is_dir() else path.parent}/".removeprefix("./")
        for inside, path in homes.items()
        if path
    }
    names |= {CALLS: examples, GENERATOR: options.get("generator")}
    pattern = "|".join(rf"(?<![\w/]){re.escape(name)}" for name, path in names.items() if path)
    message = message.replace(str(draft), str(folder))
    return re.sub(pattern, lambda found: str(names[found[0]]), message) if pattern else message
