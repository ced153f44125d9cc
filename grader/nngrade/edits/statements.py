"""Edits that add, remove, move or change a whole statement."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from nngrade.edits.expressions import OPPOSITES
from nngrade.edits.mutation import (
    ASSIGNMENTS,
    FUNCTIONS,
    LOOPS,
    Mutation,
    after,
    before,
    changing,
    enclosing,
    operands,
    swapping,
    unwrapped,
)
from nngrade.languages.source import Edit, Source, ancestors, field, inside, parts, replace, text_of, wrap

JUMPS = ("break_statement", "continue_statement", "return_statement")
WRITER = re.compile(r"new [\w.]*(Writer|PrintStream|Formatter|OutputStream)\b|newBufferedWriter")


def repeats(source: Source) -> Iterator[Mutation]:
    for statement in source.find("if_statement"):
        keyword = statement.children[0]
        if not statement.child_by_field_name("alternative"):
            body = field(statement, "consequence")
            yield changing(
                "repeat", keyword, "while", 0 if re.search(r"[+-]=|\w\(|\] = ", body) and "return" not in body else -6
            )
    for keyword in source.find("while"):
        yield changing("repeat", keyword, "if", -4)
    for keyword in source.find("elif"):
        yield changing("logic", keyword, "if", -3)
    for keyword in source.find("else") if source.language == "java" else ():
        if (following := keyword.next_sibling) and following.type == "if_statement":
            yield changing("logic", keyword, "", -3)


def deletions(source: Source) -> Iterator[Mutation]:
    nothing = ";" if source.language == "java" else "pass"
    for block in source.find("block", "module"):
        statements = parts(block)
        for statement in statements:
            kind, text = unwrapped(statement).type, text_of(statement)
            stray = statement.type in JUMPS and statement == statements[-1] and (block.parent or block).type in LOOPS
            if statement.type in JUMPS or kind in (*ASSIGNMENTS, "update_expression", "method_invocation", "call"):
                twice = source.text.count(text) > 1 and "[" in text
                yield changing("delete", statement, nothing, 7 * stray + 2 * twice + 2 * (statement.type in JUMPS) - 3)
            elif statement.type in ("if_statement", *LOOPS) and len(text) < 200:
                yield changing("delete", statement, nothing, -1 if "return" in text else -4)
            if statement.type == "break_statement":
                yield changing("flag", statement, text.replace("break", "continue"), 0)
    for statement in source.find("if_statement", "for_statement", "while_statement"):
        if (otherwise := statement.child_by_field_name("alternative")) and len(text_of(otherwise)) < 150:
            decides_early = enclosing(statement, LOOPS) and re.search(
                r"return|= (true|false|True|False|.\*.)", text_of(otherwise)
            )
            empty = ";" if source.language == "java" else "else: pass"
            yield changing("delete", otherwise, empty, 5 if decides_early else -4)
        if (branch := statement.child_by_field_name("consequence")) and otherwise and branch.type != "block":
            yield changing("delete", branch, nothing, 2 if re.search("= (true|false)", text_of(branch)) else -4)
        if statement.children[-1].type == ";":  # the block after it was meant to be its body
            yield changing("delete", statement.children[-1], "", 12)


def resets(source: Source) -> Iterator[Mutation]:
    """Starts a sum, a flag or a list anew before a loop that changes it. The fault is where it starts now."""
    for node, name, fresh in _accumulations(source):
        loops = [ancestor for ancestor in ancestors(node) if ancestor.type in LOOPS]
        for loop in loops[:3]:
            outer = enclosing(loop, LOOPS) or enclosing(loop, FUNCTIONS)
            settings = [
                setting
                for setting in source.find("variable_declarator", *ASSIGNMENTS)
                if (field(setting, "name") or field(setting, "left")) == name and setting.end_byte <= loop.start_byte
            ]
            if outer and not any(inside(setting, outer) for setting in settings):
                edit = before(source, loop, f"{name} = {fresh}")
                yield Mutation("reset", settings[-1] if settings else loop, [edit], 5 if loop == loops[0] else 1)


def _accumulations(source: Source) -> Iterator[tuple[Node, str, str]]:
    """Each statement that builds on a variable, with the variable and the value that it should start from."""
    for node in source.find(*ASSIGNMENTS, "update_expression", "call"):
        name, value, text = (field(node, "left") or text_of(parts(node)[0]), field(node, "right"), text_of(node))
        if node.type == "call":
            name, fresh = (re.sub(r"\.(append|extend)$", "", name), "[]" * name.endswith((".append", ".extend")))
        elif "+=" in text or "++" in text or value.startswith(f"{name} +"):
            fresh = "[]" if f"{name} = []" in source.text else "0"
        else:
            fresh = OPPOSITES.get(value, "")
        if fresh and name.isidentifier() and not (node.parent and node.parent.type == "for_statement"):
            yield node, name, fresh


def closes(source: Source) -> Iterator[Mutation]:
    for node in source.find("variable_declarator", "assignment_expression"):
        name, block = field(node, "name") or field(node, "left"), enclosing(node, ["block"])
        if block and WRITER.search(field(node, "value") or field(node, "right")):
            last = parts(block)[-1]
            at = last.start_byte if re.match(r"return|System.exit", text_of(last)) else last.end_byte
            closed = re.search(rf"\b{re.escape(name)}\.(close|flush)", text_of(block))
            yield Mutation("close", node, [Edit(at, at, f" {name}.close();")], -6 if closed else 14)


def copies(source: Source) -> Iterator[Mutation]:
    """Gives each row an array of its own."""
    for node in source.find("binary_operator"):
        if (
            (found := operands(node))
            and found[1].type == "*"
            and found[0].type == "list"
            and (row := parts(found[0]))
            and not text_of(row[0])[0].isdigit()
        ):
            copy = f"__import__('copy').deepcopy({text_of(row[0])})"
            yield changing("copy", node, f"[{copy} for _ in range({text_of(found[2])})]", 8)
    for node in source.find("identifier"):
        parent = node.parent or node
        listed = parent.type in ("array_initializer", "list", "list_comprehension")
        stored = parent.type in ASSIGNMENTS and node == parent.child_by_field_name("right")
        named = parent.type == "variable_declarator" and node == parent.child_by_field_name("value")
        appended = parent.type == "argument_list" and text_of(parent.prev_sibling).endswith((".append", "add"))
        if listed or stored or named or appended:
            same = [sibling for sibling in parts(parent) if text_of(sibling) == text_of(node)] if listed else [node]
            form = "{}.clone()" if source.language == "java" else "{}.copy()"
            is_array = f"{text_of(node)}[" in source.text or f"[] {text_of(node)}" in source.text
            yield Mutation(
                "copy", node, [replace(n, form.format(text_of(n))) for n in same], 3 * len(same) - 1 if is_array else -3
            )


def moves(source: Source) -> Iterator[Mutation]:
    """Takes a block's first or last statement out of it, or the statement beside a loop into it."""
    for owner in source.find(*LOOPS, "if_statement"):
        body = owner.child_by_field_name("body") or owner.child_by_field_name("consequence")
        if not body or body.type != "block" or not (statements := parts(body)):
            continue
        first, last = statements[0], statements[-1]
        if len(statements) > 1:
            stray = last.type in JUMPS or ".close" in text_of(last)[:40]
            yield Mutation(
                "move",
                last,
                [replace(last, ""), after(source, owner, _text(last, owner))],
                6 if stray and owner.type in LOOPS else -2,
            )
            yield Mutation(
                "move",
                first,
                [replace(first, ""), before(source, owner, _text(first, owner))],
                -2 if "=" in text_of(first).partition("\n")[0] and first.type not in LOOPS else -6,
            )
        for earlier, later in pairwise(statements):
            if max(node.end_point[0] - node.start_point[0] for node in (earlier, later)) == 0:
                yield swapping("move", earlier, later, -3.5)
        for beside, insert, at in [
            (owner.prev_named_sibling, before, first),
            (owner.next_named_sibling, after, last),
        ]:
            if (
                beside
                and owner.type in LOOPS
                and not beside.is_extra
                and beside.type not in (*FUNCTIONS, *JUMPS)
                and len(text_of(beside)) < 300
            ):
                yield Mutation(
                    "move",
                    beside,
                    [replace(beside, ""), insert(source, at, _text(beside, at))],
                    -2 if insert is before else -3,
                )


def flag_settings(source: Source) -> Iterator[Mutation]:
    """Flips a loop's flag in a branch that forgets to."""
    end = ";" * (source.language == "java")
    for setting in source.find(*ASSIGNMENTS):
        loop, name, other = enclosing(setting, LOOPS), field(setting, "left"), OPPOSITES.get(field(setting, "right"))
        for branch in source.find("if_statement") if loop and other else ():
            statements = parts(branch.child_by_field_name("consequence"))
            if inside(branch, loop) and statements and name not in text_of(branch):
                yield Mutation("flag", statements[0], [before(source, statements[0], f"{name} = {other}{end}")], 0)


def counters(source: Source) -> Iterator[Mutation]:
    """Advances the counter of a `while` loop that forgets to."""
    end = ";" * (source.language == "java")
    for loop in source.find("while_statement", "do_statement"):
        body, condition = loop.child_by_field_name("body"), field(loop, "condition")
        changed = {text_of(parts(n)[0]) for n in source.find(*ASSIGNMENTS, "update_expression") if inside(n, body)}
        for name, sign in re.findall(r"\b([^\W\d]\w*) *([<>])", condition):
            if body and body.type == "block" and parts(body) and name not in changed:
                step = f"{name} {'+' if sign == '<' else '-'}= 1{end}"
                yield Mutation("counter", loop, [after(source, parts(body)[-1], step)], 10)


def exits(source: Source) -> Iterator[Mutation]:
    """Leaves a loop once a branch has been taken, or goes on where it left."""
    end = ";" * (source.language == "java")
    for branch in source.find("if_statement", "elif_clause"):
        body = branch.child_by_field_name("consequence")
        last = (parts(body) if body.type == "block" else [body])[-1:] if body and enclosing(branch, LOOPS) else []
        if body and last and last[0].type not in JUMPS:
            edits = [after(source, last[0], f"break{end}")] if body.type == "block" else wrap(body, "{", " break; }")
            yield Mutation("exit", last[0], edits, -1)
    for group in source.find("switch_block_statement_group"):
        if (statement := parts(group)[-1]).type not in (*JUMPS, "switch_label") and group.next_named_sibling:
            yield Mutation("exit", statement, [after(source, statement, "break;")], 6)
    for statement in source.find("continue_statement"):
        yield changing("exit", statement, f"break{end}", -1)


def _text(statement: Node, like: Node) -> str:
    """Its later lines are indented anew, for its new place."""
    return text_of(statement).replace("\n" + " " * statement.start_point[1], "\n" + " " * like.start_point[1])
