"""Every rule, and what a student is told about each kind of edit."""

import difflib
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from nngrade.basics.text import shorten
from nngrade.edits import expressions, idioms, results, scopes, spelling, statements, values, variables
from nngrade.edits.knowledge import Knowledge
from nngrade.edits.mutation import Mutation
from nngrade.edits.tree import enclosing
from nngrade.languages.source import Source, line_of, text_of

PLAIN_RULES = (expressions.operators, expressions.flags, expressions.bounds, statements.deletions)
"""Those that make mutants too."""
RULES = (
    *PLAIN_RULES,
    expressions.indices,
    values.offsets,
    values.functions,
    values.conversions,
    values.regroupings,
    variables.variables,
    variables.swaps,
    results.returns,
    results.empty_cases,
    results.emptiness_tests,
    statements.repeats,
    statements.resets,
    statements.closes,
    statements.copies,
    statements.moves,
    statements.exits,
    statements.counters,
    scopes.loop_copies,
    scopes.owners,
    values.numberings,
    statements.flag_settings,
    idioms.declarations,
    idioms.java_traps,
    idioms.python_traps,
    idioms.omissions,
    spelling.names,
    spelling.imports,
    spelling.line_ends,
)
REPEATABLE = ("comparison", "constant", "bound", "operator", "variable", "logic")
ADVICE = {
    "comparison": ("A wrong comparison", "Should it be less or greater? What happens when both sides are equal?"),
    "bound": (
        "A loop starts or stops in the wrong place",
        "How many times does this loop run? Check its first and last value.",
    ),
    "constant": ("A wrong number", "Check each number here against the handout."),
    "zero": ("A wrong starting value", "What should this value start from?"),
    "operator": ("A wrong operator", "Check the arithmetic: is each operator the one that you need?"),
    "offset": ("A value is off by one", "Does this count from 0 or from 1?"),
    "index": ("An index is off by one", "Does this index count from 0 or from 1, and does the array?"),
    "swap": ("Two things are in the wrong order", "Check the order here."),
    "brackets": ("Brackets are missing", "Which part is calculated first?"),
    "accumulate": ("A value is replaced", "Should this replace the old value, or add to it?"),
    "drop": ("An extra part in an expression", "One part of this expression does not belong."),
    "logic": ("Conditions are joined wrongly", "Check how the conditions are combined."),
    "flag": ("A wrong true or false", "Follow what this decides when the loop runs twice, or for two inputs."),
    "negation": ("The opposite of what is needed", "Read this aloud. Does it say the opposite of what you meant?"),
    "variable": ("A wrong variable", "Check each variable and index here. One is not the one you meant."),
    "function": ("A wrong function", "Look up what this function does. Is it the one that you need?"),
    "type": ("A wrong type", "Is this value of the type that you need, and can that type hold it?"),
    "result": ("A wrong value is returned", "What should be returned on this path?"),
    "return": (
        "A return is missing",
        "On some inputs the function gets here and returns nothing. Printing is not enough.",
    ),
    "empty": ("Empty input is not handled", "What happens here when there are no items at all?"),
    "repeat": ("`if` and `while` are mixed up", "Should this happen once, or again and again?"),
    "exit": ("A `break` is missing", "Should it stop here, and not go on?"),
    "delete": ("An extra statement", "Ask what this is for, and whether it should happen here at all."),
    "reset": ("A variable is not reset", "Should you reset this variable before the loop?"),
    "close": ("A writer is never closed", "Close the file after the last write. Only then is the text saved."),
    "copy": ("One array has two names", "Several names here stand for one and the same array."),
    "equality": (
        "Objects are compared, not values",
        "Does this compare the values, or only whether both are one object?",
    ),
    "join": ("Text is joined, not added", "Next to a string, + joins text instead of adding numbers."),
    "keep": ("A result is thrown away", "This call gives back a result. Where does it go?"),
    "skip": (
        "Part of the input is not read",
        "Each time it runs, this loop should read one whole item of the input. Does it?",
    ),
    "move": ("A statement is in the wrong place", "This statement is right, but is it inside the right block?"),
    "shadow": ("A variable is declared twice", "This makes a new variable, which hides the one that you meant."),
    "counter": ("A counter never changes", "What must change each time, so that this loop can end?"),
    "item": ("The list does not change", "This changes the loop's own variable. Use an index to change the item."),
    "owner": ("A name cannot be used here", "Does this name need `self`, `global` or `static`?"),
    "scope": ("A variable is used outside its block", "Declare it before the block, so that it is still there."),
    "keyword": ("A keyword is used as a name", "Python keeps this word for itself. Choose another name."),
    "throws": ("An exception is not declared", "Say that the method `throws` it, or catch it."),
    "name": ("A name has a spelling mistake", "Check the spelling, and the capital letters."),
    "import": ("An import is missing", "Import what you use, at the top of the file."),
    "text": ("A wrong text", "Compare this text with the handout, letter by letter."),
    "file": ("A wrong file name", "Compare this name with the handout, letter by letter."),
    "call": ("A function is never called", "Defining a function does not run it. End the file with a call."),
    "syntax": ("Punctuation is missing or wrong", "Check the brackets, and signs such as ; and : on this line."),
    "indent": ("A line is indented wrongly", "Which block does this line belong to?"),
}
"""A title and a hint."""


def mutations_of(source: Source, knowledge: Knowledge) -> list[Mutation]:
    single = [
        *(mutation for rule in (*RULES, knowledge.edits) for mutation in rule(source)),
        *expressions.constants(source, knowledge.constants),
        *spelling.texts(source, knowledge.texts),
        *spelling.entry_points(source, knowledge.functions),
    ]
    return [*single, *_everywhere(single)]


def _everywhere(mutations: list[Mutation]) -> Iterator[Mutation]:
    """A mistake is often typed more than once: along one line, or wherever the same expression recurs."""
    groups: dict[tuple[object, ...], list[Mutation]] = defaultdict(list)
    for mutation in mutations:
        if mutation.kind in REPEATABLE and len(mutation.edits) == 1 and (parent := mutation.node.parent):
            change = (mutation.kind, text_of(mutation.node), mutation.edits[0].text)
            groups[change, line_of(parent)].append(mutation)
            if mutation.node.type in ("else", "elif"):
                groups[change, enclosing(parent, ["block"])].append(mutation)
            if mutation.kind in ("comparison", "constant") and mutation.oddity > 0:
                groups[change, parent.type, text_of(parent.children[-1])].append(mutation)
    for first, *rest in groups.values():
        if rest:
            yield first._replace(
                edits=[edit for mutation in (first, *rest) for edit in mutation.edits],
                oddity=first.oddity - 0.25 + (len(rest) > 2),
            )


def changed_lines(before: str, after: str) -> str:
    lines = list(difflib.unified_diff(before.split("\n"), after.split("\n"), n=0, lineterm=""))[2:]
    changed = [(line[0], line[1:].strip()) for line in lines if line[0] in "+-" and line[1:].strip()]
    alike = takewhile(lambda column: len(set(column)) == 1, zip(*(text for _, text in changed), strict=False))
    # In a long line, the change must stay in view.
    skipped = max(0, len(list(alike)) - 100) * (len(changed) > 1)
    return "\n".join(shorten(f"{sign} {'...' * bool(skipped)}{text[skipped:]}", 160) for sign, text in changed)
