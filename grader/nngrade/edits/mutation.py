"""A small edit that might fix a program, and the views of a syntax tree that both languages share."""

from collections.abc import Sequence
from typing import NamedTuple

from tree_sitter import Node

from nngrade.languages.source import Edit, Source, ancestors, parts, replace, text_of

BINARY = ("binary_expression", "binary_operator", "comparison_operator", "boolean_operator")
ASSIGNMENTS = ("assignment_expression", "assignment", "augmented_assignment")
CALLS = ("call", "method_invocation")
ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
SUBSCRIPTS = ("array_access", "subscript")
FUNCTIONS = ("method_declaration", "constructor_declaration", "function_definition")
FOR_LOOPS = ("for_statement", "enhanced_for_statement", "for_in_clause")
LOOPS = ("for_statement", "enhanced_for_statement", "while_statement", "do_statement")
NUMBERS = ("integer", "float", "decimal_integer_literal", "decimal_floating_point_literal")


class Mutation(NamedTuple):
    kind: str
    node: Node
    """Where the student should look."""
    edits: Sequence[Edit]
    oddity: float = 0
    """How much stranger the code is as it stands than it would be after the edit."""


def changing(kind: str, node: Node, text: str, oddity: float = 0) -> Mutation:
    return Mutation(kind, node, [replace(node, text)], oddity)


def swapping(kind: str, one: Node, other: Node, oddity: float = 0) -> Mutation:
    return Mutation(kind, one, [replace(one, text_of(other)), replace(other, text_of(one))], oddity)


def operands(node: Node) -> tuple[Node, Node, Node] | None:
    """The left side, the operator and the right side."""
    children = [child for child in node.children if not child.is_extra]
    return (children[0], children[1], children[2]) if len(children) == 3 else None


def enclosing(node: Node, types: Sequence[str]) -> Node | None:
    return next((ancestor for ancestor in ancestors(node) if ancestor.type in types), None)


def unwrapped(node: Node) -> Node:
    """A Python statement may or may not be wrapped in an expression statement, by grammar version."""
    return parts(node)[0] if node.type == "expression_statement" and parts(node) else node


def loop_variable(loop: Node) -> str:
    for name in ("init", "left", "name"):
        if start := loop.child_by_field_name(name):
            declarator = start.child_by_field_name("declarator")
            named = (declarator and declarator.child_by_field_name("name")) or start.child_by_field_name("left")
            return text_of(named or start)
    return ""


def loops_around(node: Node) -> list[Node]:
    """Counting loops, innermost first, including a comprehension's."""
    found = []
    for ancestor in ancestors(node):
        found += [ancestor] if ancestor.type in FOR_LOOPS[:2] else []
        found += (
            [child for child in ancestor.children if child.type == "for_in_clause"]
            if "compr" in ancestor.type or ancestor.type == "generator_expression"
            else []
        )
    return found


def number_in(node: Node | None) -> float | None:
    try:
        return float(text_of(node).rstrip("fFdDlL"))
    except ValueError:
        return None


def before(source: Source, node: Node, statement: str) -> Edit:
    return Edit(
        node.start_byte,
        node.start_byte,
        statement.removesuffix(";") + ("; " if source.language == "java" else f"\n{_indent(source, node)}"),
    )


def after(source: Source, node: Node, statement: str) -> Edit:
    return Edit(
        node.end_byte, node.end_byte, (" " if source.language == "java" else f"\n{_indent(source, node)}") + statement
    )


def _indent(source: Source, node: Node) -> str:
    line = source.lines[node.start_point[0]]
    return line[: len(line) - len(line.lstrip())]
