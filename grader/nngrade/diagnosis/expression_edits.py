"""Edits within an expression: an operator, a constant, a loop's bound."""

from collections.abc import Iterator, Sequence

from tree_sitter import Node

from nngrade.diagnosis.mutation import (
    ASSIGNMENTS,
    BINARY,
    LOOPS,
    NUMBERS,
    SUBSCRIPTS,
    Mutation,
    changing,
    enclosing,
    loop_variable,
    loops_around,
    number_in,
    operands,
    swapping,
)
from nngrade.languages.source import Source, field, inside, parts, replace, text_of

SWAPS: dict[str, list[tuple[str, str, float]]] = {
    ">": [("comparison", ">=", 2), ("comparison", "<", -1)],
    ">=": [("comparison", ">", -1), ("comparison", "<", -1)],
    "<": [("comparison", "<=", 0), ("comparison", ">", -1), ("comparison", ">=", -2), ("comparison", "!=", -2)],
    "<=": [("comparison", "<", 2), ("comparison", ">=", 0)],
    "==": [("comparison", "!=", -0.5), ("comparison", ">=", -2)],
    "!=": [("comparison", "==", -0.5)],
    "is": [("comparison", "==", 2)],
    "&&": [("logic", "||", 0)],
    "||": [("logic", "&&", 0)],
    "and": [("logic", "or", 0)],
    "or": [("logic", "and", 0)],
    "+": [("operator", "-", -2), ("operator", "*", -2)],
    "-": [("operator", "+", -1)],
    "*": [("operator", "+", -3)],
    "/": [("operator", "*", 0)],
    "+=": [("operator", "-=", -1), ("operator", "=", -2)],
    "-=": [("operator", "+=", 0)],
    "*=": [("operator", "+=", 4)],
}
STATEMENTS = ("expression_statement", "local_variable_declaration", "return_statement", "assignment")
OPPOSITES = {"true": "false", "false": "true", "True": "False", "False": "True", "any": "all", "all": "any"}


def operators(source: Source) -> Iterator[Mutation]:
    for node in source.find(*BINARY, *ASSIGNMENTS):
        if not (found := operands(node)) or _is_loop_header(node) or '"' in text_of(found[0]) + text_of(found[2])[:1]:
            continue
        left, sign, right = found
        for kind, other, oddity in SWAPS.get(sign.type, ()):
            both_indexed = other == "*" and left.type in SUBSCRIPTS and right.type in SUBSCRIPTS
            yield changing(kind, sign, other, oddity + 6 * both_indexed)
        if sign.type == "=" and enclosing(node, LOOPS) and text_of(left) not in text_of(right):
            multiplies = right.type in BINARY and "*" in text_of(right) and text_of(right).count("[") > 1
            yield changing(
                "accumulate",
                sign,
                "+=",
                5
                if multiplies
                else 3
                if right.type in ("unary_expression", "unary_operator") and number_in(right) is None
                else -3,
            )
            if right.type in BINARY and "=" in text_of(right):  # a verdict that forgets the earlier ones
                yield from (changing("flag", sign, keep, 3) for keep in ("&=", "|="))
        if sign.type in ("+", "-", "*") and node.type in BINARY:
            yield changing("drop", node, text_of(left), -1)
            yield changing("drop", node, text_of(right), -3)
    for choice in source.find("ternary_expression", "conditional_expression"):
        if len(arms := parts(choice)) == 3:
            yield swapping("swap", arms[source.language == "java"], arms[2], 1)
    for function in source.find("function_definition", "method_declaration"):
        signs = [
            sign
            for sign in source.find("+=", "-=")
            if inside(sign, function) and "[" in field(sign.parent or sign, "left")
        ]
        if {sign.type for sign in signs} == {"+=", "-="}:
            yield Mutation("swap", signs[0], [replace(sign, "-=" if sign.type == "+=" else "+=") for sign in signs], 1)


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
            yield changing("negation", condition, negated, -2)


def constants(source: Source, expected: Sequence[float]) -> Iterator[Mutation]:
    """A number that no right program needs is odd, and so is a needed one that this program lacks."""
    present = {number_in(node) for node in source.find(*NUMBERS)}
    for node in source.find(*NUMBERS):
        if (value := number_in(node)) is None or (node.parent and _is_loop_header(node.parent) and value < 2):
            continue
        whole, suffix = "integer" in node.type, "f" * text_of(node).lower().endswith("f")
        for other in dict.fromkeys([*expected, *([value + 1, value - 1] if whole else [])]):
            if other != value and (other == int(other) or not whole or value < 2):
                oddity = 3 * (value not in expected) + 4 * (other in expected and abs(other) not in present)
                oddity -= 2 * (other not in expected) + 2 * (whole != (other == int(other))) + (abs(other - value) > 1)
                oddity += 6 * _completes_a_series(node, other)
                text = f"{other:g}" if whole and other == int(other) else f"{float(other)}{suffix}"
                yield changing("constant", node, f"({text})" if other < 0 else text, oddity - 1)
    for node in source.find("variable_declarator", "assignment", "assignment_expression"):
        start = node.child_by_field_name("value") or node.child_by_field_name("right")
        name = field(node, "name") or field(node, "left")
        if start and text_of(start) != "0" and any(f"{name} {sum}" in source.text for sum in ("+=", f"= {name} +")):
            yield changing("zero", start, "0", 2 if name not in text_of(start) and '"' not in text_of(start) else -9)


def _completes_a_series(index: Node, other: float) -> bool:
    """As 3 does in place of the second 2 in `w[0] + w[1] + w[2] + w[2]`."""
    item = index.parent
    if not item or item.type not in SUBSCRIPTS or not (statement := enclosing(item, STATEMENTS)):
        return False
    missing = f"{text_of(parts(item)[0])}[{other:g}]" not in text_of(statement)
    return missing and text_of(statement).count(text_of(item)) > 1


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


def conversions(source: Source) -> Iterator[Mutation]:
    """Shifts an index by one, or changes a type."""
    for node in source.find(*SUBSCRIPTS):
        value = parts(node)[-1]
        if text_of(value) == "0" and node.parent and node.parent.type in ("argument_list", "field_access"):
            yield changing("variable", node, text_of(parts(node)[0]), 3)  # the length of the wrong dimension
        yield from (
            changing("index", value, f"{text_of(value)} {step} 1", -4) for step in "+-" if value.type == "identifier"
        )
    for node in source.find("interpolation", "binary_expression"):
        written = parts(node)[:1] if node.type == "interpolation" or '"' in text_of(node) else []
        if written and text_of(written[0]) in map(loop_variable, loops_around(node)):
            yield changing("index", written[0], f"({text_of(written[0])} + 1)", 1)
    for node in source.find("integral_type", "cast_expression"):
        if node.type == "cast_expression":
            yield changing("type", node, field(node, "value"), -2)
        elif node.parent and node.parent.type == "local_variable_declaration" and not _is_loop_header(node.parent):
            yield changing(
                "type", node, "double", 1 if "." in text_of(node.parent) or " 0;" in text_of(node.parent) else -4
            )


def _is_loop_header(node: Node) -> bool:
    loop = node.parent.parent if node.type == "variable_declarator" and node.parent else node.parent
    return bool(loop and loop.type == "for_statement" and node != loop.child_by_field_name("body"))
