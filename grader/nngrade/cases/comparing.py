"""Whether two values, two texts or two exceptions are the same answer."""

import math
import re
from collections.abc import Collection
from typing import Any

from nngrade.languages.python.driver.values import Lazy, Other
from nngrade.model.config import Compare

NUMBER = re.compile(r"((?<![\w.])[-+]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?(?!\w|\.\d))")
EXCEPTIONS = [
    "ValueError IllegalArgumentException NumberFormatException",
    "IndexError IndexOutOfBoundsException ArrayIndexOutOfBoundsException StringIndexOutOfBoundsException",
    "KeyError NoSuchElementException",
    "ZeroDivisionError ArithmeticError ArithmeticException",
    "TypeError ClassCastException NullPointerException",
    "Exception RuntimeError RuntimeException IllegalStateException",
    "NotImplementedError UnsupportedOperationException",
]
"""Each line is one kind, in both languages."""
MOST_SEARCHED = 200


def same_value(expected: Any, actual: Any, compare: Compare) -> bool:
    if compare.any_order and _is_sequence(expected) and _is_sequence(actual):
        return _same_members(expected, actual, compare)
    return _same(expected, actual, compare)


def _same(expected: Any, actual: Any, compare: Compare) -> bool:
    if isinstance(expected, float):
        return isinstance(actual, int | float) and _close(expected, actual, compare.tolerance)
    if _is_sequence(expected):
        # What can be read only once will not do for a list.
        is_alike = type(expected) is Lazy or (type(actual) is not Lazy and not compare.sequence_types)
        if not _is_sequence(actual) or len(expected) != len(actual) or not (is_alike or type(expected) is type(actual)):
            return False
        return all(_same(one, other, compare) for one, other in zip(expected, actual, strict=True))
    if isinstance(expected, set | frozenset):
        return isinstance(actual, set | frozenset) and (expected == actual or _same_members(expected, actual, compare))
    if isinstance(expected, dict):
        has_its_keys = isinstance(actual, dict) and expected.keys() == actual.keys()
        return has_its_keys and all(_same(expected[key], actual[key], compare) for key in expected)
    return bool(expected == actual)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) and not isinstance(value, Other)


def _close(expected: float, actual: float, tolerance: float) -> bool:
    try:
        return math.isclose(expected, actual, rel_tol=min(tolerance, 1e-6), abs_tol=tolerance) or (
            math.isnan(expected) and math.isnan(actual)
        )
    except OverflowError:
        return False


def _same_members(expected: Collection[Any], actual: Collection[Any], compare: Compare) -> bool:
    if len(expected) != len(actual):
        return False
    left = sorted(actual, key=plain_form)
    for item in sorted(expected, key=plain_form):
        place = next((i for i, other in enumerate(left[:MOST_SEARCHED]) if _same(item, other, compare)), None)
        if place is None:
            return False
        del left[place]
    return True


def plain_form(value: Any) -> str:
    """The same for values that either language would give for one answer."""
    if isinstance(value, int | float):
        return str(int(value)) if isinstance(value, int) or value.is_integer() else f"{value:.6g}"
    if _is_sequence(value):
        return f"[{','.join(map(plain_form, value))}]"
    if isinstance(value, set | frozenset | dict):
        return f"{{{','.join(sorted(map(plain_form, value.items() if isinstance(value, dict) else value)))}}}"
    return repr(value)


def same_exception(expected: str, actual: str) -> bool:
    return exception_kind(expected) == exception_kind(actual)


def exception_kind(text: str) -> str:
    """An exception of the program's own counts as the standard one that it extends."""
    name = text.partition(":")[0].rpartition(" extends ")[2]
    return next((kind.split()[0] for kind in EXCEPTIONS if name in kind.split()), name)


def same_text(expected: str, actual: str, compare: Compare) -> bool:
    wanted, found = pieces(expected, compare), pieces(actual, compare)
    return len(wanted) == len(found) and all(same_piece(*pair, compare) for pair in zip(wanted, found, strict=True))


def pieces(text: str, compare: Compare) -> list[str]:
    """Its words, or its lines."""
    found = text.split() if compare.text == "words" else [line.rstrip() for line in text.rstrip().splitlines()]
    return sorted(found) if compare.any_order else found


def same_piece(expected: str, actual: str, compare: Compare) -> bool:
    """A number with a fraction may be a little off. A whole number must be spelt the same."""
    if expected == actual:
        return True
    wanted, found = NUMBER.split(expected), NUMBER.split(actual)
    if wanted[::2] != found[::2]:
        return False
    return all(
        one == other or (not one.lstrip("+-").isdecimal() and _close(float(one), float(other), compare.tolerance))
        for one, other in zip(wanted[1::2], found[1::2], strict=True)
    )
