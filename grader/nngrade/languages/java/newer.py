"""Tells code that is wrong from code that our JDK merely cannot build."""

import re

from nngrade.languages.language import Problem, Program

SYNTAX = {"record_declaration": 16, "switch_rule": 14, "record_pattern": 21, "guard": 21, "underscore_pattern": 22}
LIBRARY = {
    **dict.fromkeys(["formatted", "stripIndent"], 15),
    **dict.fromkeys(["toList", "mapMulti"], 16),
    **dict.fromkeys(["getFirst", "getLast", "removeFirst", "removeLast", "addFirst", "addLast"], 21),
    **dict.fromkeys(["reversed", "clamp", "repeat"], 21),
    "IO": 25,
}
COMPACT_SOURCE_FILES = 25


def beyond_us(program: Program, problems: list[Problem], feature: int) -> str | None:
    """Why these errors may not be the student's fault."""
    codes = " ".join(problem.kind for problem in problems)
    if "gave.up" in codes:
        return "the compiler gave up on it"
    if re.search(r"feature\.not\.supported|preview\.feature", codes) or _version(program, problems) > feature:
        return "it needs a newer JDK"
    for problem in problems:
        missing = re.match(r"package ([\w.]+) does not exist", problem.text)
        if missing and missing[1].startswith(("org.", "com.", "javafx.", "lombok", "junit.")):
            return f"it needs the library {missing[1]}"
    return None


def _version(program: Program, problems: list[Problem]) -> int:
    symbols = [symbol for p in problems for symbol in re.findall(r"symbol: +(?:method|variable) (\w+)", p.text)]
    versions = [LIBRARY.get(symbol, 0) for symbol in symbols]
    if any("resolve" not in problem.kind for problem in problems):
        for source in program.sources:
            if not source.root.has_error:
                versions += [version for type, version in SYNTAX.items() if source.find(type)]
                outside = [node for node in source.root.named_children if node.type == "method_declaration"]
                versions += [COMPACT_SOURCE_FILES] if outside and not program.owner else []
    return max(versions, default=0)
