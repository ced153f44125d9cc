"""Values and texts as a reader should see them."""

import textwrap
from typing import Any

from nngrade.basics.text import shorten
from nngrade.languages.python.driver.values import Lazy, Other

JAVA_WORDS = {None: "null", True: "true", False: "false"}
KINDS = {
    "nothing": (type(None),),
    "true or false": (bool,),
    "a number": (int, float),
    "a string": (str,),
    "a list or an array": (list, tuple),
    "a set": (set,),
    "a dictionary or a map": (dict,),
    "an iterator": (Lazy,),
}
LONGEST_VALUE = 300
MOST_LINES = 12


def show_value(value: Any, language: str = "python", longest: int = LONGEST_VALUE) -> str:
    return shorten(literal(value, language), longest)


def literal(value: Any, language: str = "python") -> str:
    if isinstance(value, Other):
        return value.text
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(k, language)}: {literal(v, language)}" for k, v in value.items()) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(literal(item, language) for item in value)) + "}" if value else "set()"
    if isinstance(value, list | tuple):
        items = ", ".join(literal(item, language) for item in value)
        if isinstance(value, tuple) and language == "python":
            return f"({items}{',' * (len(value) == 1)})"
        return f"an iterator over [{items}]" if isinstance(value, Lazy) else f"[{items}]"
    if language == "java" and (value is None or isinstance(value, bool)):
        return JAVA_WORDS[value]
    if language == "java" and isinstance(value, str) and '"' not in value:
        return f'"{repr(value)[1:-1]}"'
    return repr(value)


def show_text(text: str, first_line: int = 0, most: int = MOST_LINES) -> str:
    """A few lines, beginning a little above the one that matters."""
    lines = text.rstrip().splitlines() or ["(nothing)"]
    start = max(0, min(first_line - 3, len(lines) - most))
    shown = [shorten(line, 160) for line in lines[start : start + most]]
    return "\n".join(["..."] * bool(start) + shown + ["..."] * (start + most < len(lines)))


def labelled(label: str, text: str) -> str:
    """On one line if it fits, and else with the text below its label."""
    if "\n" in text or text.startswith(" ") or len(label) > len("expected"):
        return f"{label}\n{textwrap.indent(text, '    ')}"
    return f"{label:10}{text}"


def kind_of_value(value: Any) -> str:
    return next((name for name, types in KINDS.items() if type(value) in types), "an object")
