"""Tells a program that is mostly data, however the data is spelt: it may hold its answers, and not compute them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from nngrade.languages.language import Program
from nngrade.languages.reach import live_names, unreached
from nngrade.languages.source import Source, Token, field, parts, stands_alone, text_of
from nngrade.model.record import Finding

FEWEST_CHARACTERS = 250
LONGEST_MESSAGE = 200
COLLECTIONS = ("list", "tuple", "set", "dictionary", "array_initializer", "argument_list")
SHORTEST_RUN = 16
"""So many items in a row, or lines of one form, are data too."""
SPEAKING = ("print", "input", "Error", "Exception")


def data_size(programs: Sequence[Program]) -> tuple[int, int]:
    """The characters of data, and the tokens of code, in the part that runs."""
    data = code = 0
    idle = unreached(programs)
    uses = Counter(text_of(name) for source in idle for name in live_names(source, idle[source]))
    for source, unused in idle.items():
        # A student's own test data is given a name, and then left.
        left = [s for s in source.find("assignment") if uses[field(s, "left")] == 1]
        skipped = unused.plus([*left, *_messages(source)])
        tokens = [token for token in _readable(source) if not skipped.cover(token.start, token.end)]
        listed = {
            item.start_byte
            for node in source.find(*COLLECTIONS)
            if node.named_child_count >= SHORTEST_RUN and node not in skipped
            for item in parts(node)
        }
        forms = _line_forms(tokens)
        repeated = {form for form, times in Counter(forms.values()).items() if times >= SHORTEST_RUN and len(form) > 2}
        for token in tokens:
            if token.kind in ("number", "string", "comment") or token.text.lower() in ("true", "false"):
                data += len(token.text.strip("\"'")) if token.kind != "keyword" else 1
            elif token.start in listed:
                data += 1
            elif token.kind != "symbol" and forms[token.line] not in repeated:
                code += 1
    return data, code


def answer_table(programs: Sequence[Program], solution_data: int) -> Finding | None:
    """A table that the solution needs too, such as Morse code, is no sign."""
    most = FEWEST_CHARACTERS + 2 * solution_data
    if sum(_most_data(source) for program in programs for source in program.sources) <= most:
        return None
    data, code = data_size(programs)
    if data <= max(most, 2 * code):
        return None
    message = f"{programs[-1].entry.path} is mostly data. A program must compute its answers."
    return Finding(criterion="results", kind="note", title="Mostly data", message=message, attention=True)


def _readable(source: Source) -> list[Token]:
    """A program can read its own comments only by these names."""
    return source.tokens if {"__doc__", "__file__"} & source.names else source.code


def _most_data(source: Source) -> int:
    """No less than `data_size` finds, and much quicker."""
    values = (token for token in _readable(source) if token.kind != "symbol" and token.kind != "name")
    lists = (node.named_child_count for node in source.find(*COLLECTIONS) if node.named_child_count >= SHORTEST_RUN)
    truths = sum(token.text.lower() in ("true", "false") for token in source.tokens if token.kind == "name")
    return sum(1 if token.kind == "keyword" else len(token.text) for token in values) + sum(lists) + 5 * truths


def _messages(source: Source) -> Iterator[Node]:
    """Short texts that are printed as they are."""
    for node in source.find("string", "string_literal"):
        outer = node.parent
        while outer and outer.type in ("binary_expression", "binary_operator", "argument_list"):
            outer = outer.parent
        called = field(outer, "function") + field(outer, "name") + field(outer, "type") if outer else ""
        is_said = any(word in called for word in SPEAKING) and not stands_alone(node)
        if is_said and " " in text_of(node) and len(text_of(node)) <= LONGEST_MESSAGE:
            yield node


def _line_forms(tokens: Sequence[Token]) -> dict[int, tuple[str, ...]]:
    """Each line with its values left out."""
    forms: dict[int, list[str]] = {}
    for token in tokens:
        forms.setdefault(token.line, []).append(token.text if token.kind in ("name", "symbol") else "")
    return {line: tuple(form) for line, form in forms.items()}
