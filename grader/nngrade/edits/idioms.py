"""Edits for the traps that one language sets for beginners."""

from collections.abc import Iterator

from tree_sitter import Node

from nngrade.edits.mutation import Mutation, after, changing
from nngrade.edits.tree import (
    CALLS,
    FUNCTIONS,
    LOOPS,
    STORES,
    STRINGS,
    arguments_of,
    called,
    enclosing,
    loops_around,
    operands,
    sign_of,
    stored_name,
    stores_an_item,
    unwrapped,
)
from nngrade.languages.java.repairs import modifiers
from nngrade.languages.source import Source, field, parts, replace, text_of

DECLARATIONS = ("local_variable_declaration", "field_declaration", "method_declaration")
READS = ("nextInt", "nextLine", "readLine", "readline", "next")


def java_traps(source: Source) -> Iterator[Mutation]:
    for call in source.find("method_invocation"):
        if field(call, "name") == "equals" and len(arguments := parts(call.child_by_field_name("arguments"))) == 1:
            yield changing(
                "equality", call, f"java.util.Arrays.equals({field(call, 'object')}, {text_of(arguments[0])})", 4
            )
    for node in source.find("binary_expression"):
        if not (found := operands(node)):
            continue
        left, sign, right = map(text_of, found)
        if sign == "==" and not right[-1].isdigit():
            yield changing("equality", node, f"java.util.Objects.deepEquals({left}, {right})", -1)
        if sign == "+" and right == "1" and source.find_in(found[0], *STRINGS) and (before := operands(found[0])):
            yield changing("join", node, f"{text_of(before[0])} + ({text_of(before[2])} + 1)", 8)
        if sign == "+" and left == "'A'" and not enclosing(node, ["cast_expression"]):
            yield changing("type", node, f"(char) ({text_of(node)})", 8)
    for keyword in source.find("static"):
        declaration = enclosing(keyword, ["field_declaration", "method_declaration", "class_declaration"])
        if declaration and declaration.type == "field_declaration" and "final" not in modifiers(declaration):
            yield changing("copy", keyword, "", 1)


def declarations(source: Source) -> Iterator[Mutation]:
    """A local variable that hides a field; or a variable that is `int` wherever it is declared or made."""
    declarators = source.find("variable_declarator", "formal_parameter")
    fields = {field(node, "name") for node in declarators if (node.parent or node).type == "field_declaration"}
    for local in source.find("local_variable_declaration"):
        declarator = local.child_by_field_name("declarator") or local
        if field(declarator, "name") in fields and field(declarator, "value"):
            yield changing("shadow", local, f"{field(declarator, 'name')} = {field(declarator, 'value')};", 6)
    types = [(type, _named_beside(type)) for type in source.find("integral_type") if text_of(type) == "int"]
    for name in dict.fromkeys(name for _, name in types):
        if len(places := [type for type, its in types if its == name]) > 1 and name and not loops_around(places[0]):
            yield Mutation("type", places[0], [replace(type, "double") for type in places], -3)


def _named_beside(type: Node) -> str:
    owner = enclosing(type, ["variable_declarator", "assignment_expression", "formal_parameter", *DECLARATIONS]) or type
    return field(owner.child_by_field_name("declarator") or owner, "name") or field(owner, "left")


def python_traps(source: Source) -> Iterator[Mutation]:
    for node in source.find("slice"):
        for other in ("1:", ":-1", ":"):
            yield changing("bound", node, other, 1)
    for node in source.find("attribute"):
        if field(node, "attribute") == "T":
            yield changing("variable", node, field(node, "object"), 2)
    for node in source.find("binary_operator"):
        if (found := operands(node)) and found[1].type == "@":
            yield changing("variable", node, f"{text_of(found[2])} @ {text_of(found[0])}", 1)
    for call in source.find("call"):
        function, arguments = field(call, "function"), field(call, "arguments")
        if function.endswith(".sign"):
            yield changing("comparison", call, f"({arguments} >= 0) * 2 - 1", 8)
        elif function == "enumerate" and (given := parts(call.child_by_field_name("arguments"))):
            yield changing("bound", call, f"enumerate({text_of(given[0])}, {2 - len(given)})", 0)
        elif function == "open" and len(arguments_of(call)) == 1 and "write" in source.names:
            yield changing("text", call, f'open{arguments[:-1]}, "w")', -2)
        elif function == "range" and [given.type for given in arguments_of(call)] == ["identifier"]:
            yield changing("bound", call, f"range(len{arguments})", -4)
        elif function == "round" or function.endswith(".astype"):
            yield changing("type", call, function.removesuffix(".astype") if "." in function else arguments, -1)


def omissions(source: Source) -> Iterator[Mutation]:
    """A result that is thrown away, and a value in the file that is never read past."""
    end = ";" if source.language == "java" else ""
    functions = source.find("method_declaration", "function_definition")
    giving = {field(f, "name") for f in functions if any(map(parts, source.find_in(f, "return_statement")))}
    for statement in (statement for block in source.find("block", "module") for statement in parts(block)):
        call = unwrapped(statement)
        if called(call) in giving:
            stores = source.find_in(enclosing(call, FUNCTIONS) or source.root, *STORES)
            earlier = [
                s for s in stores if s.start_byte < call.start_byte and sign_of(s) == "=" and not stores_an_item(s)
            ]
            assigned = list(map(stored_name, earlier))
            for name in dict.fromkeys(reversed(assigned)):
                yield changing("keep", call, f"{name} = {text_of(call)}", 5)
    for loop in source.find(*LOOPS):
        statements = parts(loop.child_by_field_name("body"))
        inner = [other for other in source.find_in(loop, *LOOPS, "list_comprehension") if other != loop]
        if statements and inner and (reads := _reads(source, inner[0])):
            skips = any(_reads(source, statement) for statement in statements if statement.type not in LOOPS)
            yield Mutation("skip", loop, [after(source, statements[-1], text_of(reads[0]) + end)], -5 if skips else 2)


def _reads(source: Source, node: Node) -> list[Node]:
    return [call for call in source.find_in(node, *CALLS) if called(call) in READS]
