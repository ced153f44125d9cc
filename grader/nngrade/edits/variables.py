"""Edits that put one variable in the place of another."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from nngrade.edits.mutation import Mutation, changing, swapping
from nngrade.edits.tree import CALLS, FUNCTIONS, NUMBERS, SUBSCRIPTS, enclosing, loop_variable, loops_around
from nngrade.languages.source import Source, field, inside, parts, text_of

DECLARATIONS = ("variable_declarator", "formal_parameter", "enhanced_for_statement")
BINDERS = ("parameters", "default_parameter", "typed_parameter", "pattern_list", "tuple_pattern")
NOT_VARIABLES = ("name", "function", "attribute", "field")


Words = tuple[str, ...]


def declared_in(source: Source) -> list[tuple[Node, str, str]]:
    """Each variable's place, name and sort."""
    return [(node, text_of(node), _sort(node)) for node in source.find("identifier") if _is_declaration(node)]


class Variables:
    def __init__(self, source: Source) -> None:
        self.source, self.declared = source, declared_in(source)
        self.indexed = {text_of(parts(node)[0]) for node in source.find(*SUBSCRIPTS)}
        self.subscripts = Counter(map(source.words, source.find(*SUBSCRIPTS)))
        self.calls = Counter(map(source.words, source.find(*CALLS)))
        loops = source.find("for_statement", "for_in_clause")
        self.bounds = Counter((loop_variable(loop), self.bound(loop)) for loop in loops)
        self.rival_bounds = self._rival_bounds()
        self._scopes = {node: _scope(node) for node, _, _ in self.declared}

    def _rival_bounds(self) -> dict[Node, list[set[str]]]:
        """For each loop and each array that it runs along: the words in the bounds of the array's other loops."""
        along: dict[tuple[str, int], set[Node]] = defaultdict(set)
        for node in self.source.find(*SUBSCRIPTS):
            loops = [loop for loop in loops_around(node) if loop_variable(loop) == text_of(parts(node)[-1])]
            along[_dimension(node)].update(loops[:1])
        rivals = defaultdict(list)
        for its_loops in along.values():
            bounds = {loop: self.bound(loop) for loop in its_loops}
            for loop in bounds:
                rivals[loop].append({word for other in bounds if other != loop for word in bounds[other]})
        return rivals

    def visible(self, at: Node) -> dict[str, tuple[str, Node]]:
        """The sort and the scope of each variable that can be named here."""
        return {
            name: (sort, scope)
            for node, name, sort in self.declared
            if inside(at, scope := self._scopes[node])
            and (node.start_byte < at.start_byte or scope.type not in ("block", *FUNCTIONS))
        }

    def uses(self, name: str, scope: Node) -> int:
        body = scope.child_by_field_name("body") if scope.type == "for_statement" else None
        return sum(text_of(node) == name for node in self.source.find_in(body or scope, "identifier")) + bool(body)

    def bound(self, loop: Node) -> Words:
        return self.source.words((loop.child_by_field_name("condition") or loop).child_by_field_name("right"))


def variables(source: Source) -> Iterator[Mutation]:
    known = Variables(source)
    unused: dict[tuple[str, Node], bool] = {}
    for node in source.find("identifier", *NUMBERS):
        name, parent = text_of(node), node.parent or node
        is_index = parent.type in SUBSCRIPTS and node != parts(parent)[0]
        if (
            (node.type in NUMBERS and not is_index)
            or _is_declaration(node)
            or any(node == parent.child_by_field_name(f) for f in NOT_VARIABLES)
        ):
            continue
        visible, loops = known.visible(node), loops_around(node)
        counters = list(map(loop_variable, loops))
        counted = {part.strip("() ") for counter in counters for part in counter.split(",")}
        if name not in visible and node.type == "identifier" and source.language == "java":
            continue
        for other, (sort, scope) in visible.items():
            if (
                other in (name, "self")
                or (name in visible and sort != visible[name][0])
                or (node.type in NUMBERS and other not in counted)
            ):
                continue
            if (other, scope) not in unused:
                unused[other, scope] = known.uses(other, scope) <= 1
            oddity = 5 * unused[other, scope] + _oddity(node, other, loops, counters, known) - 4
            yield changing("variable", node, other, oddity)


def swaps(source: Source) -> Iterator[Mutation]:
    """Two indices, or two arguments, the other way round."""
    written = set(map(source.words, source.find(*SUBSCRIPTS)))
    for node in source.find(*SUBSCRIPTS):
        if (inner := parts(node)[0]).type in SUBSCRIPTS:
            array, row, column = parts(inner)[0], parts(inner)[-1], parts(node)[-1]
            familiar = (*source.words(array), "[", *source.words(column), "]", "[", *source.words(row), "]") in written
            yield swapping("variable", row, column, 5 if familiar else -2)
    for call in source.find("argument_list"):
        for one, other in pairwise(argument for argument in parts(call) if argument.type == "identifier"):
            yield swapping("variable", one, other, -2.5)


def _oddity(node: Node, other: str, loops: list[Node], counters: list[str], known: Variables) -> float:
    name, parent = text_of(node), node.parent or node
    loop = next(iter(loops), None)
    body = loop and (loop.child_by_field_name("body") or None)
    if loop and body and not inside(node, body):  # in the loop's header
        if name in counters[1:] and other == counters[0]:
            return 10
        if name != counters[0] and any(other in words and name not in words for words in known.rival_bounds[loop]):
            return 9
        bound = known.bound(loop)
        usual, here = known.bounds[counters[0], _renamed(bound, name, other)], known.bounds[counters[0], bound]
        return -5 if name == counters[0] else 6 if usual > here else 3 if usual == here else -1
    if parent.type in SUBSCRIPTS and node != parts(parent)[0]:
        whole = parent.parent if parent.parent and parent.parent.type in SUBSCRIPTS else parent
        words = known.source.words(whole)
        after = tuple(other if t.start == node.start_byte else t.text for t in known.source.code_in(whole))
        indices = [text_of(parts(item)[-1]) for item in known.source.find_in(whole, *SUBSCRIPTS)]
        familiar = known.subscripts[words] <= known.subscripts[after]
        return 3 * (other in counters) + 3 * familiar + 4 * (indices.count(name) > 1) - 4 * (other in indices)
    call = known.source.words(parent.parent if parent.type == "argument_list" else None)
    if _renamed(call, name, other) in known.calls:
        return 5 if known.calls[call] > 1 else 3  # the same call is made elsewhere with the other
    return 1.5 * (parent.type == "argument_list") + (
        1
        if name in known.indexed and other in known.indexed
        else -2 * ((name in known.indexed) != (other in known.indexed))
    )


def _is_declaration(node: Node) -> bool:
    parent = node.parent or node
    bound = parent.type in ("assignment", "for_statement", "for_in_clause") and node == parent.child_by_field_name(
        "left"
    )
    return (
        bound or parent.type in BINDERS or (parent.type in DECLARATIONS and node == parent.child_by_field_name("name"))
    )


def _sort(name: Node) -> str:
    """Its type in Java. Python's are all alike."""
    declaration = name.parent or name
    typed = declaration.parent if declaration.type == "variable_declarator" and declaration.parent else declaration
    return (
        "".join((field(typed, "type") + field(declaration, "dimensions")).split())
        if declaration.type in DECLARATIONS
        else ""
    )


def _scope(name: Node) -> Node:
    declaration = name.parent or name
    while declaration.type in ("pattern_list", "tuple_pattern") and declaration.parent:
        declaration = declaration.parent
    if declaration.type in ("for_in_clause", "enhanced_for_statement"):
        return (declaration.parent or declaration) if declaration.type == "for_in_clause" else declaration
    java = ("block", "for_statement", "class_body", "constructor_body") if declaration.type in DECLARATIONS else ()
    return enclosing(name, (*java, *FUNCTIONS, "module", "program")) or name


def _renamed(words: Words, name: str, other: str) -> Words:
    return tuple(other if word == name else word for word in words)


def _dimension(item: Node) -> tuple[str, int]:
    """The array, and how many of its indices are given."""
    depth = 0
    while item.type in SUBSCRIPTS:
        item, depth = parts(item)[0], depth + 1
    return text_of(item), depth
