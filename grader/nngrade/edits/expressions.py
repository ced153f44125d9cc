"""Edits within an expression: an operator, a constant, a loop's bound."""

from collections.abc import Iterator, Sequence

from tree_sitter import Node

from nngrade.edits.mutation import Mutation, changing, swapping
from nngrade.edits.tree import (
    ARITHMETIC,
    ASSIGNMENTS,
    BINARY,
    COMPARISONS,
    LOOPS,
    NUMBERS,
    STRINGS,
    SUBSCRIPTS,
    adds_to_itself,
    enclosing,
    mentions,
    number_in,
    operands,
    sign_of,
    stored_name,
    stored_value,
    stores_an_item,
)
from nngrade.languages.source import Source, field, parts, replace, text_of

SWAPS: dict[str, dict[str, float]] = {
    ">": {">=": 2, "<": -1, "<=": -2, "!=": -3, "==": -3},
    ">=": {">": 0, "<": -1.5, "<=": -1, "==": -3},
    "<": {"<=": 1, ">": -1, ">=": -2, "!=": -3, "==": -3},
    "<=": {"<": 2, ">=": 0, ">": -1.5, "==": -3},
    "==": {"!=": -0.5, ">=": -2, "<=": -2, ">": -3, "<": -3},
    "!=": {"==": -0.5, "<": -3, ">": -3},
    "is": {"==": 2},
    "in": {"not in": -1, "==": -2},
    "not in": {"in": -1},
    "&&": {"||": 0},
    "||": {"&&": 0},
    "and": {"or": 0},
    "or": {"and": 0},
    "+": {"-": -2, "*": -2},
    "-": {"+": -1},
    "*": {"+": -3, "/": -4, "**": -4},
    "/": {"*": 0, "//": 1, "%": -1},
    "//": {"/": 0, "%": -1},
    "%": {"/": -2, "//": -2},
    "^": {"**": 4},
    "+=": {"-=": -1, "=": -2},
    "-=": {"+=": 0},
    "*=": {"+=": 4},
}
"""What each operator may have been meant to be, and how likely that is."""
KINDS = dict.fromkeys([*COMPARISONS, "is", "in", "not in"], "comparison") | dict.fromkeys(
    ["&&", "||", "and", "or"], "logic"
)
ONLY_PYTHON = ("//", "**")
STATEMENTS = ("expression_statement", "local_variable_declaration", "return_statement", "assignment")
FORCED = "forced"
OPPOSITES = {"true": "false", "false": "true", "True": "False", "False": "True", "any": "all", "all": "any"}


def operators(source: Source) -> Iterator[Mutation]:
    for node in source.find(*BINARY, *ASSIGNMENTS):
        for sign in node.children[1::2] if node.type == "comparison_operator" else node.children[1:2]:
            is_join = sign.type == "+" and source.find_in(node, *STRINGS)
            for other, oddity in SWAPS.get("" if is_join else sign.type, {}).items():
                both_indexed = other == "*" and all(side.type in SUBSCRIPTS for side in parts(node))
                if source.language == "python" or other not in ONLY_PYTHON:
                    oddity += 6 * both_indexed - 3 * _is_loop_header(node)
                    yield changing(KINDS.get(sign.type, "operator"), sign, other, oddity)
        if not (found := operands(node)) or _is_loop_header(node) or _begins_with_text(source, found):
            continue
        left, sign, right = found
        if sign.type == "=" and enclosing(node, LOOPS) and not mentions(source, right, left):
            multiplies = right.type in BINARY and "*" in source.words(right) and source.words(right).count("[") > 1
            is_signed = right.type in ("unary_expression", "unary_operator") and number_in(right) is None  # x =+ y
            yield changing("accumulate", sign, "+=", 5 if multiplies else 3 if is_signed else -3)
            # A verdict that forgets the earlier ones.
            if right.type in BINARY and set(COMPARISONS).intersection(source.words(right)):
                yield from (changing("flag", sign, keep, 3) for keep in ("&=", "|="))
        if sign.type in ARITHMETIC and node.type in BINARY:
            yield changing("drop", node, text_of(left), -1)
            yield changing("drop", node, text_of(right), -3)
    for sign in (part for node in source.find("update_expression") for part in node.children if not part.is_named):
        yield changing("operator", sign, "--" if sign.type == "++" else "++", -4)
    for choice in source.find("ternary_expression", "conditional_expression"):
        if len(arms := parts(choice)) == 3:
            yield swapping("swap", arms[source.language == "java"], arms[2], 1)
    for function in source.find("function_definition", "method_declaration"):
        steps = [node for node in source.find_in(function, *ASSIGNMENTS) if sign_of(node) in ("+=", "-=")]
        signs = [step.children[1] for step in steps if stores_an_item(step)]
        if {sign.type for sign in signs} == {"+=", "-="}:
            yield Mutation("swap", signs[0], [replace(sign, "-=" if sign.type == "+=" else "+=") for sign in signs], 1)


def _begins_with_text(source: Source, sides: tuple[Node, Node, Node]) -> bool:
    return any(string.start_byte <= sides[2].start_byte for string in source.find_in(sides[1].parent, *STRINGS))


def flags(source: Source) -> Iterator[Mutation]:
    for node in source.find("true", "false", "identifier"):
        if text_of(node) in OPPOSITES and (node.type != "identifier" or (node.parent and node.parent.type == "call")):
            yield changing("flag", node, OPPOSITES[text_of(node)])
    for node in source.find("unary_expression", "not_operator", "unary_operator"):
        if parts(node):
            yield changing("negation", node, text_of(parts(node)[0]), -1)
    for statement in source.find("if_statement", "while_statement", "do_statement"):
        if condition := statement.child_by_field_name("condition"):
            negated = f"(!{text_of(condition)})" if source.language == "java" else f"not ({text_of(condition)})"
            yield changing("negation", condition, negated, -2.5)


def constants(source: Source, expected: Sequence[float]) -> Iterator[Mutation]:
    """A number that no right program needs is odd, and so is a needed one that this program lacks."""
    present = {number_in(node) for node in source.find(*NUMBERS)}
    for node in source.find(*NUMBERS):
        if (value := number_in(node)) is None or (node.parent and _is_loop_header(node.parent) and value < 2):
            continue
        whole, suffix = "integer" in node.type, "f" * text_of(node).lower().endswith("f")
        near = [value + 1, value - 1] * whole + sorted(filter(None, present), key=lambda n: abs(n - value))[:4]
        is_index = (node.parent or node).type in SUBSCRIPTS
        near += [] if is_index or abs(value) < 2 else [2 * value, value / 2, 10 * value, value / 10]
        for other in dict.fromkeys([*expected, *near]) if abs(value) < 2**53 else ():
            if other != value and (other == int(other) or not whole or (value < 2 and not is_index)):
                oddity = 3 * (value not in expected) + 4 * (other in expected and abs(other) not in present)
                oddity -= 2 * (other not in expected) + 2 * (whole != (other == int(other))) + (abs(other - value) > 1)
                oddity += 6 * _completes_a_series(source, node, other)
                text = str(int(other)) if whole and other == int(other) else f"{float(other)}{suffix}"
                yield changing("constant", node, f"({text})" if other < 0 else text, oddity - 1)
    for call in (call for call in source.find("call") if field(call, "function").endswith("zeros")):
        yield from (changing("constant", call, f"({text_of(call)} + {other})", 0) for other in expected if other)
    sums = {stored_name(node) for node in source.find(*ASSIGNMENTS) if adds_to_itself(source, node)}
    for node in source.find("variable_declarator", "assignment", "assignment_expression"):
        if (start := stored_value(node)) and text_of(start) != "0" and stored_name(node) in sums:
            is_a_start = not mentions(source, start, parts(node)[0]) and not source.find_in(start, *STRINGS)
            yield changing("zero", start, "0", 2 if is_a_start else -9)


def _completes_a_series(source: Source, index: Node, other: float) -> bool:
    """As 3 does in place of the second 2 in `w[0] + w[1] + w[2] + w[2]`."""
    item = index.parent
    if not item or item.type not in SUBSCRIPTS or not (statement := enclosing(item, STATEMENTS)):
        return False
    items = list(map(source.words, source.find_in(statement, *SUBSCRIPTS)))
    return (*source.words(parts(item)[0]), "[", f"{other:g}", "]") not in items and items.count(source.words(item)) > 1


def bounds(source: Source) -> Iterator[Mutation]:
    """A loop is odd if it does not turn exactly as many times as the count that it names."""
    for start, sign, end in _counting_loops(source):
        first = int(number_in(start) or 0)
        sides = operands(end) if end.type in BINARY else None
        adjusted = bool(sides and sides[1].type in "+-" and text_of(sides[2]) == "1")
        extra = (1 if sides[1].type == "+" else -1) if sides and adjusted else 0
        surplus = extra + (text_of(sign) == "<=") - first

        def oddity(change: int, surplus: int = surplus) -> float:
            return 5 if surplus + change == 0 else -3

        if start and number_in(start) is not None:
            yield from (
                changing("bound", start, str(first + step), oddity(-step)) for step in (-1, 1) if first + step >= 0
            )
        if sides and adjusted:
            yield changing("bound", end, text_of(sides[0]), oddity(-extra) + 0.5)
        elif sign:
            yield changing("bound", sign, "<" if sign.type == "<=" else "<=", oddity(-1 if sign.type == "<=" else 1))
        else:
            yield from (changing("bound", end, f"{text_of(end)} {step} 1", oddity(int(f"{step}1"))) for step in "+-")


def _counting_loops(source: Source) -> Iterator[tuple[Node | None, Node | None, Node]]:
    """The start, the comparison and the end of each."""
    for loop in source.find("for_statement"):
        init, condition = loop.child_by_field_name("init"), loop.child_by_field_name("condition")
        if init and condition and (found := operands(condition)) and found[1].type in ("<", "<="):
            declarator = init.child_by_field_name("declarator")
            yield (
                declarator.child_by_field_name("value") if declarator else init.child_by_field_name("right"),
                *found[1:],
            )
    for call in source.find("call"):
        if field(call, "function") == "range" and (limits := parts(call.child_by_field_name("arguments"))[:2]):
            yield limits[0] if len(limits) == 2 else None, None, limits[-1]


def indices(source: Source) -> Iterator[Mutation]:
    """Shifts an index by one, or changes a type."""
    for node in source.find(*SUBSCRIPTS):
        value = parts(node)[-1]
        if text_of(value) == "0" and node.parent and node.parent.type in ("argument_list", "field_access"):
            yield changing("variable", node, text_of(parts(node)[0]), 3)  # the length of the wrong dimension
        yield from (
            changing("index", value, f"{text_of(value)} {step} 1", -4) for step in "+-" if value.type == "identifier"
        )
    for array in source.find("array_creation_expression"):  # one that is used from 1
        sizes = [parts(size)[0] for size in parts(array) if size.type == "dimensions_expr" and parts(size)]
        if edits := [replace(size, f"{text_of(size)} + 1") for size in sizes if not text_of(size).endswith("1")]:
            yield Mutation("index", array, edits, -1)
    for node in source.find("integral_type", "cast_expression"):
        if node.type == "cast_expression":
            yield changing("type", node, field(node, "value"), -2)
        elif node.parent and node.parent.type == "local_variable_declaration" and not _is_loop_header(node.parent):
            words = source.words(node.parent)
            yield changing("type", node, "double", 1 if "." in "".join(words) or words[-2:] == ("0", ";") else -4)


def _is_loop_header(node: Node) -> bool:
    loop = node.parent.parent if node.type == "variable_declarator" and node.parent else node.parent
    return bool(loop and loop.type == "for_statement" and node != loop.child_by_field_name("body"))


def conditions(source: Source) -> list[Node]:
    """Those that choose between two ways; not a loop's."""
    choices = source.find("if_statement", "elif_clause", "ternary_expression", "conditional_expression")
    found = (node.child_by_field_name("condition") or next(iter(parts(node)[1:]), None) for node in choices)
    return list(filter(None, found))


def forcings(source: Source) -> Iterator[Mutation]:
    """Each condition made always true, and always false. These fix nothing, but show where a decision goes wrong."""
    words = ("(true)", "(false)") if source.language == "java" else ("True", "False")
    return (changing(FORCED, condition, word) for condition in conditions(source) for word in words)
