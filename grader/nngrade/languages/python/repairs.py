"""Rules that let a Python program run here as it did at home. None changes its logic or its line numbers.

Paths, prompts and pauses need no rule: the driver deals with them as the program runs.
"""

from collections.abc import Iterator

from nngrade.languages.language import Repair, Rule
from nngrade.languages.source import Source, wrap


def count_loop_steps(source: Source) -> Iterator[Repair]:
    """So that an endless loop ends cheaply, and at the same point every time."""
    for loop in source.find("while_statement"):
        if condition := loop.child_by_field_name("condition"):
            yield Repair(wrap(condition, " __step__() and (", ")"))
    for loop in source.find("for_statement"):
        if (items := loop.child_by_field_name("right")) and not loop.has_error and loop.children[0].type != "async":
            yield Repair(wrap(items, " __counted__((", "), __steps__)"))


RULES: list[Rule] = [count_loop_steps]
