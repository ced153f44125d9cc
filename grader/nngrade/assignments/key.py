"""The answer key: all that checking needs, so that only making it takes the solution."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from nngrade.assignments.result import Explanation
from nngrade.basics.disk import digest
from nngrade.cases.case import Case
from nngrade.cases.outputs import Function
from nngrade.edits.knowledge import KnownMistake
from nngrade.model.base import Model

K = TypeVar("K", bound="Key")


class Kind(NamedTuple):
    """Cases that earn credit only if all are right."""

    name: str
    flags: str
    """A 0 or a 1 for each case of the key."""


class Key(Model):
    inputs: str = ""
    """A digest of the settings and the data that it was made from."""
    cases: list[Case]
    steps: int
    """The most that the solution takes on a case."""
    is_whole: bool = False
    """The cases are all the inputs that there are."""
    functions: list[Function] = []
    outputs: list[str] = []
    """Of a program: `printed`, and the files that it writes."""
    mistakes: dict[str, KnownMistake] = {}
    explanations: dict[str, list[Explanation]] = {}
    """By the signature of one output's answers, on all the cases."""
    kit_explanations: dict[str, list[Explanation]] = {}
    """The same, on the kit's cases."""
    traits: dict[str, str] = {}
    """For things that wrong cases may have in common: a 0 or a 1 for each case."""
    kinds: dict[str, list[Kind]] = {}
    """By output."""
    solution_data: int = 0
    """The characters of data in the solution's code."""
    notes: list[str] = []
    """What its author should know about how it was made."""
    warnings: list[str] = []

    def for_kit(self: K) -> K:
        kept = [index for index, case in enumerate(self.cases) if case.access != "secret"]

        def of_kept(flags: str) -> str:
            return "".join(flags[index] for index in kept)

        return self.model_copy(
            update={
                "cases": [self.cases[index] for index in kept],
                "is_whole": False,
                "explanations": self.kit_explanations,
                "traits": {trait: of_kept(flags) for trait, flags in self.traits.items()},
                "kinds": {
                    output: [Kind(name, of_kept(flags)) for name, flags in kinds if "1" in of_kept(flags)]
                    for output, kinds in self.kinds.items()
                },
                "notes": [],
                "warnings": [],
            }
        )


def signature(output: str, forms: Iterable[str]) -> str:
    return digest(output, "\n".join(forms))


def simplest(explanations: Sequence[Explanation]) -> list[Explanation]:
    fewest = min(map(len, explanations), default=0)
    return list(dict.fromkeys(tuple(sorted(ids)) for ids in explanations if len(ids) == fewest))


def explanations_of(
    output: str, right: Sequence[str], variants: Iterable[tuple[Explanation, Sequence[str]]], cases: Sequence[int]
) -> dict[str, list[Explanation]]:
    """From the form of each variant's answer to each case, of which only `cases` are looked at."""
    found: dict[str, list[Explanation]] = {}
    for ids, forms in variants:
        found.setdefault(signature(output, map(forms.__getitem__, cases)), []).append(ids)
    found.pop(signature(output, map(right.__getitem__, cases)), None)
    return {answers: simplest(ids) for answers, ids in found.items()}


def telling_columns(rows: Iterable[Sequence[Hashable]], chosen: Sequence[int]) -> list[int]:
    """Adds the first columns that it takes to tell apart any two rows that differ."""
    chosen, distinct = list(chosen), list(dict.fromkeys(map(tuple, rows)))
    while True:
        groups: dict[tuple[Hashable, ...], list[tuple[Hashable, ...]]] = {}
        for row in distinct:
            groups.setdefault(tuple(row[column] for column in chosen), []).append(row)
        if not (alike := next((group for group in groups.values() if len(group) > 1), None)):
            return chosen
        chosen.append(next(column for column, pair in enumerate(zip(*alike[:2], strict=True)) if pair[0] != pair[1]))


def as_flags(traits: Sequence[Mapping[str, bool]]) -> dict[str, str]:
    """From each case's traits to each trait's cases."""
    names = dict.fromkeys(name for case in traits for name, holds in case.items() if holds)
    return {name: "".join("01"[case.get(name, False)] for case in traits) for name in names}
