"""Edits for a file that does not compile."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from nngrade.edits.mutation import Mutation, changing
from nngrade.edits.spelling import LIBRARY
from nngrade.languages.source import Edit, Source, Token, field, text_of

MARKS = {"java": ';)}]{,("', "python": ":)],(\"'"}
MISTAKEN = {
    "=": "==",
    "==": "=",
    ",": ";",
    ";": ":",
    "&&": "and",
    "||": "or",
    "=>": ">=",
    "=<": "<=",
    "]": ")",
    ")": "]",
}
REACH = 2
"""A compiler often notices a line or two late."""


def punctuation(source: Source, line: int) -> Iterator[Mutation]:
    """One mark more, less, or other, near the line. Most leave the file as broken, and are never run."""
    code = [token for token in source.tokens if token.kind != "comment"]
    near = sorted(
        (t for t in code if -REACH <= t.line - line <= 0), key=lambda token: (line - token.line, -token.start)
    )
    last_before = [token for token in code if token.line < line - REACH][-1:]
    ends = {token.line: token for token in code}
    for token in [*near[:120], *last_before]:
        is_last = ends[token.line] is token
        for mark in MARKS[source.language]:
            yield _at(source, token, Edit(token.end, token.end, mark), 3 * is_last - (mark in "\"'"))
        if token.kind == "symbol":
            yield _at(source, token, Edit(token.start, token.end, ""), -1)
        for other in [MISTAKEN.get(token.text), *_keywords_like(source, token)]:
            yield from [_at(source, token, Edit(token.start, token.end, other), 1)] if other else ()
    yield from _layout(source, line, ends)


def _keywords_like(source: Source, token: Token) -> list[str]:
    is_odd = token.kind == "name" and token.text not in LIBRARY[source.language]
    return get_close_matches(token.text.lower(), sorted(LIBRARY[source.language]), 1, 0.75) if is_odd else []


def _layout(source: Source, line: int, ends: dict[int, Token]) -> Iterator[Mutation]:
    """A closing brace where the indentation steps back without one; or a line moved in or out."""
    depths = {
        number: len(text) - len(text.lstrip()) for number in ends for text in [source.lines[number - 1].expandtabs(4)]
    }
    if source.language == "java":
        for number, following in zip(ends, [*list(ends)[1:], 0], strict=True):
            closes = following and source.lines[following - 1].lstrip().startswith("}")
            step_back = depths[number] - depths.get(following, -9)
            if step_back > (min(filter(None, depths.values()), default=4) if closes else 0):
                yield _at(source, ends[number], Edit(ends[number].end, ends[number].end, " }"), 2)
    elif line in ends:
        start = sum(len(text.encode()) + 1 for text in source.lines[: line - 1])
        margins = [re.findall(r"^\s*", source.lines[number - 1])[0] for number in ends if abs(number - line) < 12]
        here = re.findall(r"^\s*", source.lines[line - 1])[0]
        for margin in sorted(
            {*margins, here + "    "} - {here}, key=lambda other: (abs(len(other) - len(here)), other)
        ):
            yield _at(source, ends[line], Edit(start, start + len(here), margin), 2)._replace(kind="indent")
        if found := re.search(rb"else\s+if", source.data[start : ends[line].end]):
            yield _at(source, ends[line], Edit(start + found.start(), start + found.end(), "elif"), 5)


def declarations(source: Source, line: int) -> Iterator[Mutation]:
    """What Java's compiler asks for: a `throws`, a first value, brackets after `length` or none."""
    silent = [m for m in source.find("method_declaration") if not any(child.type == "throws" for child in m.children)]
    throws = {
        m: Edit(at := (m.child_by_field_name("parameters") or m).end_byte, at, " throws Exception") for m in silent
    }
    for method in (method for method in silent if method.start_point[0] < line <= method.end_point[0] + 1):
        yield Mutation("throws", method, [throws[method]._replace(text=" throws java.io.IOException")], -1)
        yield Mutation("throws", method, [throws[method]], -2)
        yield Mutation("throws", method, list(throws.values()), -3)
    for declarator in source.find("variable_declarator"):
        if not declarator.child_by_field_name("value"):
            yield changing("zero", declarator, f"{text_of(declarator)} = 0", -3)
    for node in source.find("field_access", "method_invocation"):
        if (field(node, "field") or field(node, "name")) in ("length", "size"):
            for form in ("length", "length()", "size()"):
                yield changing("name", node, f"{field(node, 'object')}.{form}", -1)


def _at(source: Source, token: Token, edit: Edit, oddity: float) -> Mutation:
    return Mutation(
        "syntax", source.root.descendant_for_byte_range(token.start, token.end) or source.root, [edit], oddity
    )
