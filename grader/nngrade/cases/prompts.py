"""Tells prompts from output. Either program may have prompts that the other lacks, or words as output."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from nngrade.basics.text import words_in
from nngrade.cases.comparing import pieces, same_piece, same_text
from nngrade.languages.python.driver.console import ASKED, READ
from nngrade.model.config import Compare

PROMPT = re.compile(r"(?i)[^\W\d].*[:?>=]\W*$|^\W*>+\s*$|\b(enter|type|input|please|give|choose|press)\b")
LONGEST_GREETING = 2
MOST_STATES = 500_000


class Part(NamedTuple):
    text: str
    is_optional: bool


def without_prompts(printed: str, beside: str = "") -> str:
    """A prompt stays if the text `beside` has it as output."""
    theirs = {line.strip() for line in without_prompts(beside).splitlines()} - {""} if beside else set()
    parts = _parts(printed, lambda line: False)
    return "".join(part.text for part in parts if not part.is_optional or part.text.strip() in theirs)


def pattern_of(line: str) -> str:
    return " ".join(words_in(line))


def same_printed(expected: str, actual: str, compare: Compare, typed: str = "", known: Collection[str] = ()) -> bool:
    """`known` holds the pattern of each line that the solution prints as output, in any case."""
    if expected == actual:
        return True
    given = set(words_in(typed))

    def is_chatter(line: str) -> bool:
        """Words of the student's own: not one of the solution's answers, and not the input handed back."""
        return bool(words := words_in(line)) and pattern_of(line) not in known and given.isdisjoint(words)

    ours, theirs = _parts(expected, lambda line: False), _parts(actual, is_chatter if known else lambda line: False)
    wanted, found = ("".join(part.text for part in parts if not part.is_optional) for parts in (ours, theirs))
    if same_text(wanted, found, compare):
        return True
    return any(part.is_optional for part in (*ours, *theirs)) and _can_match(ours, theirs, compare)


def _parts(printed: str, is_chatter: Callable[[str], bool]) -> list[Part]:
    *before_reads, rest = printed.split(READ)
    parts = []
    for number, block in enumerate(before_reads):
        shown, was_asked, asked = block.partition(ASKED)
        lines = shown.splitlines(keepends=True)
        written = [place for place, line in enumerate(lines) if line.strip()]
        last = written[-1] if written and not (was_asked and shown.endswith("\n")) else -1
        is_short = len(written) <= LONGEST_GREETING + (last >= 0 and _is_prompt(lines[last]))
        is_greeting = not number and is_short and bool(printed.partition(READ)[2].replace(READ, "").strip())
        for place, line in enumerate(lines):
            parts.append(Part(line, is_greeting or is_chatter(line) or (place == last and _is_prompt(line))))
        parts += [Part(line, True) for line in asked.replace(ASKED, "").splitlines(keepends=True)]
    parts.append(Part(rest.replace(ASKED, ""), False))
    return _joined(parts)


def _is_prompt(line: str) -> bool:
    return bool(PROMPT.search(line.rstrip()[-200:]))


def _joined(parts: Sequence[Part]) -> list[Part]:
    """A word may be printed in two pieces, with a read between them."""
    joined: list[Part] = []
    for is_optional, group in groupby(parts, key=lambda part: part.is_optional):
        some = list(group)
        joined += some if is_optional else [Part("".join(part.text for part in some), False)]
    return joined


def _can_match(ours: Sequence[Part], theirs: Sequence[Part], compare: Compare) -> bool:
    """Whether some choice of the optional parts makes them equal."""
    (wanted, our_skips), (found, their_skips) = _flattened(ours, compare), _flattened(theirs, compare)
    seen, waiting = set[tuple[int, int]](), [(0, 0)]
    while waiting and len(seen) < MOST_STATES:
        if (state := waiting.pop()) == (len(wanted), len(found)):
            return True
        if state not in seen:
            seen.add(state)
            i, j = state
            waiting += [(our_skips[i], j)] if i in our_skips else []
            waiting += [(i, their_skips[j])] if j in their_skips else []
            if i < len(wanted) and j < len(found) and same_piece(wanted[i], found[j], compare):
                waiting.append((i + 1, j + 1))
    return False


def _flattened(parts: Sequence[Part], compare: Compare) -> tuple[list[str], dict[int, int]]:
    """The pieces, and where each optional part begins and ends."""
    found: list[str] = []
    skips = {}
    for part in parts:
        start = len(found)
        found += pieces(part.text, compare)
        if part.is_optional and len(found) > start:
            skips[start] = len(found)
    return found, skips
