"""Whether a loop sets itself a limit. One that does, and still outruns its budget, may only be slow."""

from collections.abc import Iterator

from tree_sitter import Node

from nngrade.languages.language import Program
from nngrade.languages.messages import Problem
from nngrade.languages.source import Source, field, inside, line_of, parts, text_of

LOOPS = ("while_statement", "do_statement", "for_statement")
WRITES = ("update_expression", "assignment_expression", "assignment", "augmented_assignment")
COMPARISONS = ("binary_expression", "comparison_operator")
EXITS = ("break_statement", "return_statement", "throw_statement", "raise_statement")
BRANCHES = ("if_statement", "switch_expression", "match_statement", *LOOPS)
CALLS = ("call", "method_invocation")
GROWING = ("append", "extend", "insert", "add")
CLOCKS = {"time", "perf_counter", "monotonic", "now", "currentTimeMillis", "nanoTime"}
ENDLESS_ITERATORS = {"iter", "count", "cycle", "repeat"}


def may_only_be_slow(program: Program, runaway: Problem) -> bool:
    source = program.source_named(runaway.file)
    if not source or runaway.kind != "endless":
        return False
    loops = [loop for loop in source.find(*LOOPS) if line_of(loop) == runaway.line]
    return bool(loops) and all(_has_limit(source, loop) for loop in loops)


def _has_limit(source: Source, loop: Node) -> bool:
    bounds = loop.child_by_field_name("right") or loop.child_by_field_name("condition")
    if field(bounds or loop, "function") != "range" and _names(source, bounds) & _grown(source, loop):
        return False
    if (items := loop.child_by_field_name("right")) is not None:
        return field(items, "function").rpartition(".")[2] not in ENDLESS_ITERATORS
    condition = loop.child_by_field_name("condition")
    if _names(source, condition) & CLOCKS:
        return True
    counters = dict(_counters(source, loop))
    if any(_compared(source, part, counters) in ({"below"}, {"other"}) for part in _conjuncts(condition)):
        return True
    return any(
        _compared(source, branch.child_by_field_name("condition"), counters) and _leaves(source, branch, condition)
        for branch in _find_in(source, loop, "if_statement")
    )


def _grown(source: Source, loop: Node) -> set[str]:
    """The lists that it adds to, whose end it may so never reach."""
    calls = [call.child_by_field_name("function") or call for call in _find_in(source, loop, *CALLS)]
    added = {field(call, "object") for call in calls if (field(call, "attribute") or field(call, "name")) in GROWING}
    return added | {field(sum, "left") for sum in _find_in(source, loop, *WRITES) if field(sum, "right")[:1] == "["}


def _counters(source: Source, loop: Node) -> Iterator[tuple[str, int]]:
    """Each variable that only goes up (1) or down (-1), and does so on every turn."""
    start = loop.child_by_field_name("init")
    writes = [write for write in _find_in(source, loop, *WRITES) if not inside(write, start)]
    for write in writes:
        name = _target(write)
        ways = {_direction(other) for other in writes if _target(other) == name}
        skippable = [
            branch
            for branch in _find_in(source, loop, *BRANCHES)
            if branch != loop and inside(write, branch) and not inside(write, branch.child_by_field_name("condition"))
        ]
        if ways in ({1}, {-1}) and not skippable:
            yield name, ways.pop()


def _target(write: Node) -> str:
    return field(write, "left") or text_of(parts(write)[0])


def _direction(write: Node) -> int:
    text, name = "".join(text_of(write).split()), _target(write)
    for sign, direction in (("+", 1), ("-", -1)):
        step = text.removeprefix(f"{name}{sign}=").removeprefix(f"{name}={name}{sign}")
        if text in (name + 2 * sign, 2 * sign + name) or (step.isdecimal() and step.strip("0")):
            return direction
    return 0


def _compared(source: Source, condition: Node | None, counters: dict[str, int]) -> set[str]:
    """How counters are tested in it: for being short of a bound ("below"), past one ("above"), or "other"."""
    found = set()
    for comparison in _find_in(source, condition, *COMPARISONS):
        if len(comparison.children) == 3 and (operator := comparison.children[1].type)[0] in "<>=!":
            for side, facing in ((comparison.children[0], 1), (comparison.children[2], -1)):
                if way := counters.get(text_of(side).strip("()+- "), 0) * facing:
                    less = "<" if way > 0 else ">"
                    found.add("other" if operator[0] in "=!" else "below" if operator[0] == less else "above")
    return found


def _conjuncts(condition: Node | None) -> Iterator[Node]:
    """The parts that must all hold for the loop to go on."""
    if condition is not None:
        if condition.type == "parenthesized_expression" or field(condition, "operator") in ("&&", "and"):
            for part in parts(condition):
                yield from _conjuncts(part)
        elif field(condition, "operator") not in ("||", "or"):
            yield condition


def _leaves(source: Source, branch: Node, loop_condition: Node | None) -> bool:
    written = {_target(write) for write in _find_in(source, branch, *WRITES)}
    return bool(_find_in(source, branch, *EXITS) or written & _names(source, loop_condition))


def _names(source: Source, node: Node | None) -> set[str]:
    return set(map(text_of, _find_in(source, node, "identifier")))


def _find_in(source: Source, outer: Node | None, *types: str) -> list[Node]:
    return [node for node in source.find(*types) if inside(node, outer)]
