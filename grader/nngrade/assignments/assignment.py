"""An assignment's folder, and how its answer key is kept. A built-in overrides the parts that it has of its own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from pydantic import ValidationError

from nngrade.assignments.function.shape import FunctionShape
from nngrade.assignments.handed_out import HandedOut, filled
from nngrade.assignments.key import Key
from nngrade.assignments.program.shape import ProgramShape
from nngrade.assignments.shape import Shape
from nngrade.basics.disk import cache_folder, code_version, digest, files_under, write_whole
from nngrade.basics.errors import UsageError
from nngrade.basics.text import listing
from nngrade.edits.knowledge import HARD_CODED, NEVER_CLOSED, Knowledge
from nngrade.intake.handin import plain_name
from nngrade.model.base import Model
from nngrade.model.config import Config, bad_settings
from nngrade.model.policy import CHECKS, RULES

CONFIG, SHIPPED_KEY, GENERATOR = "assignment.toml", "key.json", "generate.py"
SOLUTION, EXAMPLES, CALLS, MISTAKES = "solution", "examples", "examples.txt", "mistakes"
SHAPES: dict[str, type[Shape]] = {"function": FunctionShape, "program": ProgramShape}
MOST_DATA_BYTES = 1_000_000
MOST_PRIVATE_BYTES = 20_000_000


class Assignment:
    key_type: ClassVar[type[Key]] = Key
    variant_type: ClassVar[type[Model]] = Model
    data_files: ClassVar[tuple[str, ...]] = ()
    topic: ClassVar[tuple[str, ...]] = ()
    """Word stems of the problem statement, where the code must begin with it."""

    def __init__(self, folder: Path, config: Config) -> None:
        self.folder = folder
        try:
            self.variant = self.variant_type.model_validate(config.variant)
        except ValidationError as error:
            raise bad_settings(folder / CONFIG, error, "variant") from None
        self.data = {name: read_data_file(folder / "data", name) for name in self.data_files}
        words = self.placeholders()
        self.config = config.model_copy(update={"checklist": [filled(item, words) for item in config.checklist]})
        self.handed_out = HandedOut(folder, words, self.adapted)

    def placeholders(self) -> dict[str, str]:
        """What stands for each {{ name }} in the handout and the checklist."""
        return {}

    def adapted(self, code: str) -> str:
        """A starter's or the solution's code, made to follow the variant."""
        return code

    def shape_for(self, key: Key) -> Shape:
        return SHAPES[self.config.kind](key, self.config)

    def build_key(self) -> Key:
        from nngrade.assignments.making.key import make_key

        return make_key(self)

    def kit_key(self) -> Key:
        return self.key.for_kit()

    @property
    def variant_advice(self) -> str:
        """How to make last term's solutions fail."""
        return ""

    def warnings(self) -> Iterator[str]:
        """For `validate`."""
        yield from ()

    @classmethod
    def set_up(cls, draft: Path, options: Mapping[str, Any]) -> None:
        """Applies the options of `init` to a new copy of a built-in's folder."""
        if options:
            raise UsageError(f"This assignment takes no --{next(iter(options))}.")

    @property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.key.mistakes)

    @cached_property
    def solution(self) -> dict[str, bytes]:
        """By path within its folder."""
        files = self.private_files.items()
        return {path.partition("/")[2]: data for path, data in files if path.startswith(f"{SOLUTION}/")}

    @cached_property
    def private_files(self) -> dict[str, bytes]:
        """All that the key is made from."""
        files = [self.folder / GENERATOR, self.folder / CALLS]
        folders = [self.folder / name for name in (SOLUTION, EXAMPLES, MISTAKES)]
        sizes = [p.stat().st_size for p in (*files, *(p for f in folders for p in f.rglob("*"))) if p.is_file()]
        if sum(sizes) > MOST_PRIVATE_BYTES:
            raise UsageError(f"The solution and the examples are larger than {MOST_PRIVATE_BYTES // 10**6} MB.")
        inside = {f"{folder.name}/{path}": data for folder in folders for path, data in files_under(folder).items()}
        return {path.name: path.read_bytes() for path in files if path.is_file()} | inside

    @cached_property
    def shape(self) -> Shape:
        shape = self.shape_for(self.key)
        names = [output.name.lower() for output in shape.all_outputs]
        graded = [output.name.lower() for output in shape.outputs]
        for setting, chosen in (("outputs", list(self.config.outputs)), ("confirmed", self.config.confirmed)):
            check_choices(self.folder / CONFIG, setting, [name.lower() for name in chosen], names)
        if self.config.outputs and not any(self.config.outputs.values()):
            raise UsageError(f"{self.folder / CONFIG}: `outputs` must give a weight to one of {listing(names)}.")
        for id, criterion in self.config.scheme.items():
            known = [*graded, *(c for c in CHECKS if c != RULES or self.config.forbid or self.config.require)]
            check_choices(self.folder / CONFIG, f"criteria.{id}.checks", list(criterion.checks or ()), known)
        if not (self.folder / SHIPPED_KEY).exists():  # a kit's key may know fewer
            for setting, ids in (
                ("credit.deductions", self.config.credit.deductions),
                ("wording", self.config.wording),
            ):
                check_choices(self.folder / CONFIG, setting, list(ids), self.mistake_ids)
        return shape

    @property
    def mistake_ids(self) -> list[str]:
        return sorted({*map(str.lower, self.key.mistakes), HARD_CODED, NEVER_CLOSED})

    def inputs(self, seed: int) -> str:
        """A digest of what both this folder and a bundle's copy of it hold."""
        settings = self.config.model_dump_json(include={"kind", "cases", "compare"})
        return digest(settings, self.variant.model_dump_json(), str(seed), *self.data.values())

    @cached_property
    def key(self) -> Key:
        inputs = self.inputs(self.config.seed)
        if key := self._read_key(self.folder / SHIPPED_KEY, inputs):
            return key
        try:
            code = map(code_version, ("nngrade", "nngrade_builtins", "nngrade_reference"))
            version = digest(inputs, *code, *self.private_files, *self.private_files.values())
        except ModuleNotFoundError:
            raise UsageError(f"The files in {self.folder} have been changed; unpack them again.") from None
        cached = cache_folder("keys") / f"{version}.json"
        if not (key := self._read_key(cached, inputs)):
            key = self.build_key().model_copy(update={"inputs": inputs})
            write_whole(cached, key.model_dump_json())
        return key

    @cached_property
    def version(self) -> str:
        """Of all that a record depends on, but for the limits."""
        config = self.config
        settings = (*sorted(config.outputs), "", *sorted(config.languages), "", *config.forbid, "", *config.require)
        return digest(self.key.model_dump_json(), *self.handed_out.files.values(), *settings)

    def _read_key(self, path: Path, inputs: str) -> Key | None:
        with suppress(FileNotFoundError, ValidationError):
            key = self.key_type.model_validate_json(path.read_bytes())
            return key if key.inputs == inputs else None
        return None


def check_choices(path: Path, setting: str, chosen: list[str], known: Any) -> None:
    if unknown := [choice for choice in chosen if choice not in known]:
        raise UsageError(f'{path}: `{setting}` has "{unknown[0]}", but the choices are {listing(known, 100)}.')


def read_data_file(folder: Path, name: str) -> bytes:
    found = [path for path in sorted(folder.glob("*")) if plain_name(path.name) == name and path.is_file()]
    found = [path for path in found if path.name == name] or found
    if len(found) != 1:
        raise UsageError(f"{folder} {'has more than one' if found else 'has no'} {name}.")
    if found[0].stat().st_size > MOST_DATA_BYTES:
        raise UsageError(f"{found[0]} is larger than {MOST_DATA_BYTES // 10**6} MB.")
    return found[0].read_bytes()
