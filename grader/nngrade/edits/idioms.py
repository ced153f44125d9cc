"""Edits for the traps that one language sets for beginners."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from nngrade.edits.mutation import LOOPS, Mutation, changing, enclosing, loops_around, operands, unwrapped
from nngrade.languages.source import Edit, Source, field, inside, parts, replace, text_of

DECLARATIONS = ("local_variable_declaration", "field_declaration", "method_declaration")
READS = re.compile(r"\b\w+\.(?:nextInt|nextLine|readLine|readline|next)\(\)|\bnext\(\w+\)")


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
        if sign == "+" and right == "1" and '"' in left and (before := operands(found[0])):  # joined, not added
            yield changing("join", node, f"{text_of(before[0])} + ({text_of(before[2])} + 1)", 8)
        if sign == "+" and left == "'A'" and "(char)" not in source.lines[node.start_point[0]]:
            yield changing("type", node, f"(char) ({text_of(node)})", 8)
    for keyword in source.find("static"):
        declaration = enclosing(keyword, ["field_declaration", "method_declaration", "class_declaration"])
        if declaration and declaration.type == "field_declaration" and "final" not in text_of(keyword.parent):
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
        elif function == "open" and "," not in arguments and ".write" in source.text:
            yield changing("text", call, f'open{arguments[:-1]}, "w")', -2)
        elif function == "range" and arguments[1:-1].isidentifier():
            yield changing("bound", call, f"range(len{arguments})", -4)
        elif function == "round" or function.endswith(".astype"):
            yield changing("type", call, function.removesuffix(".astype") if "." in function else arguments, -1)


def omissions(source: Source) -> Iterator[Mutation]:
    """A result that is thrown away, and a value in the file that is never read past."""
    end = ";" if source.language == "java" else ""
    functions = source.find("method_declaration", "function_definition")
    giving = {field(f, "name") for f in functions if re.search(r"return [^;\n]", field(f, "body"))}
    for statement in (statement for block in source.find("block", "module") for statement in parts(block)):
        call = unwrapped(statement)
        if (
            call.type in ("call", "method_invocation")
            and (field(call, "name") or field(call, "function")).rpartition(".")[2] in giving
        ):
            scope = enclosing(call, ["method_declaration", "function_definition"]) or source.root
            assigned = re.findall(
                r"([\w.]+) = ", source.data[scope.start_byte : call.start_byte].decode(errors="replace")
            )
            for name in dict.fromkeys(reversed(assigned)):
                yield changing("keep", call, f"{name} = {text_of(call)}", 5)
    for loop in source.find(*LOOPS):
        statements = parts(loop.child_by_field_name("body"))
        inner = [other for other in source.find(*LOOPS, "list_comprehension") if other != loop and inside(other, loop)]
        if statements and inner and (read := READS.search(text_of(inner[0]))):
            last = statements[-1]
            gap = " " if end else "\n" + source.lines[last.start_point[0]][: last.start_point[1]]
            skips = any(READS.search(text_of(statement)) for statement in statements if statement.type not in LOOPS)
            yield Mutation("skip", loop, [Edit(last.end_byte, last.end_byte, gap + read[0] + end)], -5 if skips else 2)
