"""Says in words, and by line, why a pair was flagged; and finds what students cite."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nngrade.basics.text import count, listing, shorten
from nngrade.similarity.comparison import Comparison, Pair
from nngrade.similarity.fragments import Array, Fragments, fragments_of, hash_of
from nngrade.similarity.work import Work

CITATION = re.compile(
    r"https?://|www\.|\b(adapted|borrowed|taken|copied|modified|help) from\b|\bbased on (code|an? )|"
    r"\b(source|reference|credits?)s? ?(:|to\b)|stack ?overflow|geeksforgeeks|chatgpt|copilot",
    re.IGNORECASE,
)


class Explained(NamedTuple):
    reasons: list[str]
    matches: tuple[dict[str, set[int]], dict[str, set[int]]]
    """For each of the two works: the matching lines, by file."""


def explain(comparison: Comparison, pair: Pair) -> Explained:
    works = comparison.works[pair.one], comparison.works[pair.other]
    files = fragments_of(works[0]), fragments_of(works[1])
    size = len(comparison.works) + 1
    unusual = 0.99 * np.log(size / max(2, size / 8)) / np.log(size)  # held by two, or by an eighth of the class

    def shared(kind: str, least_weight: float = unusual) -> Array:
        return comparison.indexes[kind].rare_between(pair.one, pair.other, least_weight)

    reasons = [
        "The files are identical."
        if pair.identical
        else f"Their code is {pair.likeness:.0%} alike, names aside. In this class, {comparison.usual:.0%} is usual."
    ]
    if not pair.identical:
        texts = {text.strip() for text in works[1].files.values()}
        reasons += [f"{path} is identical in both." for path, text in works[0].files.items() if text.strip() in texts]
        for kind, label in [("names", "name"), ("strings", "string"), ("numbers", "number")]:
            if examples := _texts(works[0], kind, shared(kind)):
                reasons.append(f"They share {count(len(examples), 'unusual ' + label)}: {listing(examples, 5)}.")
        if lines := sum(len(_lines(file["comments"], shared("comments"))) for file in files[0]):
            reasons.append(f"They share unusual wording on {count(lines, 'line')} of comments.")
    if comparison.same_wrong_output(pair.one)[pair.other]:
        reasons.append("They give the same wrong output, which no common mistake explains.")

    marked = {kind: shared(kind) for kind in ("phrases", "comments")}
    marked["structure"] = shared("structure", 0 if pair.identical else unusual / 3)
    one, other = (
        {
            path: {n for kind in marked for n in _lines(file[kind], marked[kind])}
            for path, file in zip(work.files, own, strict=True)
        }
        for work, own in zip(works, files, strict=True)
    )
    return Explained(reasons, (one, other))


def _lines(fragments: Fragments, hashes: Array) -> set[int]:
    found = np.isin(fragments.hashes, hashes)
    spans = zip(fragments.first_lines[found].tolist(), fragments.last_lines[found].tolist(), strict=True)
    return {line for first, last in set(spans) for line in range(first, last + 1)}


def _texts(work: Work, kind: str, hashes: Array) -> list[str]:
    wanted, prefix = set(hashes.tolist()), "0" if kind == "strings" else ""
    words = {token.text for source in work.sources() if wanted for token in source.tokens if token.kind == kind[:-1]}
    texts = [word for word in words if len(word.strip("'\"")) > 2 and hash_of(prefix + word) in wanted]
    return [shorten(text, 40) for text in sorted(texts, key=lambda text: (-len(text), text))]


def groups(pairs: Sequence[Pair]) -> list[list[int]]:
    """Works joined by a chain of flagged pairs, the group with the strongest pair first."""
    found: dict[int, list[int]] = {}
    for pair in pairs:
        one, other = found.setdefault(pair.one, [pair.one]), found.setdefault(pair.other, [pair.other])
        if one is not other:
            larger, smaller = sorted((one, other), key=len, reverse=True)
            larger += smaller
            found |= dict.fromkeys(smaller, larger)
    return [sorted(group) for group in {id(group): group for group in found.values()}.values()]


def citations(works: Sequence[Work]) -> dict[str, list[str]]:
    """By work. A line that most of the class has came with the assignment."""
    own = [work for work in works if not work.outside]
    lines = [{line for text in work.files.values() for line in text.split("\n")} for work in own]
    holders = Counter(line for each in lines for line in each)
    citing = {line for line, number in holders.items() if number <= max(5, len(own) / 2) and CITATION.search(line)}
    found = {
        work.id: _in_comments(work, cited) for work, each in zip(own, lines, strict=True) if (cited := each & citing)
    }
    return {id: cited for id, cited in found.items() if cited}


def _in_comments(work: Work, lines: set[str]) -> list[str]:
    found = [
        shorten(text.strip(" \t/*#"))
        for source in work.sources()
        for remark in source.remarks
        for number, text in enumerate(remark.text.split("\n"), remark.line)
        if CITATION.search(text) and source.lines[number - 1] in lines
    ]
    return list(dict.fromkeys(found))[:20]
