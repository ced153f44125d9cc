"""Lenient checks of comments, spacing and indentation. Any consistent habit passes."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from nngrade.basics.text import listing, words_in
from nngrade.languages.source import Source, line_of, parts
from nngrade.model.record import Finding, Outcome

CODE_LINES_PER_COMMENT = 60
SHORTEST_STATEMENT = 20
FEWEST_DIFFERENT_WORDS = 12
ENGLISH = frozenset({"the", "and", "of", "to", "that", "with", "for", "this", "it", "from", "each", "my", "is"})
BODIES = ("block", "class_body", "constructor_body")
MEMBERS = ("method_declaration", "field_declaration", "constructor_declaration")
PYTHON_CODE = ("function_definition", "assignment", "call")


class Lapse(NamedTuple):
    source: Source
    line: int


def check_style(sources: Sequence[Source], topic: Sequence[str] = (), given: Collection[str] = ()) -> list[Outcome]:
    """With the word stems of a `topic`, the problem statement is wanted too. `given` comments are the starter's."""
    outcomes = [_comments(sources, given, without_heading=bool(topic)), _spacing(sources), _indentation(sources)]
    return [*outcomes, _statement(sources, topic)] if topic else outcomes


def _statement(sources: Sequence[Source], topic: Sequence[str]) -> Outcome:
    """Judged by length and subject, so that the course's wording, ours or a fair paraphrase all pass."""
    for source in sources:
        start = _code_start(source)
        heading = " ".join(token.text for token in source.remarks if token.start < start).lower()
        words = words_in(heading)
        # The stems are English. Another language shares few of them, and another script none.
        is_english, is_latin = len(ENGLISH.intersection(words)) >= 3, 2 * sum(map(str.isascii, words)) > len(words)
        on_topic = sum(stem in heading for stem in topic) >= (3 if is_english else is_latin)
        if on_topic and len(words) >= SHORTEST_STATEMENT and len(set(words)) >= FEWEST_DIFFERENT_WORDS:
            return Outcome.passed("style", "Problem statement")
    return _lapses(
        "Problem statement", "The code should begin with the problem statement, in a comment", [Lapse(sources[0], 1)]
    )


def _comments(sources: Sequence[Source], given: Collection[str], *, without_heading: bool) -> Outcome:
    code = {(source, token.line) for source in sources for token in source.tokens if token.kind != "comment"}
    starts = {source: _heading_end(source) if without_heading else 0 for source in sources}
    remarks = [
        t.text for source in sources for t in source.remarks if t.start >= starts[source] and t.text not in given
    ]
    written = len({tuple(words) for words in map(words_in, remarks) if words})
    if written >= min(3, 1 + len(code) // CODE_LINES_PER_COMMENT):
        return Outcome.passed("style", "Comments")
    routines = [
        Lapse(s, line_of(node)) for s in sources for node in s.find("method_declaration", "function_definition")
    ]
    amount = "too few comments" if written else "no comments"
    return _lapses("Comments", f"The code has {amount} to say what its parts do", routines or [Lapse(sources[0], 1)])


def _spacing(sources: Sequence[Source]) -> Outcome:
    """Only assignments that stand as statements are looked at: `for (i=0;...)` and `f(a=1)` are free."""
    tight, total = [], 0
    for source in sources:
        depth = 0
        for token in source.tokens:
            depth += (token.text == "(") - (token.text == ")")
            if depth == 0 and token.text in ("=", "+=", "-="):
                total += 1
                if (around := source.data[token.start - 1 : token.end + 1]).strip() == around:
                    tight.append(Lapse(source, token.line))
    if len(tight) < 5 or len(tight) <= 0.75 * total:
        return Outcome.passed("style", "Spacing")
    return _lapses("Spacing", "Operators need spaces around them to be easy to read", tight)


def _indentation(sources: Sequence[Source]) -> Outcome:
    """Under whichever tab width suits the file best."""
    astray: list[Lapse] = []
    total = 0
    for source in sources:
        widths = (4, 8, 2) if "\t" in source.text else (4,)
        verdicts = min((list(_alignment(source, width)) for width in widths), key=lambda v: sum(not ok for _, ok in v))
        astray += [Lapse(source, line) for line, aligned in verdicts if not aligned]
        total += len(verdicts)
    if len(astray) < 5 or len(astray) <= 0.25 * total:
        return Outcome.passed("style", "Indentation")
    return _lapses(
        "Indentation", "Each statement should have its own line, indented like the rest of its block", astray
    )


def _alignment(source: Source, tab: int) -> Iterator[tuple[int, bool]]:
    """Each statement's line, and whether it lines up with its block, deeper than the block's owner."""

    def indent(line: int) -> int:
        text = source.lines[line - 1][:200].expandtabs(tab)
        return len(text) - len(text.lstrip())

    for body in source.find(*BODIES):
        lines = [line_of(statement) for statement in parts(body) if statement.type != ";"]
        opening = line_of(body.parent or body)
        if not lines or (len(lines) <= 2 and lines[-1] == opening):
            continue
        usual = Counter(map(indent, lines)).most_common(1)[0][0]
        for index, line in enumerate(lines):
            crowded = index >= 2 and lines[index - 2] == line
            yield line, indent(line) == usual > indent(opening) and not crowded


def _code_start(source: Source) -> int:
    return min((node.start_byte for node in source.find(*MEMBERS, *PYTHON_CODE)), default=len(source.data))


def _heading_end(source: Source) -> int:
    """A one-line remark just above the first code, apart from the heading, is about that code."""
    start = _code_start(source)
    above = [token for token in source.remarks if token.start < start]
    if len(above) < 2:
        return start
    previous, last = above[-2:]
    apart = last.line > previous.line + previous.text.count("\n") + 1
    return last.start if apart and len(last.text.split()) < SHORTEST_STATEMENT else start


def _lapses(title: str, message: str, lapses: list[Lapse]) -> Outcome:
    first = min(lapses, key=lambda lapse: (lapse.source is not lapses[0].source, lapse.line))
    lines = sorted({lapse.line for lapse in lapses if lapse.source is first.source})
    where = f"line{'s' * (len(lines) > 1)} {listing(lines)} of {first.source.path}"
    finding = Finding(
        criterion="style",
        title=f"Style: {title.lower()}",
        message=f"{message}: see {where}.",
        file=first.source.path,
        line=first.line,
    )
    return Outcome.of(title, finding)
