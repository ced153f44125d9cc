"""Breaks a submission into hashed fragments of several kinds. No one kind of evidence is enough alone."""

import builtins
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nngrade.languages.source import Source, Token, field
from nngrade.similarity.phrases import Phrase, phrases_of
from nngrade.similarity.work import Work

Array = NDArray[Any]

MOST_TOKENS = 30_000
LONGEST_STUB = 100
STRUCTURE_RUN, COMMENT_RUN = 9, 4
NOISE = {*"{}();,", "public", "private", "protected", "static", "final", "this", "self"}
ALIKE = {"while": "for", "do": "for"} | dict.fromkeys(["int", "long", "float", "double", "boolean", "char"], "name")
BLANKED = ("name", "string")
LIBRARY_NAMES = {"java", "javax", "args", "self", *dir(builtins)}
CALLED_FROM_OUTSIDE = {"main", "run", "compare", "compareTo", "toString", "__init__"}
DEFINITIONS = ("method_declaration", "class_declaration", "function_definition")


class Fragments(NamedTuple):
    """Of one kind, in one file."""

    hashes: Array
    first_lines: Array
    last_lines: Array


def distinct_fragments(work: Work) -> dict[str, Array]:
    """By kind, sorted."""
    return _distinct(tuple(work.files.items()))


@lru_cache(maxsize=8192)
def _distinct(files: tuple[tuple[str, str], ...]) -> dict[str, Array]:
    found = fragments_of(Work("", dict(files) or {"Nothing.java": ""}))
    return {kind: np.unique(np.concatenate([file[kind].hashes for file in found])) for kind in found[0]}


def fragments_of(work: Work) -> list[dict[str, Fragments]]:
    """By file, then by kind."""
    sources = work.sources()
    users = Counter(name for source in sources for name in source.names) if len(sources) > 1 else Counter()
    return [
        _fragments(s, frozenset(name for name, files in users.items() if files > (name in s.names))) for s in sources
    ]


def _fragments(source: Source, names_elsewhere: frozenset[str]) -> dict[str, Fragments]:
    """Tokens come from an error-tolerant parse, so a file that does not compile has fragments too."""
    code = _live_code(source, names_elsewhere)
    # What renaming, retyping and rewriting a loop leave of each token.
    shapes = [
        (kind if kind in BLANKED else ALIKE.get(text, text), line)
        for kind, text, _, _, line in code
        if text not in NOISE
    ]
    prose = [
        (word, token.line + offset)
        for token in source.tokens[:MOST_TOKENS]
        if token.kind == "comment" or _is_docstring(token)
        for offset, line in enumerate(token.text.lower().split("\n"))
        for word in re.findall(r"\w+", line)
    ]
    # A longer string is less likely to be shared by chance, so it counts several times.
    strings = [
        (f"{n}{t.text}", t.line) for t in code if t.kind == "string" for n in range(1 + min(len(t.text), 40) // 8)
    ]
    phrases = phrases_of(code, source.language, {field(node, "name") for node in source.find(*DEFINITIONS)})
    return {
        "structure": _runs(shapes, STRUCTURE_RUN),
        "phrases": _runs(list(_numbered(phrases)), 1),
        "uses": _runs(list(_uses(phrases)), 1),
        "strings": _runs(strings, 1),
        "numbers": _runs([(token.text, token.line) for token in code if token.kind == "number"], 1),
        "names": _runs([(token.text, token.line) for before, token in pairwise(code) if _is_chosen(before, token)], 1),
        "comments": _runs(prose[:MOST_TOKENS], COMMENT_RUN),
    }


def _numbered(phrases: Sequence[Phrase]) -> Iterator[tuple[str, int]]:
    """Its words may be in any order. It is rarer to have a phrase five times than once."""
    seen: Counter[str] = Counter()
    for words, line in phrases:
        text = " ".join(sorted([word.shape for word in words]))
        seen[text] += 1
        yield f"{seen[text]} {text}", line


def _uses(phrases: Sequence[Phrase]) -> Iterator[tuple[str, int]]:
    """Each two uses of one variable that follow each other, known by the words around them."""
    uses = defaultdict(list)
    for words, line in phrases:
        shapes = [word.shape for word in words]
        for place, (_, variable) in enumerate(words):
            if variable:
                around = " ".join([*shapes[max(0, place - 2) : place], "@", *shapes[place + 1 : place + 3]])
                uses[variable].append((around, line))
    for each in uses.values():
        for (before, _), (after, line) in pairwise(each):
            yield f"{min(before, after)};{max(before, after)}", line


def _is_chosen(before: Token, token: Token) -> bool:
    """A name that the author made up, as opposed to a library's method or class."""
    is_librarys = before.text == "." or token.text[:2].istitle() or token.text in LIBRARY_NAMES
    return token.kind == "name" and not is_librarys


def _is_docstring(token: Token) -> bool:
    return token.kind == "string" and token.text.startswith(('"""', "'''"))


def _live_code(source: Source, names_elsewhere: frozenset[str]) -> list[Token]:
    """Without comments, imports, and the functions that a program never reaches, which are padding."""
    tokens = source.tokens[:MOST_TOKENS]
    preamble = {t.line for t in tokens if t.text in ("import", "package") and len(source.lines[t.line - 1]) < 100}
    code = [t for t in tokens if t.kind != "comment" and t.line not in preamble and not _is_docstring(t)]
    spans = [(field(node, "name"), node.start_byte, node.end_byte) for node in source.find(*DEFINITIONS)]
    mains = [start for name, start, _ in spans if name == "main"]
    if not mains or source.root.has_error:
        return code

    starts = np.array([token.start for token in code])
    owners = np.full(len(code), -1)
    for index, (_, start, end) in enumerate(spans):  # outer ones come first, so the innermost wins
        owners[starts.searchsorted(start) : starts.searchsorted(end)] = index
    mentions: dict[int, set[str]] = {}
    for token, owner in zip(code, owners.tolist(), strict=True):
        mentions.setdefault(owner, set()).add(token.text)
    live = {-1, *(i for i, (_, start, end) in enumerate(spans) if any(start <= main < end for main in mains))}
    used = set(CALLED_FROM_OUTSIDE | names_elsewhere)
    reached = live
    while reached:
        used.update(*(mentions.get(owner, ()) for owner in reached))
        reached = {index for index, (name, _, _) in enumerate(spans) if name in used} - live
        live |= reached
    kept = [token for token, owner in zip(code, owners.tolist(), strict=True) if owner in live]
    # Where functions are graded, main may be only a stub beside them.
    return kept if len(kept) >= min(LONGEST_STUB, len(code) / 3) else code


def _runs(items: Sequence[tuple[str, int]], length: int) -> Fragments:
    count = max(0, len(items) - length + 1)
    values = np.array([hash_of(text) for text, _ in items], dtype=np.uint64)
    lines = np.array([line for _, line in items], dtype=np.int32)
    hashes = np.zeros(count, dtype=np.uint64)
    for offset in range(length):
        hashes = hashes * np.uint64(0x9E3779B97F4A7C15) + values[offset : offset + count]
    return Fragments(hashes, lines[:count], lines[length - 1 :][:count])


@lru_cache(maxsize=4096)
def hash_of(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
