"""Finds the drawn cases on which two right programs could differ. They are left out."""

import random
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import Any

from nngrade.assignments.making.solution import failing
from nngrade.assignments.shape import Shape
from nngrade.cases.case import Answer, Case
from nngrade.cases.comparing import NUMBER
from nngrade.cases.plan import Plan
from nngrade.edits.tree import BINARY
from nngrade.languages.python.driver.cases import as_line
from nngrade.languages.source import Source, field, wrap

TRIFLE = 1e-11
NUDGES = {
    "java": ("nngrade.Guard.nudged(", ", {})"),
    "python": ("(lambda v: v * (1 + {}) if type(v) is float else v)(", ")"),
}


def decided_by_rounding(shape: Shape, plan: Plan) -> set[Case]:
    drawn = [case for case in shape.cases if case.access != "example"]
    return _on_an_edge(shape, plan, drawn) | _halfway(shape, plan, drawn)


def _on_an_edge(shape: Shape, plan: Plan, drawn: Sequence[Case]) -> set[Case]:
    """The answer jumps if a fraction that a computer cannot hold, such as 0.1, is a trifle off."""
    calls, found = [case for case in drawn if case.function and "." in case.input], set[Case]()
    for seed in range(4 * bool(calls)):
        found |= _changed_by(shape, plan, calls, partial(_with_nudged_arguments, seed=seed))
    # If most do, it returns its arguments as keys, or the like, and rounds nothing.
    return found if 2 * len(found) <= len(calls) else set()


def _with_nudged_arguments(case: Case, seed: int) -> Case:
    return case._replace(input=Case.of_call("", _nudged(case.arguments, seed)).input)


def _nudged(value: Any, seed: int) -> Any:
    """Equal numbers stay equal."""
    if isinstance(value, float) and not (value * 1024).is_integer():
        return value * (1 + (-1) ** seed * random.Random(f"{seed // 2} {value}").uniform(-TRIFLE, TRIFLE))
    if isinstance(value, dict):
        return {key: _nudged(item, seed) for key, item in value.items()}
    return type(value)(_nudged(item, seed) for item in value) if isinstance(value, list | tuple) else value


def _halfway(shape: Shape, plan: Plan, drawn: Sequence[Case]) -> set[Case]:
    """A result such as 46.625 is rounded, and Java and Python round it differently."""
    sources = list(dict.fromkeys(source for program in plan.programs for source in program.sources))
    rounds_to_whole = any(re.search(r"\b(round|rint)\b|\.0f", source.text) for source in sources)
    found = set()
    for way in (1, -1) if rounds_to_whole or any(re.search(r"\d\.\d", case.expected) for case in drawn) else ():
        nudged = plan
        for source in sources:
            nudged = nudged.replacing(source, _with_nudged_sums(source, way))
        if nudged.compiles:
            answers = nudged.answer(drawn)
            changed = [(drawn[index], answers[index]) for index in failing(shape, drawn, answers)]
            found |= {
                case for case, answer in changed if _only_last_digits_differ(shape, case, answer, rounds_to_whole)
            }
    return found


def _with_nudged_sums(source: Source, way: int) -> Source:
    """Each product and quotient is a trifle off, by its own amount so that two do not cancel."""
    products = [node for node in source.find(*BINARY) if field(node, "operator") in ("*", "/")]
    outermost = [node for node in products if node.parent not in products]
    edits = [
        edit
        for place, node in enumerate(outermost, 1)
        for edit in wrap(node, *(text.format(way * TRIFLE * place**1.5) for text in NUDGES[source.language]))
    ]
    return source.with_text(source.edited(edits))


def _only_last_digits_differ(shape: Shape, case: Case, answer: Answer, whole_too: bool) -> bool:
    outputs = [output for output in shape.outputs if output.is_asked_in(case)]
    ours, theirs = (NUMBER.split(" ".join(o.form(each) for o in outputs)) for each in (case.answer, answer))

    def is_close(one: str, other: str) -> bool:
        decimals = max(len(number.partition(".")[2]) for number in (one, other))
        return one == other or (bool(decimals or whole_too) and abs(float(one) - float(other)) <= 1.01 * 10**-decimals)

    return ours[::2] == theirs[::2] and all(map(is_close, ours[1::2], theirs[1::2]))


def decided_by_order(shape: Shape, plan: Plan) -> set[Case]:
    """Where no example's answer depends on the order of a list, a case whose answer does has a tie in it."""
    found: set[Case] = set()
    for function in shape.key.functions:
        calls = [case for case in shape.cases if case.function == function.name]
        examples = [case for case in calls if case.access == "example"]
        for place, shift, are_places in product(range(len(function.parameters)), (0, 1), (False, True)):
            moved = partial(_reordered, place=place, shift=shift, are_places=are_places)
            evidence = [case for case in examples if moved(case).input != case.input]
            if len(evidence) > 1 and not _changed_by(shape, plan, evidence, moved):
                found |= _changed_by(shape, plan, calls, moved)
    return found


def _reordered(case: Case, place: int, shift: int, are_places: bool) -> Case:
    """With one list reversed and then rotated. An answer that is made of places in it moves with it."""
    arguments, answer = case.arguments, case.answer.value
    items = arguments[place] if place < len(arguments) else None
    if not isinstance(items, list | tuple | dict) or not items:
        return case
    order = [(-1 - shift - index) % len(items) for index in range(len(items))]
    every = list(items.items() if isinstance(items, dict) else items)
    arguments[place] = type(items)(every[index] for index in order)
    places = answer if isinstance(answer, list | tuple) else [answer]
    if are_places and all(type(index) is int and index in order for index in places):
        moved = sorted(map(order.index, places))
        case = case._replace(expected=as_line({"value": moved if places is answer else moved[0]}))
    return case._replace(input=Case.of_call("", arguments).input)


def _changed_by(shape: Shape, plan: Plan, calls: Sequence[Case], change: Callable[[Case], Case]) -> set[Case]:
    changed = list(map(change, calls))
    return {calls[index] for index in failing(shape, changed, plan.answer(changed))}
