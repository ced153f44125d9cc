"""Runs confined, beside the instructor's generate.py, as a student's function would."""

import random
from importlib import import_module
from typing import Any

MOST_DRAWS = 200_000
MOST_CHARACTERS = 3_000_000


def draw(seed: int, most: int) -> list[Any]:
    """Up to `most` different examples, and whether it seems that there are no more."""
    generate, rng = import_module("generate").generate, random.Random(seed)
    found: dict[str, Any] = {}
    repeats = size = 0
    for _ in range(MOST_DRAWS):
        example = generate(rng)
        if (text := repr(example)) in found:
            repeats += 1
        else:
            found[text], repeats, size = example, 0, size + len(text)
        is_whole = repeats > 10 * len(found) + 2000
        if is_whole or len(found) >= most or size > MOST_CHARACTERS:
            break
    return [list(found.values()), is_whole]
