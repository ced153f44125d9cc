"""Edits that change what a value is made of: by one, by its type, by the function that gives it."""

from collections.abc import Iterator

from tree_sitter import Node

from nngrade.edits.mutation import Mutation, changing, swapping
from nngrade.edits.tree import (
    ARITHMETIC,
    BINARY,
    CALLS,
    COMPARISONS,
    LOOPS,
    STRINGS,
    SUBSCRIPTS,
    arguments_of,
    called,
    is_print,
    loop_variable,
    loops_around,
    operands,
)
from nngrade.languages.source import Source, field, inside, parts, replace, text_of

RELATED = """min max|any all|floor ceil round|append extend|indexOf lastIndexOf|find rfind|index rindex|print println|
nextInt nextLong nextDouble|next nextLine|upper lower|toUpperCase toLowerCase|bisect_left bisect_right|int float|
sorted reversed|startswith endswith|startsWith endsWith|keys values items|add set|remove pop|list tuple set|
sum len|equals equalsIgnoreCase|floorDiv floorMod|UP CEILING FLOOR DOWN|read readline|write writelines"""
FAMILIES = {name: family.split() for family in RELATED.split("|") for name in family.split()}
USES = ("return_statement", "argument_list", "assignment", "assignment_expression", "variable_declarator", "slice")
TERMS = ("identifier", "field_access", "attribute", *CALLS, *SUBSCRIPTS, *BINARY)
NOT_NUMBERS = (*STRINGS, "character_literal", "new")
WIDER = {"int": "long", "Integer": "Long", "nextInt": "nextLong", "parseInt": "parseLong"}


def values_in(source: Source) -> Iterator[Node]:
    """Each whole expression that is returned, passed, stored or compared."""
    for node in source.find(*TERMS):
        parent = node.parent or node
        is_compared = parent.type in BINARY and any(child.type in COMPARISONS for child in parent.children)
        is_target = node in (parent.child_by_field_name("left"), parent.child_by_field_name("name"))
        if (is_compared or (parent.type in USES and not is_target)) and not _is_left_alone(source, node):
            yield node


def _is_left_alone(source: Source, node: Node) -> bool:
    """It holds text, a new object, or what has just been read."""
    is_read = any(called(call) == "input" or called(call).startswith("next") for call in source.find_in(node, *CALLS))
    return is_read or bool(source.find_in(node, *NOT_NUMBERS))


def _is_a_result(node: Node) -> bool:
    parent = node.parent or node
    return parent.type == "return_statement" or (parent.type == "argument_list" and is_print(parent.parent))


def offsets(source: Source) -> Iterator[Mutation]:
    """One more, or one less."""
    for node in values_in(source):
        if (found := operands(node) if node.type in BINARY else None) and found[1].type not in ARITHMETIC:
            continue
        for sign in "+-":
            yield changing("offset", node, f"{text_of(node)} {sign} 1", -1 if _is_a_result(node) else -3.5)


def numberings(source: Source) -> Iterator[Mutation]:
    """Every counter that a statement, or a whole loop, puts into text begins from 1."""
    counters = [name for name in source.find("identifier") if _is_shown_counter(source, name)]
    for scope in source.find("expression_statement", "call", *LOOPS):
        if shown := [name for name in counters if inside(name, scope)]:
            yield Mutation("index", shown[0], [replace(node, f"({text_of(node)} + 1)") for node in shown], 1.5)


def _is_shown_counter(source: Source, name: Node) -> bool:
    parent = name.parent or name
    chain = parent.parent if (parent.parent or parent).type in BINARY else parent
    is_joined = parent.type in BINARY and source.find_in(chain, *STRINGS)
    is_printed = parent.type == "argument_list" and (is_print(parent.parent) or called(parent.parent) == "str")
    is_shown = parent.type == "interpolation" or is_joined or is_printed
    return bool(is_shown) and text_of(name) in map(loop_variable, loops_around(name))


def functions(source: Source) -> Iterator[Mutation]:
    """A related function in its place, or none."""
    for name in source.find("identifier"):
        parent = name.parent or name
        is_called = name in (parent.child_by_field_name(role) for role in ("function", "attribute", "name", "field"))
        if is_called and parent.type in (*CALLS, "attribute", "field_access"):
            for other in FAMILIES.get(text_of(name), ()):
                if other != text_of(name):
                    yield changing("function", name, other, 0.5 if text_of(name) not in ("int", "len", "list") else -3)
    for call in source.find(*CALLS):
        arguments = arguments_of(call)
        if len(arguments) == 1 and (call.parent or call).type not in ("expression_statement", "block", "module"):
            yield changing("drop", call, text_of(arguments[0]), -3)
        if source.language == "python" and called(call) in ("sort", "sorted") and "reverse" not in source.words(call):
            yield changing("comparison", call, f"{text_of(call)[:-1]}{', ' * bool(arguments)}reverse=True)", 0)
    for name in source.find("attribute"):  # a method that is named but not called
        if (name.parent or name).type not in ("call", "attribute") and field(name, "object") != "self":
            yield changing("function", name, f"{text_of(name)}()", -2)


def conversions(source: Source) -> Iterator[Mutation]:
    forms = (
        ("(int) ({})", "(long) ({})", "Math.abs({})")
        if source.language == "java"
        else ("int({})", "abs({})", "list({})")
    )
    for node in values_in(source):
        if _is_a_result(node):
            yield from (
                changing("type", node, form.format(text_of(node)), -1 - place) for place, form in enumerate(forms)
            )
    for node in source.find("comparison_operator"):  # a word that is compared with a number
        if (number := parts(node)[-1]).type == "integer":
            yield changing("type", number, repr(text_of(number)), -1.5)
    for node in source.find("binary_operator"):  # a number that is joined to a text
        if (found := operands(node)) and found[1].type == "+" and source.find_in(node.parent, *STRINGS):
            bare = [
                side for side in parts(node) if side.type in ("identifier", "subscript", "parenthesized_expression")
            ]
            yield from (changing("type", side, f"str({text_of(side)})", -1) for side in bare)
    for node in source.find("binary_expression"):
        if (found := operands(node)) and found[1].type in "/*":
            wide = "double" if found[1].type == "/" else "long"
            yield changing("type", found[0], f"({wide}) ({text_of(found[0])})", -1)
    narrow = [node for node in source.find("int", "type_identifier", "identifier") if text_of(node) in WIDER]
    counters = {
        node
        for loop in source.find("for_statement")
        for node in source.find_in(loop.child_by_field_name("init"), "int")
    }
    if narrow := [node for node in narrow if source.language == "java" and node not in counters]:
        yield Mutation("type", narrow[0], [replace(node, WIDER[text_of(node)]) for node in narrow], -1)


def regroupings(source: Source) -> Iterator[Mutation]:
    """Two sides the other way round, one side of `and` or `or` alone, or brackets where they were forgotten."""
    for node in source.find(*BINARY):
        if not (found := operands(node)):
            continue
        left, sign, right = found
        if sign.type in ("-", "/", "//", "%", "**") or (
            sign.type == "+" and source.language == "python" and "[" in source.words(node)
        ):
            yield swapping("swap", left, right, -1)
        if sign.type in ("&&", "||", "and", "or"):
            yield from (changing("drop", node, text_of(side), -1) for side in (left, right))
            # `x == 1 or 2`
            if (first := operands(left) if left.type in BINARY else None) and right.type not in (*BINARY, *CALLS):
                yield changing("logic", right, f"{text_of(first[0])} {text_of(first[1])} {text_of(right)}", 4)
        if right.type in BINARY and (inner := operands(right)):
            grouped = f"({text_of(left)} {sign.type} {text_of(inner[0])}) {text_of(inner[1])} {text_of(inner[2])}"
            yield changing("brackets", node, grouped, -2)
        if left.type in BINARY and (inner := operands(left)) and inner[1].type != sign.type:
            grouped = f"{text_of(inner[0])} {text_of(inner[1])} ({text_of(inner[2])} {sign.type} {text_of(right)})"
            yield changing("brackets", node, grouped, -2.5)
