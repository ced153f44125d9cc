"""Many edits in one class, each chosen by `Guard.edit` as it runs. One compile then serves them all."""

from collections.abc import Iterator, Mapping

from tree_sitter import Node

from nngrade.languages.source import Edit, Source, field, parts, text_of, wrap

CONDITIONALS = ("if_statement", "while_statement", "do_statement", "for_statement")
NOT_ALONE = ("local_variable_declaration", "explicit_constructor_invocation")
DEFAULTS = {"boolean_type": "false", "integral_type": "0", "floating_point_type": "0"}
CHOSEN = "nngrade.Guard.edit=="


def slot_of(source: Source, patch: Edit) -> Node | None:
    """The smallest statement or whole expression around the patch that can be swapped for another."""
    node = source.root.descendant_for_byte_range(patch.start, patch.end)
    while node and not (_is_expression_slot(node) or _is_statement_slot(node)):
        node = node.parent
    return node


def is_first_value(slot: Node) -> bool:
    return (slot.parent or slot).type == "variable_declarator"


def _is_expression_slot(node: Node) -> bool:
    """Where the type is fixed from outside, so that each choice keeps its meaning."""
    parent = node.parent or node
    if parent.type == "variable_declarator":
        return node == parent.child_by_field_name("value") and node.type != "array_initializer"
    condition = parent if parent.type == "parenthesized_expression" else node
    owner = condition.parent or condition
    is_condition = owner.type in CONDITIONALS and condition == owner.child_by_field_name("condition")
    return (
        is_condition and node.is_named and node.type != "true" and (node != condition or owner.type == "for_statement")
    )


def _is_statement_slot(node: Node) -> bool:
    is_statement = node.type == "block" or (node.type.endswith("_statement") and node.type not in NOT_ALONE)
    return is_statement and (node.parent or node).type not in ("labeled_statement", "switch_rule")


def combined(source: Source, patches: Mapping[int, Edit]) -> tuple[str, dict[int, int]]:
    """The text, and for each line that belongs to one edit alone, that edit's number."""
    by_slot: dict[Node, list[int]] = {}
    for number, patch in patches.items():
        if slot := slot_of(source, patch):
            by_slot.setdefault(slot, []).append(number)
    # Each insertion has its place, and an order that keeps the wrappings nested.
    insertions: list[tuple[int, tuple[int, int], int | None, str]] = []
    for slot, numbers in by_slot.items():
        start, end = slot.byte_range
        opening, choice, closing = (
            ("(", "{}{}?({}\n):\n", ")") if _is_expression_slot(slot) else ("{", "if({}{}){{{}\n}}else\n", "}")
        )
        insertions.append((start, (1, -end), None, opening + "\n"))
        for number in numbers:
            patch = patches[number]
            other = source.data[start : patch.start] + patch.text.encode() + source.data[patch.end : end]
            text = choice.format(CHOSEN, number, _as_declared(slot, other.decode(errors="replace")))
            insertions.append((start, (1, -end), number, text))
        insertions.append((end, (0, -start), None, closing))
    insertions += [(edit.start, order, None, edit.text) for edit, order in _leniencies(source)]

    owners: dict[int, int] = {}
    pieces, done, line = [], 0, 1
    for place, _, owner, text in sorted(insertions, key=lambda insertion: insertion[:2]):
        line += source.data.count(b"\n", done, place)
        owners |= {} if owner is None else dict.fromkeys(range(line, line + text.count("\n")), owner)
        pieces += [source.data[done:place], text.encode()]
        done, line = place, line + text.count("\n")
    return b"".join([*pieces, source.data[done:]]).decode(errors="replace"), owners


def _as_declared(slot: Node, value: str) -> str:
    """A wider number would widen all the choices, and the error would not be on its own line."""
    declarator = slot.parent or slot
    type = field(declarator.parent or slot, "type") + field(declarator, "dimensions")
    return f"new {type}[]{{{value}}}[0]" if is_first_value(slot) and type in ("int", "long", "float", "char") else value


def _leniencies(source: Source) -> Iterator[tuple[Edit, tuple[int, int]]]:
    """One edit's missing return or unset variable would be an error for all, so neither can be."""
    for method in source.find("method_declaration"):
        if (body := method.child_by_field_name("body")) and field(method, "type") != "void":
            before, after = wrap(body, "{if(true)", "throw new Error();}")
            yield from [(before, (1, -len(source.data) - 1)), (after, (0, 1))]
    for declaration in source.find("local_variable_declaration"):
        type = (declaration.child_by_field_name("type") or declaration).type
        for declarator in declaration.children_by_field_name("declarator"):
            if not declarator.child_by_field_name("value") and "final" not in text_of(parts(declaration)[0]):
                default = "null" if "[" in text_of(declarator) else DEFAULTS.get(type, "null")
                yield Edit(declarator.end_byte, declarator.end_byte, f"={default}"), (0, -len(source.data) - 1)
