"""Edits that add, remove, move or change a whole statement."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from tree_sitter import Node

from nngrade.edits.expressions import OPPOSITES
from nngrade.edits.mutation import Mutation, after, before, changing, swapping
from nngrade.edits.tree import (
    ASSIGNMENTS,
    BINARY,
    CALLS,
    FUNCTIONS,
    LOOPS,
    STORES,
    SUBSCRIPTS,
    adds_to_itself,
    called,
    enclosing,
    operands,
    sign_of,
    stored_name,
    stored_value,
    stores_an_item,
    unwrapped,
)
from nngrade.edits.variables import declared_in
from nngrade.languages.source import Edit, Source, ancestors, field, inside, parts, replace, text_of, wrap

JUMPS = ("break_statement", "continue_statement", "return_statement")
WRITERS = ("Writer", "PrintStream", "Formatter", "OutputStream")
"""How the names of their classes, and of the methods that make them, end."""
MOST_WORDS = 70
"""Of a statement that is deleted or moved whole."""


def repeats(source: Source) -> Iterator[Mutation]:
    for statement in source.find("if_statement"):
        keyword = statement.children[0]
        if not statement.child_by_field_name("alternative"):
            body = statement.child_by_field_name("consequence")
            changes = any(sign_of(s) in ("+=", "-=") or stores_an_item(s) for s in source.find_in(body, *ASSIGNMENTS))
            may_repeat = (changes or source.find_in(body, *CALLS)) and "return" not in source.words(body)
            yield changing("repeat", keyword, "while", 0 if may_repeat else -6)
    for keyword in source.find("while"):
        yield changing("repeat", keyword, "if", -4)
    for keyword in source.find("elif"):
        yield changing("logic", keyword, "if", -3)
    for keyword in source.find("else") if source.language == "java" else ():
        if (following := keyword.next_sibling) and following.type == "if_statement":
            yield changing("logic", keyword, "", -3)


def deletions(source: Source) -> Iterator[Mutation]:
    nothing = ";" if source.language == "java" else "pass"
    blocks = source.find("block", "module")
    times = Counter(source.words(statement) for block in blocks for statement in parts(block))
    for block in blocks:
        statements = parts(block)
        for statement in statements:
            kind, words = unwrapped(statement).type, source.words(statement)
            stray = statement.type in JUMPS and statement == statements[-1] and (block.parent or block).type in LOOPS
            if statement.type in JUMPS or kind in (*ASSIGNMENTS, "update_expression", "method_invocation", "call"):
                twice = times[words] > 1 and "[" in words
                yield changing("delete", statement, nothing, 7 * stray + 2 * twice + 2 * (statement.type in JUMPS) - 3)
            elif statement.type in ("if_statement", *LOOPS) and len(words) < MOST_WORDS:
                yield changing("delete", statement, nothing, -1 if "return" in words else -4)
            if statement.type == "break_statement":
                yield changing("flag", statement, text_of(statement).replace("break", "continue"), 0)
    for statement in source.find("if_statement", "for_statement", "while_statement"):
        if (otherwise := statement.child_by_field_name("alternative")) and len(source.words(otherwise)) < MOST_WORDS:
            decides_early = enclosing(statement, LOOPS) and _decides(source, otherwise)
            empty = ";" if source.language == "java" else "else: pass"
            yield changing("delete", otherwise, empty, 5 if decides_early else -4)
        if (branch := statement.child_by_field_name("consequence")) and otherwise and branch.type != "block":
            yield changing("delete", branch, nothing, 2 if _decides(source, branch) else -4)
        if statement.children[-1].type == ";":  # the block after it was meant to be its body
            yield changing("delete", statement.children[-1], "", 12)


def _decides(source: Source, branch: Node) -> bool:
    """It returns, or stores a verdict: a truth value, or one character."""
    values = (text_of(stored_value(store)) for store in source.find_in(branch, *ASSIGNMENTS))
    is_verdict = any(value in OPPOSITES or (len(value) == 3 and value[0] in "\"'") for value in values)
    return is_verdict or "return" in source.words(branch)


def resets(source: Source) -> Iterator[Mutation]:
    """Starts a sum, a flag or a list anew before a loop that changes it. The fault is where it starts now."""
    for node, name, fresh in _accumulations(source):
        loops = [ancestor for ancestor in ancestors(node) if ancestor.type in LOOPS]
        for loop in loops[:3]:
            outer = enclosing(loop, LOOPS) or enclosing(loop, FUNCTIONS)
            settings = [s for s in source.find(*STORES) if stored_name(s) == name and s.end_byte <= loop.start_byte]
            if outer and not any(inside(setting, outer) for setting in settings):
                edit = before(source, loop, f"{name} = {fresh}")
                yield Mutation("reset", settings[-1] if settings else loop, [edit], 5 if loop == loops[0] else 1)


def _accumulations(source: Source) -> Iterator[tuple[Node, str, str]]:
    """Each statement that builds on a variable, with the variable and the value that it should start from."""
    lists = {stored_name(store) for store in source.find(*STORES) if source.words(stored_value(store)) == ("[", "]")}
    for node in source.find(*ASSIGNMENTS, "update_expression", "call"):
        name = text_of(parts(node)[0])
        if node.type == "call":
            name, fresh = field(parts(node)[0], "object"), "[]" * (called(node) in ("append", "extend"))
        elif adds_to_itself(source, node):
            fresh = "[]" if name in lists else "0"
        else:
            fresh = OPPOSITES.get(field(node, "right"), "")
        if fresh and name.isidentifier() and not (node.parent and node.parent.type == "for_statement"):
            yield node, name, fresh


def closes(source: Source) -> Iterator[Mutation]:
    for node in source.find("variable_declarator", "assignment_expression"):
        name, block, value = stored_name(node), enclosing(node, ["block"]), stored_value(node)
        makers = source.find_in(value, "object_creation_expression", "method_invocation")
        if block and any((field(maker, "type") or called(maker)).endswith(WRITERS) for maker in makers):
            last = parts(block)[-1]
            leaves = last.type == "return_statement" or called(unwrapped(last)) == "exit"
            at = last.start_byte if leaves else last.end_byte
            calls = (call for call in source.find_in(block, *CALLS) if field(call, "object") == name)
            closed = any(called(call) in ("close", "flush") for call in calls)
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
    arrays = {text_of(parts(node)[0]) for node in source.find(*SUBSCRIPTS)}
    arrays |= {name for _, name, sort in declared_in(source) if "[" in sort}
    for node in source.find("identifier"):
        parent = node.parent or node
        listed = parent.type in ("array_initializer", "list", "list_comprehension")
        stored = parent.type in ASSIGNMENTS and node == parent.child_by_field_name("right")
        named = parent.type == "variable_declarator" and node == parent.child_by_field_name("value")
        appended = parent.type == "argument_list" and called(parent.parent) in ("append", "add")
        if listed or stored or named or appended:
            same = [sibling for sibling in parts(parent) if text_of(sibling) == text_of(node)] if listed else [node]
            form = "{}.clone()" if source.language == "java" else "{}.copy()"
            oddity = 3 * len(same) - 1 if text_of(node) in arrays else -3
            yield Mutation("copy", node, [replace(n, form.format(text_of(n))) for n in same], oddity)


def moves(source: Source) -> Iterator[Mutation]:
    """Takes a block's first or last statement out of it, or the statement beside a loop into it."""
    for owner in source.find(*LOOPS, "if_statement"):
        body = owner.child_by_field_name("body") or owner.child_by_field_name("consequence")
        if not body or body.type != "block" or not (statements := parts(body)):
            continue
        first, last = statements[0], statements[-1]
        if len(statements) > 1:
            is_stray = owner.type in LOOPS and (last.type in JUMPS or called(unwrapped(last)) == "close")
            is_a_store = unwrapped(first).type in (*ASSIGNMENTS, "local_variable_declaration")
            yield _moved(source, last, after, owner, 6 if is_stray else -2)
            yield _moved(source, first, before, owner, -2 if is_a_store else -6)
        for earlier, later in pairwise(statements):
            if max(node.end_point[0] - node.start_point[0] for node in (earlier, later)) == 0:
                yield swapping("move", earlier, later, -3.5)
        for earlier, later in pairwise(parts(owner.parent)) if owner.type in LOOPS else ():
            if later == owner and _can_move(source, earlier):
                yield _moved(source, earlier, before, first, -2)
            if earlier == owner and _can_move(source, later):
                yield _moved(source, later, after, last, -3)


def _can_move(source: Source, statement: Node) -> bool:
    return statement.type not in (*FUNCTIONS, *JUMPS) and len(source.words(statement)) < MOST_WORDS


def _moved(
    source: Source, statement: Node, put: Callable[[Source, Node, str], Edit], at: Node, oddity: float
) -> Mutation:
    """Its later lines are indented anew, for its new place."""
    text = text_of(statement).replace("\n" + " " * statement.start_point[1], "\n" + " " * at.start_point[1])
    return Mutation("move", statement, [replace(statement, ""), put(source, at, text)], oddity)


def flag_settings(source: Source) -> Iterator[Mutation]:
    """Flips a loop's flag in a branch that forgets to."""
    end = ";" * (source.language == "java")
    for setting in source.find(*ASSIGNMENTS):
        loop, name, other = enclosing(setting, LOOPS), field(setting, "left"), OPPOSITES.get(field(setting, "right"))
        for branch in source.find("if_statement") if loop and other else ():
            statements = parts(branch.child_by_field_name("consequence"))
            if inside(branch, loop) and statements and name not in source.words(branch):
                yield Mutation("flag", statements[0], [before(source, statements[0], f"{name} = {other}{end}")], 0)


def counters(source: Source) -> Iterator[Mutation]:
    """Advances the counter of a `while` loop that forgets to."""
    end = ";" * (source.language == "java")
    for loop in source.find("while_statement", "do_statement"):
        body, condition = loop.child_by_field_name("body"), loop.child_by_field_name("condition")
        changed = {text_of(parts(n)[0]) for n in source.find_in(body, *ASSIGNMENTS, "update_expression")}
        for test in source.find_in(condition, *BINARY):
            name, sign = text_of(parts(test)[0]), sign_of(test)[:1]
            is_counter = name.isidentifier() and sign in ("<", ">") and name not in changed
            if body and body.type == "block" and parts(body) and is_counter:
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
