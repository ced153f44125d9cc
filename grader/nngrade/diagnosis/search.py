"""Finds the faulty line by trying small edits to the student's own code, the likeliest first.

A line is reported only when an edit there passes every check. The budget is a number of attempts, not
a time, so the result repeats.
"""

import difflib
import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product, takewhile
from typing import NamedTuple

from nngrade.cases.result import Result
from nngrade.diagnosis import expression_edits, idiom_edits, statement_edits, variable_edits
from nngrade.diagnosis.knowledge import Knowledge
from nngrade.diagnosis.mutation import FUNCTIONS, Mutation, enclosing
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.source import Source, field, line_of, text_of
from nngrade.model.record import ENDLESS_LOOP
from nngrade.model.text import shorten

MOST_TOKENS = 8000
PAIR_DEPTH = 5
BACKSTOP_SECONDS = 30
"""Only a program that is itself very slow reaches this before its budget."""
REPEATABLE = ("comparison", "constant", "bound", "operator", "variable")


class Fix(NamedTuple):
    kind: str
    file: str
    lines: list[int]
    diff: str


@dataclass(frozen=True)
class Evidence:
    suspects: Sequence[str]
    clues: frozenset[str]
    crash: tuple[str | None, int | None]
    is_called: bool
    """Whether we call a function, so that `main` and printing cannot matter."""

    def weight(self, source: Source, mutation: Mutation) -> float:
        line, function = line_of(mutation.node), enclosing(mutation.node, FUNCTIONS)
        name, text = field(function, "name") if function else "", source.lines[line - 1]
        if self.is_called and (name == "main" or "print" in text):
            return -100
        weight = mutation.oddity - 4 * ("System.out" in text)
        if mutation.kind in self.suspects:
            weight += max(3, 7 - self.suspects.index(mutation.kind))
        words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|\w+", text + " " + name)}
        weight += 2 * bool(words & self.clues)
        if source.path == self.crash[0] and self.crash[1]:
            weight += 4 if line == self.crash[1] else 2.5 if 0 < self.crash[1] - line <= 4 else 0
        return weight


def find_fixes(result: Result, suspects: Sequence[Sequence[str]], knowledge: Knowledge) -> list[Fix]:
    """`suspects` has the likely kinds of edit for each of one or two mistakes. Gives a fix for each, one, or none."""
    sources = result.sources
    if not result.passes_with or sum(len(source.tokens) for source in sources) > MOST_TOKENS:
        return []
    findings = [*result.run_failures, *(finding for outcome in result.verdicts for finding in outcome.findings)]
    # What keeps a loop from ending is seldom on its own line.
    crashes = [(f.file, f.line) for f in findings if f.line and f.kind == "failure" and f.title != ENDLESS_LOOP]
    crash = crashes[0] if crashes else (None, None)
    candidates = [(source, mutation) for source in sources for mutation in mutations_of(source, knowledge)]
    if any(finding.line for finding in result.run_failures):  # closing a file sooner would only hide the crash
        candidates = [(source, mutation) for source, mutation in candidates if mutation.kind != "close"]

    def ranked(kinds: Sequence[str]) -> list[tuple[Source, Mutation]]:
        evidence = Evidence(kinds, frozenset(result.clues), crash, bool(result.programs[-1].function))
        return sorted(candidates, key=lambda candidate: -evidence.weight(*candidate))

    rankings = [ranked(kinds) for kinds in suspects]
    attempts = [(source, [mutation]) for source, mutation in rankings[0]]
    if len(rankings) == 2:
        places = sorted(product(range(min(PAIR_DEPTH, len(candidates))), repeat=2), key=sum)
        pairs = [(rankings[0][i], rankings[1][j]) for i, j in places]
        attempts[:0] = [(a[0], [a[1], b[1]]) for a, b in pairs if a[0] is b[0] and a[1].node != b[1].node]

    deadline = time.monotonic() + BACKSTOP_SECONDS
    tried: set[tuple[str, str]] = set()
    for source, mutations in attempts:
        text = source.edited(edit for mutation in mutations for edit in mutation.edits)
        if (source.path, text) in tried or text == source.text:
            continue
        if len(tried) == LANGUAGES[source.language].edits_to_try or time.monotonic() > deadline:
            break
        tried.add((source.path, text))
        if _passes(result, source, text):
            enough = (
                one for one in mutations if len(mutations) > 1 and _passes(result, source, source.edited(one.edits))
            )
            return [_fix(source, mutation) for mutation in list(islice(enough, 1)) or mutations]
    return []


def _passes(result: Result, source: Source, text: str) -> bool:
    return bool(result.passes_with and result.passes_with(source, Source(source.path, text, source.language)))


def _fix(source: Source, mutation: Mutation) -> Fix:
    repeats = [source.data.count(b"\n", 0, edit.start) + 1 for edit in mutation.edits if mutation.kind in REPEATABLE]
    lines = list(dict.fromkeys([line_of(mutation.node), *repeats]))
    return Fix(mutation.kind, source.path, lines, changed_lines(source.text, source.edited(mutation.edits)))


def mutations_of(source: Source, knowledge: Knowledge) -> list[Mutation]:
    single = [
        *expression_edits.operators(source),
        *expression_edits.flags(source),
        *expression_edits.constants(source, knowledge.constants),
        *expression_edits.bounds(source),
        *knowledge.edits(source),
        *expression_edits.conversions(source),
        *variable_edits.variables(source),
        *variable_edits.swaps(source),
        *idiom_edits.java_traps(source),
        *idiom_edits.python_traps(source),
        *idiom_edits.omissions(source),
        *statement_edits.repeats(source),
        *statement_edits.deletions(source),
        *statement_edits.resets(source),
        *statement_edits.closes(source),
        *statement_edits.copies(source),
        *statement_edits.moves(source),
    ]
    return [*single, *_everywhere(single)]


def _everywhere(mutations: list[Mutation]) -> Iterator[Mutation]:
    """A slip is often typed more than once: along one line, or wherever the same expression recurs."""
    groups: dict[tuple[object, ...], list[Mutation]] = defaultdict(list)
    for mutation in mutations:
        if mutation.kind in REPEATABLE and len(mutation.edits) == 1 and (parent := mutation.node.parent):
            change = (mutation.kind, text_of(mutation.node), mutation.edits[0].text)
            groups[(*change, line_of(parent))].append(mutation)
            if mutation.kind in ("comparison", "constant") and mutation.oddity > 0:
                groups[(*change, parent.type, text_of(parent.children[-1]))].append(mutation)
    for first, *rest in groups.values():
        if rest:
            yield first._replace(
                edits=[edit for mutation in (first, *rest) for edit in mutation.edits],
                oddity=first.oddity - 0.25 + (len(rest) > 2),
            )


def changed_lines(before: str, after: str) -> str:
    lines = list(difflib.unified_diff(before.split("\n"), after.split("\n"), n=0, lineterm=""))[2:]
    changed = [(line[0], line[1:].strip()) for line in lines if line[0] in "+-" and line[1:].strip()]
    alike = takewhile(lambda column: len(set(column)) == 1, zip(*(text for _, text in changed), strict=False))
    # In a long line, the change must stay in view.
    skipped = max(0, len(list(alike)) - 100) * (len(changed) > 1)
    return "\n".join(shorten(f"{sign} {'...' * bool(skipped)}{text[skipped:]}", 160) for sign, text in changed)
