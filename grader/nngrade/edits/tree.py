"""The views of a syntax tree that both languages share."""

from collections.abc import Sequence

from tree_sitter import Node

from nngrade.languages.source import Source, ancestors, field, parts, text_of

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
STRINGS = ("string", "string_literal")
STORES = (*ASSIGNMENTS, "variable_declarator")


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


def called(node: Node | None) -> str:
    """The last part of the name that it calls. Empty for anything but a call."""
    if not node or node.type not in CALLS:
        return ""
    function = node.child_by_field_name("function")
    return (field(function, "attribute") or text_of(function)) if function else field(node, "name")


def arguments_of(call: Node) -> list[Node]:
    return parts(call.child_by_field_name("arguments"))


def is_print(node: Node | None) -> bool:
    return "print" in called(node)


def stored_name(store: Node) -> str:
    return field(store, "left") or field(store, "name")


def stored_value(store: Node) -> Node | None:
    return store.child_by_field_name("right") or store.child_by_field_name("value")


def stores_an_item(store: Node) -> bool:
    return (store.child_by_field_name("left") or store).type in SUBSCRIPTS


def sign_of(node: Node) -> str:
    """The operator of an assignment, an update or a binary expression."""
    return next((child.type for child in node.children if not child.is_named), "")


def adds_to_itself(source: Source, node: Node) -> bool:
    return sign_of(node) in ("+=", "++") or source.words(stored_value(node))[:2] == (stored_name(node), "+")


def mentions(source: Source, outer: Node, node: Node) -> bool:
    """Whether the same variable, item or member is written somewhere in `outer`."""
    return source.words(node) in map(source.words, source.find_in(outer, node.type))
