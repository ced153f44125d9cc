"""Rules that let a Python program run here as it did at home. None changes its logic or its line numbers.

Paths and prompts need no rule: the driver mends them as the program runs.
"""

from collections.abc import Iterator

from nngrade.languages.language import Repair, Rule
from nngrade.languages.source import Source, field, parts, replace, text_of, wrap

LONGEST_PAUSE_SECONDS = 10


def count_loop_steps(source: Source) -> Iterator[Repair]:
    """So that an endless loop ends cheaply, and at the same point every time."""
    for loop in source.find("while_statement"):
        if condition := loop.child_by_field_name("condition"):
            yield Repair(wrap(condition, " __step__() and (", ")"))


def skip_pauses(source: Source) -> Iterator[Repair]:
    for call in source.find("call") if "sleep" in source.names else ():
        lengths = parts(call.child_by_field_name("arguments"))
        if field(call, "function") in ("sleep", "time.sleep") and lengths:
            length = text_of(lengths[0])
            if length.replace(".", "", 1).isdecimal() and float(length) <= LONGEST_PAUSE_SECONDS:
                yield Repair([replace(lengths[0], "0")], "a pause was skipped.")


RULES: list[Rule] = [count_loop_steps, skip_pauses]
