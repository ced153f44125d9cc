"""Values as JSON. What JSON lacks is an object with one key: tuple, set, map, iterator, or other."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import Any, NamedTuple

LONGEST_ITERATOR = 100_000


class Other(NamedTuple):
    """An object that is not a value, by its description."""

    text: str


class Lazy(list[Any]):
    """What an iterator gave."""


def encode(value: Any) -> Any:
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Other):
        return {"other": value.text}
    if isinstance(value, Lazy):
        return encode(iter(value))
    if isinstance(value, tuple):
        return {"tuple": [encode(item) for item in value]}
    if isinstance(value, Sequence):
        return [encode(item) for item in value]
    if isinstance(value, Mapping):
        return {"map": [[encode(key), encode(item)] for key, item in value.items()]}
    if isinstance(value, Set):
        return {"set": sorted(map(encode, value), key=repr)}
    if isinstance(value, Iterator) or type(value).__name__.endswith("_values"):
        return {"iterator": [encode(item) for item in islice(value, LONGEST_ITERATOR)]}
    if hasattr(type(value), "tolist"):  # numpy's arrays and numbers
        return encode(value.tolist())
    if type(value).__module__ in ("fractions", "decimal"):
        return int(value) if value == int(value) else float(value)
    return {"other": f"an object of the class {type(value).__name__}"}


def decode(found: dict[str, Any]) -> Any:
    """An `object_hook` for json. Any other object passes through."""
    if "tuple" in found:
        return tuple(found["tuple"])
    if "set" in found:
        return set(map(_frozen, found["set"]))
    if "map" in found:
        return {_frozen(key): item for key, item in found["map"]}
    if "iterator" in found:
        return Lazy(found["iterator"])
    return Other(str(found["other"])) if "other" in found else found


def _frozen(value: Any) -> Any:
    """Java lets a list be a key, or a member of a set."""
    if isinstance(value, dict):
        return frozenset((key, _frozen(item)) for key, item in value.items())
    if isinstance(value, set):
        return frozenset(value)
    return tuple(map(_frozen, value)) if type(value) in (list, tuple) else value
