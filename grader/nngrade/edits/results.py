"""Edits to how a function ends: what it returns, and on which paths."""

from collections.abc import Iterator

from tree_sitter import Node

from nngrade.edits.mutation import Mutation, after, before, changing
from nngrade.edits.tree import FUNCTIONS, LOOPS, enclosing, is_print, sign_of, stored_name, unwrapped
from nngrade.languages.source import Source, field, parts, text_of

CONSTANTS = {"java": ("0", "-1", "true", "false"), "python": ("0", "True", "False", "[]")}
MOST_NAMES = 8
EMPTY = {("(", ")"), ("[", "]"), ("''",), ('""',), ("None",), ("0",)}


def returns(source: Source) -> Iterator[Mutation]:
    for function in source.find(*FUNCTIONS):
        statements, values = parts(function.child_by_field_name("body")), list(_values(source, function))
        for statement in (node for node in source.find("return_statement") if enclosing(node, FUNCTIONS) == function):
            end, is_empty = ";" * (source.language == "java"), source.words(statement)[1:] in ((), ("None",))
            yield from (
                changing("result", statement, f"return {value}{end}", 1 if is_empty else -3) for value in values
            )
        if source.language == "python" and statements and statements[-1].type != "return_statement":
            last = _last_line(statements[-1])
            for value in values:
                yield Mutation("return", last, [after(source, statements[-1], f"return {value}")], 0.5)
    for statement in (statement for block in source.find("block") for statement in parts(block)):
        if source.language == "python" and (call := unwrapped(statement)).type in (
            "call",
            "identifier",
            "binary_operator",
        ):
            value = field(call, "arguments") if is_print(call) else text_of(call)
            yield changing("return", call, f"return {value}", 2 if is_print(call) else -1)


def empty_cases(source: Source) -> Iterator[Mutation]:
    """Makes a condition hold, or fail, for an empty list or string; or returns at once for one."""
    for function in source.find(*FUNCTIONS):
        statements = [s for s in parts(function.child_by_field_name("body")) if unwrapped(s).type != "string"]
        sized = [name for name in _parameters(function) if _is_sized(source, function, name)]
        for name in sized if statements else ():
            empty = f"{name}.length == 0" if source.language == "java" else f"len({name}) == 0"
            either = "||" if source.language == "java" else "or"
            for branch in source.find_in(function, "if_statement", "elif_clause"):
                if condition := branch.child_by_field_name("condition"):
                    wider = f"{empty} {either} {text_of(condition)}"
                    text = f"({wider})" if source.language == "java" else wider
                    yield changing("empty", condition, text, 0 if name in source.words(condition) else -1)
            for value in (*CONSTANTS[source.language], name):
                guard = f"if ({empty}) return {value}" if source.language == "java" else f"if {empty}: return {value}"
                yield Mutation("empty", statements[0], [before(source, statements[0], guard)], -3)


def emptiness_tests(source: Source) -> Iterator[Mutation]:
    """A test that was meant to find an empty list, but finds only some: an empty tuple is not `[]`."""
    for branch in source.find("if_statement", "elif_clause", "while_statement") if source.language == "python" else ():
        condition, function = branch.child_by_field_name("condition"), enclosing(branch, FUNCTIONS)
        tests = [test for test in source.find_in(condition, "comparison_operator") if _is_with_empty(source, test)]
        if condition and function and tests:
            negation = "not " * (sign_of(tests[0]) != "!=")
            for name in (name for name in _parameters(function) if _is_sized(source, function, name)):
                yield from (changing("empty", node, negation + name, 3) for node in (condition, *tests))


def _is_with_empty(source: Source, comparison: Node) -> bool:
    return sign_of(comparison) in ("==", "!=", "is") and source.words(parts(comparison)[-1]) in EMPTY


def _parameters(function: Node) -> list[str]:
    declared = parts(function.child_by_field_name("parameters"))
    names = [field(p, "name") or text_of((parts(p) or [p])[0]) for p in declared]
    return [name for name in names if name != "self"]


def _is_sized(source: Source, function: Node, name: str) -> bool:
    uses = (node.parent or node for node in source.find_in(function, "identifier") if text_of(node) == name)
    return any(use.type in ("subscript", "array_access", "argument_list", *LOOPS) for use in uses)


def _values(source: Source, function: Node) -> Iterator[str]:
    """What it might have been meant to return."""
    stores = source.find_in(function, "assignment", "variable_declarator")
    stored = [name for node in stores if (name := stored_name(node)).isidentifier()]
    yield from list(dict.fromkeys([*reversed(stored), *_parameters(function)]))[:MOST_NAMES]
    sized = [name for name in _parameters(function) if _is_sized(source, function, name)]
    yield from (f"{name}.length" if source.language == "java" else f"len({name})" for name in sized)
    yield from CONSTANTS[source.language]


def _last_line(statement: Node) -> Node:
    while (
        parts(statement)
        and statement.type.endswith(("_statement", "_clause", "block"))
        and statement.start_point[0] < statement.end_point[0]
    ):
        statement = parts(statement)[-1]
    return statement
