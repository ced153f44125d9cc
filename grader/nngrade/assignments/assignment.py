"""What an assignment must provide, and how its answer key is kept."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import ValidationError

from nngrade.assignments.handed_out import HandedOut
from nngrade.checks.failures import Failure
from nngrade.checks.presence import nothing_to_run
from nngrade.diagnosis.causes import KnownMistake
from nngrade.diagnosis.trial import Trial
from nngrade.intake.handin import HandIn, plain_name
from nngrade.languages.language import Program
from nngrade.languages.runner import Runner
from nngrade.languages.source import Source
from nngrade.model.base import Model
from nngrade.model.config import Config
from nngrade.model.disk import cache_folder, code_version, digest, write_whole
from nngrade.model.errors import UsageError
from nngrade.model.record import Outcome

SHIPPED_KEY = "key.json"
MOST_DATA_BYTES = 1_000_000


class Key(Model):
    """All that checks and views need, so that only building it imports the reference."""

    inputs: str
    """A digest of the seed and the data."""
    mistakes: dict[str, KnownMistake]

    @staticmethod
    def describe(catalogue: Any) -> dict[str, KnownMistake]:
        return {m.id: KnownMistake.model_validate(m, from_attributes=True) for m in catalogue.mistakes}


K = TypeVar("K", bound=Key)


class Assignment(ABC, Generic[K]):
    key_type: type[K]
    data_files: ClassVar[tuple[str, ...]] = ()
    outputs: ClassVar[tuple[str, ...]] = ()
    topic: ClassVar[tuple[str, ...]] = ()
    """Word stems of the problem statement, where the code must begin with it."""
    constants: ClassVar[tuple[float, ...]]
    """The numbers that a right program is made of."""
    wanted: ClassVar[str]
    """What the code must hold, for a student whose code does not."""

    def __init__(self, folder: Path, config: Config) -> None:
        self.folder, self.config = folder, config
        self.data = {name: read_data_file(folder / "data", name) for name in self.data_files}
        self.handed_out = HandedOut(folder)

    @abstractmethod
    def build_key(self, inputs: str) -> K: ...

    @abstractmethod
    def golden_files(self) -> dict[str, str]: ...

    @abstractmethod
    def candidates(self, sources: Sequence[Source]) -> list[Program]:
        """The programs that could be the answer, the likeliest first."""

    @abstractmethod
    def try_out(self, program: Program, handin: HandIn, sources: Sequence[Source], runner: Runner) -> Trial: ...

    def nothing_to_run(self, handin: HandIn, found: Sequence[Source]) -> Failure:
        own = self.handed_out.own(found)
        return nothing_to_run(handin, own, len(own) < len(found), self.config, self.wanted)

    def unrun(self, handin: HandIn, failure: Failure) -> list[Outcome]:
        """The outcomes when there is nothing that we can run."""
        return [Outcome.of("The program runs", *failure)]

    @abstractmethod
    def appeal_files(self) -> dict[str, str]:
        """Every input with its expected output, for staff who must answer an appeal."""

    @cached_property
    def key(self) -> K:
        inputs = digest(self.config.kind, str(self.config.seed), *self.data.values())
        if key := self._read_key(self.folder / SHIPPED_KEY, inputs):
            return key
        try:
            version = digest(inputs, code_version("nngrade"), code_version("nngrade_reference"))
        except ModuleNotFoundError:
            raise UsageError(f"The files in {self.folder} have been changed; unpack them again.") from None
        cached = cache_folder("keys") / f"{version}.json"
        if not (key := self._read_key(cached, inputs)):
            key = self.build_key(inputs)
            write_whole(cached, key.model_dump_json())
        return key

    @cached_property
    def key_version(self) -> str:
        return digest(self.key.model_dump_json(), *self.handed_out.files.values())

    def _read_key(self, path: Path, inputs: str) -> K | None:
        with suppress(FileNotFoundError, ValidationError):
            key = self.key_type.model_validate_json(path.read_bytes())
            return key if key.inputs == inputs else None
        return None


def read_data_file(folder: Path, name: str) -> bytes:
    found = [path for path in sorted(folder.glob("*")) if plain_name(path.name) == name and path.is_file()]
    found = [path for path in found if path.name == name] or found
    if len(found) != 1:
        raise UsageError(f"{folder} {'has more than one' if found else 'has no'} {name}.")
    if found[0].stat().st_size > MOST_DATA_BYTES:
        raise UsageError(f"{found[0]} is larger than {MOST_DATA_BYTES // 10**6} MB.")
    return found[0].read_bytes()
