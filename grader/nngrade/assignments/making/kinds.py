"""Sorts cases into kinds, such that a guess is wholly right on hardly any."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from fractions import Fraction
from typing import NamedTuple

from nngrade.assignments.key import Kind
from nngrade.assignments.making.functions import traits_of
from nngrade.assignments.shape import Shape
from nngrade.basics.text import shorten
from nngrade.cases.case import Case
from nngrade.cases.comparing import plain_form
from nngrade.cases.outputs import Output

MOST_KINDS = 10
MOST_FOR_A_GUESS = Fraction(1, 5)
FEWEST_CASES, FEWEST_SECRET = 8, 4
"""Luck could get fewer than these all right."""
COMMON = 0.05
EMPTY_ANSWERS = set(map(plain_form, [0, None, "", [], {}]))


class Group(NamedTuple):
    cases: list[int]
    features: frozenset[Hashable]


def kinds_of(shape: Shape, output: Output, paths: Sequence[frozenset[str]]) -> list[Kind]:
    """By the solution's path, the class of its answer and the size of the input."""
    cases, asked = shape.cases, shape.asked[output.name]
    forms = {index: output.form(cases[index].answer) for index in asked}
    common = [form for form, times in Counter(forms.values()).items() if times >= COMMON * len(asked)]
    obvious = {index for index in asked if _is_obvious(cases[index], forms[index])}
    functions = {function.name: function for function in shape.key.functions}

    alike: dict[frozenset[Hashable], list[int]] = defaultdict(list)
    for index in sorted(asked, key=lambda index: shape.simplicity(cases[index])):
        case, answer = cases[index], forms[index] if forms[index] in common else index in obvious
        traits = traits_of(functions[case.function], case) if case.function else {}
        empty = [trait for trait, holds in traits.items() if holds and trait.endswith("is empty")]
        alike[frozenset([*paths[index], *empty, ("answer", answer)])].append(index)
    groups = [part for features, some in alike.items() for part in _by_size(Group(some, features), len(asked))]
    guesses = [obvious, *({index for index in asked if forms[index] == form} for form in common)]
    return [as_kind(_name(group, shape), group, cases) for group in guess_proof(groups, guesses, cases)]


def guess_proof(groups: Sequence[Group], guesses: Sequence[Collection[int]], cases: Sequence[Case]) -> list[Group]:
    """Joins groups until there are few, and no guess earns much. A guess is given as the cases that it gets right.

    It may also look up any case that is in the kit.
    """
    asked = [index for group in groups for index in group.cases]
    secret = {index for index in asked if cases[index].access == "secret"} or set(asked)
    fewest = min(FEWEST_SECRET, len(secret) // MOST_KINDS)

    def earners(group: Group) -> frozenset[int]:
        unseen = secret.intersection(group.cases)
        is_small = len(unseen) < fewest or len(group.cases) < FEWEST_CASES
        return frozenset(n for n, right in enumerate(guesses) if is_small or unseen.issubset(right))

    found = [(group, earners(group)) for group in groups]
    while len(found) > 1:
        best = max(range(len(guesses)), key=lambda guess: sum(guess in by for _, by in found))
        earned = [pair for pair in found if best in pair[1]]
        if len(found) <= MOST_KINDS and len(earned) <= MOST_FOR_A_GUESS * len(found):
            break
        is_too_easy = len(earned) > MOST_FOR_A_GUESS * len(found)
        found.remove(smallest := min(earned if is_too_easy else found, key=lambda pair: len(pair[0].cases)))
        one = smallest[0]
        # Joining the groups of two different guesses spoils both.
        nearest = min(
            found,
            key=lambda pair: (
                is_too_easy and (best in pair[1], not pair[1]),
                len(one.features ^ pair[0].features),
                len(pair[0].cases),
            ),
        )
        both = Group(nearest[0].cases + one.cases, nearest[0].features | one.features)
        found[found.index(nearest)] = both, earners(both)
    return [group for group, _ in found]


def as_kind(name: str, group: Group, cases: Sequence[Case]) -> Kind:
    members = set(group.cases)
    return Kind(name, "".join("01"[index in members] for index in range(len(cases))))


def _is_obvious(case: Case, form: str) -> bool:
    """Whether the answer is nothing, a part of the input as it came, or the length of one."""
    if not case.function:
        return not form or form in case.typed.split() or form.split() == case.typed.split()
    lengths = [len(value) for value in case.arguments if isinstance(value, Collection)]
    return form in EMPTY_ANSWERS or form in map(plain_form, [*case.arguments, *lengths])


def _by_size(group: Group, total: int) -> list[Group]:
    """So that the usual way through the code counts for more than one rare case does."""
    parts = max(1, min(round(MOST_KINDS * len(group.cases) / total), len(group.cases) // (3 * FEWEST_SECRET)))
    ends = [len(group.cases) * part // parts for part in range(parts + 1)]
    return [Group(group.cases[ends[n] : ends[n + 1]], group.features | {("size", n)}) for n in range(parts)]


def _name(group: Group, shape: Shape) -> str:
    public = [shape.cases[index] for index in group.cases if shape.cases[index].access != "secret"]
    if not public:
        return "inputs that you have not seen"
    shown = shape.show_case(public[0], "python") if public[0].function or public[0].files else public[0].typed
    return f"like {shorten(' '.join(shown.split()), 70)}"
