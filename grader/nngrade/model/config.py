"""assignment.toml, validated."""

import re
from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from zoneinfo import ZoneInfo

import tomli
from pydantic import BeforeValidator, Field, ValidationError, field_validator, model_validator

from nngrade.model.base import Model
from nngrade.model.errors import UsageError
from nngrade.model.text import decode, listing, unix_lines

Criterion = Literal["files", "results", "on_time", "style", "logic"]
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)
Tell = Literal["failure", "cause", "line"]
Points = Annotated[float, Field(ge=0, le=100_000)]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Name = Annotated[str, BeforeValidator(lambda name: name.strip(" .()") if isinstance(name, str) else name)]
MOST_BYTES = 1_000_000


class Limits(Model):
    """For one run of one program."""

    cpu_seconds: float = Field(3, ge=0.5, le=600)
    memory_mb: int = Field(192, ge=64, le=16_384)
    disk_mb: int = Field(16, ge=1, le=1024)


class Compare(Model):
    """How an answer is compared with the solution's."""

    tolerance: float = Field(1e-6, ge=0, le=1e6)
    text: Annotated[Literal["words", "lines"], AnyCase] = "words"
    any_order: bool = False
    sequence_types: bool = False
    in_place: bool | None = None
    """Whether arguments are compared after a call. By default, where changing one is the solution's purpose."""


class Cases(Model):
    count: int = Field(300, ge=0, le=5000)
    guessed: bool = False
    """The generator is our guess, so an input on which the solution fails is passed over."""


class Deadline(Model):
    due: datetime | None = None
    timezone: str | None = None
    grace_minutes: float = Field(0, ge=0, le=100_000)
    penalty_per_day: float = Field(1, ge=0, le=1)
    """The part of `on_time` that each day, or part of a day, costs."""
    left_to_lms: bool = False

    @field_validator("due", mode="before")
    @classmethod
    def _a_bare_date_ends_at_midnight(cls, due: Any) -> Any:
        if isinstance(due, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", due):
            due = date.fromisoformat(due)
        if isinstance(due, int | float):
            raise ValueError("write it like 2026-10-31 20:00:00")
        return datetime.combine(due, time(23, 59, 59)) if type(due) is date else due

    @model_validator(mode="after")
    def _zone_is_known(self) -> "Deadline":
        if self.due and not self.due.tzinfo and not self.timezone:
            raise ValueError('a due date needs a timezone, such as "America/New_York"')
        try:
            self.zone()
        except (LookupError, ValueError, OSError):
            raise ValueError(f'"{self.timezone}" is not a time zone; write one like "America/New_York"') from None
        return self

    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None


class Config(Model):
    format: Literal[1] = 1
    kind: Annotated[str, AnyCase]
    title: str
    seed: int = Field(0, ge=0)
    languages: list[Annotated[str, AnyCase]] = Field(["java", "python"], min_length=1)
    tell: Annotated[Tell, AnyCase] = "line"
    checklist: list[str] = []
    confirmed: list[str] = []
    """Outputs whose check stands even when most of the class fails it."""
    forbid: list[Name] = []
    require: list[Name] = []
    rule_cost: float = Field(0.5, ge=0, le=1)
    """The part of `results` that is lost by using a forbidden name, or by not using a required one."""
    rubric: dict[Criterion, Points]
    outputs: dict[str, Points] = {}
    """The functions or files that are graded, each with its weight in `results`. By default all count alike."""
    variant: dict[str, Any] = {}
    """A built-in assignment's own settings."""
    cases: Cases = Field(default_factory=Cases)
    compare: Compare = Field(default_factory=Compare)
    deadline: Deadline = Field(default_factory=Deadline)
    limits: Limits = Field(default_factory=Limits)

    def continues(self, earlier: "Config") -> bool:
        """An assignment may be retitled, or made again with a new seed. With both changed, it is another one."""
        return self.kind == earlier.kind and (self.title == earlier.title or self.seed == earlier.seed)

    @field_validator("forbid", "require")
    @classmethod
    def _are_names(cls, names: list[str]) -> list[str]:
        if odd := [name for name in names if not all(part.isidentifier() for part in name.split("."))]:
            raise ValueError(f'"{odd[0]}" is not a name, such as sorted or Arrays.sort')
        return names

    @field_validator("rubric")
    @classmethod
    def _is_worth_something(cls, rubric: dict[Criterion, float]) -> dict[Criterion, float]:
        if not any(rubric.values()):
            raise ValueError("no criterion is worth any points")
        if any(round(points, 2) != points for points in rubric.values()):
            raise ValueError("points may have two decimals at most")
        return {criterion: points for criterion, points in rubric.items() if points}


def read_config(path: Path) -> Config:
    if path.stat().st_size > MOST_BYTES:
        raise UsageError(f"{path} is larger than {MOST_BYTES:,} bytes.")
    text = unix_lines(decode(path.read_bytes()))
    try:
        return Config.model_validate(_lower_keys(tomli.loads(text)))
    except (tomli.TOMLDecodeError, RecursionError) as error:
        advice = (
            " Its curly quotes may be the cause: use plain ones." if re.search("= *\\[?[\\u201c\\u2018]", text) else ""
        )
        raise UsageError(f"{path} is not valid TOML: {error}.{advice}") from None
    except ValidationError as error:
        raise bad_settings(path, error) from None


def bad_settings(path: Path, error: ValidationError, *table: str) -> UsageError:
    return UsageError(f"{path}: {listing((_explain(each, table) for each in error.errors()), 4)}.")


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): _lower_keys(value) if isinstance(value, dict) else value for key, value in table.items()}


def _explain(error: Any, table: tuple[str, ...]) -> str:
    where = ".".join(str(part) for part in (*table, *error["loc"]) if part != "[key]")
    plain = {"extra_forbidden": "is not a setting", "missing": "is missing"}
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return f"`{where}` {plain.get(error['type'], f'is wrong ({message})')}"
