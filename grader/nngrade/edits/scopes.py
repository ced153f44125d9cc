"""Edits for a name that does not stand for what the student thinks it does."""

import keyword
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from nngrade.edits.mutation import Mutation, before, changing
from nngrade.edits.tree import ASSIGNMENTS, FUNCTIONS, LOOPS, called, enclosing, loops_around
from nngrade.languages.java.repairs import modifiers
from nngrade.languages.source import Edit, Source, ancestors, field, inside, parts, replace, text_of

FIRST_VALUES = {"boolean": "false", "char": "0", "int": "0", "long": "0", "float": "0", "double": "0"}


def loop_copies(source: Source) -> Iterator[Mutation]:
    """Changes the item of a list, where the loop's variable was changed in its place."""
    for setting in source.find(*ASSIGNMENTS):
        target = parts(setting)[0]
        for loop in (loop for loop in loops_around(setting) if loop.type in LOOPS):
            names, items = loop.child_by_field_name("left"), loop.child_by_field_name("right")
            if loop.type == "enhanced_for_statement" and field(loop, "name") == text_of(target):
                array, body = field(loop, "value"), loop.child_by_field_name("body") or loop
                head = Edit(loop.start_byte, body.start_byte, f"for (int at = 0; at < {array}.length; at++) ")
                uses = [n for n in source.find_in(body, "identifier") if text_of(n) == text_of(target)]
                yield Mutation("item", setting, [head, *(replace(use, f"{array}[at]") for use in uses)], 10)
            elif names and items and text_of(names) == text_of(target) and called(items) != "range":
                edits = [replace(names, f"at, {text_of(names)}"), replace(items, f"enumerate({text_of(items)})")]
                yield Mutation("item", setting, [*edits, replace(target, f"{text_of(items)}[at]")], 8)
            elif names and items and field(items, "function") == "enumerate" and len(parts(names)) == 2:
                (index, item), listed = parts(names), text_of(items.child_by_field_name("arguments"))[1:-1]
                if text_of(item) == text_of(target):
                    yield changing("item", target, f"{listed}[{text_of(index)}]", 10)


def owners(source: Source) -> Iterator[Mutation]:
    """A forgotten `self`, or `global`."""
    if source.language != "python":
        return
    functions = source.find("function_definition")
    methods = [f for f in functions if (enclosing(f, ["class_definition", *FUNCTIONS]) or f).type not in FUNCTIONS]
    members = {field(node, "attribute") for node in source.find("attribute") if field(node, "object") == "self"}
    members |= {field(method, "name") for method in methods}
    for method in methods:
        if (given := method.child_by_field_name("parameters")) and "self" not in source.words(given):
            yield changing("owner", given, f"(self, {text_of(given)[1:]}", 2)
        named = source.find_in(method.child_by_field_name("body"), "identifier")
        bare = [n for n in named if n != (n.parent or n).child_by_field_name("attribute")]
        for name in sorted(members.intersection(map(text_of, bare)).difference(map(text_of, parts(given)))):
            places = [node for node in bare if text_of(node) == name]
            yield Mutation("owner", places[0], [replace(node, f"self.{name}") for node in places], 3)
    settings = [
        (setting, field(setting, "left"), enclosing(setting, FUNCTIONS)) for setting in source.find(*ASSIGNMENTS)
    ]
    shared = {name for _, name, function in settings if not function and name.isidentifier()}
    for setting, name, function in settings:
        declared = (word for line in source.find_in(function, "global_statement") for word in source.words(line))
        if function and name in shared and name not in declared:
            first = parts(function.child_by_field_name("body"))[0]
            yield Mutation("owner", setting, [before(source, first, f"global {name}")], 1)


def out_of_reach(source: Source, line: int) -> Iterator[Mutation]:
    """For Java that does not compile: a variable that is used after its block, or a member that is not static."""
    used = [node for node in reversed(source.find("identifier")) if node.start_point[0] + 1 == line]
    for declaration in source.find("local_variable_declaration", "field_declaration", "method_declaration"):
        named = declaration.child_by_field_name("declarator") or declaration
        name, type = field(named, "name"), declaration.child_by_field_name("type")
        if not type or not (use := next((node for node in used if text_of(node) == name), None)):
            continue
        if declaration.type != "local_variable_declaration":
            if "static" not in modifiers(declaration):
                yield Mutation("owner", use, [Edit(type.start_byte, type.start_byte, "static ")], 20)
        elif field(named, "value") and not inside(use, declaration.parent) and (outer := _beside(declaration, use)):
            earlier = f"{text_of(type)} {name} = {FIRST_VALUES.get(text_of(type), 'null')}"
            yield Mutation("scope", use, [before(source, outer, earlier), replace(type, "")], 20)


def keywords_as_names(source: Source, line: int) -> Iterator[Mutation]:
    """Python cannot call a variable `in`. Where it follows a value, it is the keyword after all."""
    words = {t.text for t in source.code if t.line == line and keyword.iskeyword(t.text)} - {"def", "not"}
    for word in sorted(words) if source.language == "python" else ():
        tokens = [
            token
            for last, token in pairwise(source.code)
            if token.text == word
            and (last.line < token.line or (last.text[-1] not in ")]}" and _is_no_value(last.text, last.kind)))
        ]
        if tokens and (node := source.root.descendant_for_byte_range(tokens[0].start, tokens[0].end)):
            yield Mutation("keyword", node, [Edit(token.start, token.end, f"{word}_") for token in tokens], 2)


def _is_no_value(text: str, kind: str) -> bool:
    return kind == "symbol" or keyword.iskeyword(text)


def _beside(declaration: Node, use: Node) -> Node | None:
    """The statement around the declaration that stands in a block with the use."""
    around = (node for node in ancestors(declaration) if node.parent and node.parent.type == "block")
    return next((statement for statement in around if inside(use, statement.parent)), None)
