"""Copied, where they are used, into the generators that `init` writes."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any


def number(rng: Random, low: int, high: int) -> int:
    """Often near zero or near an end, where mistakes show."""
    start = rng.choice([low, high, min(max(low, 0), high)])
    reach = rng.choice([2, 20, high - low, high - low])
    return rng.randint(max(low, start - reach), min(high, start + reach))


def several(rng: Random, size: int, draw: Callable[[], Any]) -> list[Any]:
    """Now and then an item comes again."""
    found: list[Any] = []
    while len(found) < size:
        found.append(rng.choice(found) if found and rng.random() < 0.15 else draw())
    return found


def different(size: int, draw: Callable[[], Any], columns: Sequence[int]) -> list[Any]:
    """No two are equal, and no two have the same value in any of the columns."""
    found: list[Any] = []
    for _ in range(size):
        for _ in range(1000):  # there may be too few to choose from
            item = draw()
            if item not in found and all(item[column] != other[column] for other in found for column in columns):
                break
        found.append(item)
    return found


def often_from(rng: Random, items: Sequence[Any], otherwise: Any) -> Any:
    return rng.choice(items) if items and rng.random() < 0.5 else otherwise


def as_graph(found: dict[Any, Any], loops: bool, both_ways: bool) -> dict[Any, Any]:
    """Keeps only the edges that lead to a key. An edge is a node, or a pair that begins with one."""
    edges = {key: list(value.items() if isinstance(value, dict) else value) for key, value in found.items()}
    kept: dict[Any, Any] = {key: {} for key in found}
    for key, its_edges in edges.items():
        for edge in its_edges:
            node, back = (edge[0], type(edge)([key, *edge[1:]])) if isinstance(edge, (list, tuple)) else (edge, key)
            if node in kept and (loops or node != key):
                kept[key][node] = edge
                if both_ways:
                    kept[node][key] = back
    return {key: type(found[key])(kept[key].values()) for key in found}


def numbers_in(value: Any) -> Iterator[int]:
    if isinstance(value, list | tuple | set):
        for item in value:
            yield from numbers_in(item)
    elif isinstance(value, dict):
        yield from numbers_in(list(value.items()))
    elif type(value) is int:
        yield value
