"""assignment.toml, validated."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import tomli
from pydantic import BeforeValidator, Field, ValidationError, field_validator, model_validator

from nngrade.basics.errors import UsageError
from nngrade.basics.text import decode, listing, unix_lines
from nngrade.model.base import Model
from nngrade.model.policy import DEFAULT_CRITERIA, AnyCase, Credit, Criterion, Deadline, Part, Points, Wording

Tell = Literal["failure", "cause", "line"]
Name = Annotated[str, BeforeValidator(lambda name: name.strip(" .()") if isinstance(name, str) else name)]
MOST_BYTES = 1_000_000
MOST_CRITERIA = 30
TAKEN_NAMES = (
    *("id", "name", "status", "score", "max_score", "late_penalty"),
    *("comment", "excused", "days_late", "extension_days", "version", "revision"),
)
"""The other columns of marks.csv and grades.csv."""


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
    rule_cost: Part = 0.5
    """The part of `results` that is lost by using a forbidden name, or by not using a required one."""
    rubric: dict[str, Points] = Field(max_length=MOST_CRITERIA)
    criteria: dict[str, Criterion] = {}
    """The instructor's own, and changes to ours."""
    credit: Credit = Field(default_factory=Credit)
    wording: dict[str, Wording] = {}
    outputs: dict[str, Points] = {}
    """The functions or files that are graded, each with its weight in `results`. By default all count alike."""
    variant: dict[str, Any] = {}
    """A built-in assignment's own settings."""
    cases: Cases = Field(default_factory=Cases)
    compare: Compare = Field(default_factory=Compare)
    deadline: Deadline = Field(default_factory=Deadline)
    limits: Limits = Field(default_factory=Limits)

    @property
    def scheme(self) -> dict[str, Criterion]:
        """Each criterion of the rubric, with our default for whatever is not set."""

        def whole(id: str) -> Criterion:
            ours, own = DEFAULT_CRITERIA.get(id), self.criteria.get(id)
            changes = own.model_dump(exclude_defaults=True) if own else {}
            return (ours or Criterion(title=id.replace("_", " ").capitalize())).model_copy(update=changes)

        return {id: whole(id) for id in self.rubric}

    @property
    def counts_lateness(self) -> bool:
        is_checked = any("on_time" in (criterion.checks or ()) for criterion in self.scheme.values())
        return is_checked or bool(self.deadline.total_penalty_per_day)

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
    def _is_worth_something(cls, rubric: dict[str, float]) -> dict[str, float]:
        if not any(rubric.values()):
            raise ValueError("no criterion is worth any points")
        if any(round(points, 2) != points for points in rubric.values()):
            raise ValueError("points may have two decimals at most")
        return {id: rubric[id] for id in (*DEFAULT_CRITERIA, *rubric) if rubric.get(id)}

    @model_validator(mode="after")
    def _criteria_are_whole(self) -> "Config":
        for id, criterion in self.scheme.items():
            if id not in DEFAULT_CRITERIA and id not in self.criteria:
                ours = listing(DEFAULT_CRITERIA)
                raise ValueError(f"`rubric.{id}` is none of {ours}. If it is your own, add a table [criteria.{id}]")
            if id in TAKEN_NAMES or not re.fullmatch(r"[^\W\d_]\w{0,39}", id):
                raise ValueError(f'"{id}" cannot name a criterion; use another word, with _ in place of spaces')
            levels, most = list(criterion.levels.values()), self.rubric[id]
            if levels and (max(levels) != most or any(round(points, 2) != points for points in levels)):
                raise ValueError(f"`criteria.{id}.levels` must be in points, and the best must be {most:g}")
            if len(set(levels)) < len(levels):
                raise ValueError(f"two of `criteria.{id}.levels` have the same points")
        return self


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
    """But for the titles of levels, which students read."""
    return {
        key.lower(): _lower_keys(value) if isinstance(value, dict) and key.lower() != "levels" else value
        for key, value in table.items()
    }


def _explain(error: Any, table: tuple[str, ...]) -> str:
    where = ".".join(str(part) for part in (*table, *error["loc"]) if part != "[key]")
    plain = {"extra_forbidden": "is not a setting", "missing": "is missing"}
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return f"`{where}` {plain.get(error['type'], f'is wrong ({message})')}" if where else str(message)
