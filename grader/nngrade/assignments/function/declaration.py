"""How a function is declared: what was found, beside what was wanted."""

import re
from collections.abc import Iterator
from typing import Any

from nngrade.basics.text import count, shorten
from nngrade.cases.outputs import Function
from nngrade.languages.language import Program
from nngrade.languages.source import ancestors, field, line_of
from nngrade.model.record import Finding

DIFFERENT = "Declared differently from the statement"


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z\d])(?=[A-Z])", "_", name).lower()


def camel_case(name: str) -> str:
    return re.sub(r"(?<=[^\W_])_(\w)", lambda found: found[1].upper(), name)


def not_found(function: Function, language: str) -> Finding:
    message = f"Your code must define {function.name}, and it does not."
    detail = f"wanted  {_wanted(function, language)}"
    return Finding(criterion="results", title=f"{function.name} is missing", message=message, detail=detail)


def wrong_signature(program: Program, function: Function) -> Finding:
    types = ", of these types" if program.entry.language == "java" else ""
    message = f"{function.name} must take {count(len(function.parameters), 'argument')}{types}."
    return _finding(program, "Wrong signature", message, detail=_signatures(program, function), attention=True)


def wrong_return(program: Program, function: Function, value: str, wanted: str) -> Finding:
    message = f"{function.name} returns {shorten(value)}, but must return {wanted}."
    detail = _signatures(program, function) if _returns_another_type(program, function) else ""
    hint = "Does every path end with `return` and the answer? Printing it is not enough." * (value == "None")
    return _finding(program, "Returns the wrong kind of value", message, detail=detail, hint=hint)


def wrong_constructor(program: Program) -> Finding:
    name = program.class_name
    declared = [
        node
        for node in program.entry.find("constructor_declaration", "function_definition")
        if field(node, "name") in (name, "__init__") and any(field(outer, "name") == name for outer in ancestors(node))
    ]
    message = f"To call {program.function}, the grader must make a {name} with no arguments, and it cannot."
    finding = _finding(program, "Wrong constructor", message, attention=True)
    if not declared:
        return finding
    made = field(declared[0], "name")
    wanted, found = f"{made}({'self' * (made != name)})", made + field(declared[0], "parameters")
    return finding.model_copy(update={"detail": _beside(wanted, found), "line": line_of(declared[0])})


def differences(program: Program, function: Function, *, is_right: bool) -> Iterator[Finding]:
    """What costs no points here, but would trouble another caller."""
    for text in _differences(program, function) if program.signature else ():
        yield _finding(program, DIFFERENT, f"{text} It was run all the same.", kind="note")
    if is_right and _returns_another_type(program, function):
        message = f"{function.name} should return {function.returns}. It was run all the same."
        yield _finding(program, DIFFERENT, message, kind="note", detail=_signatures(program, function))


def _differences(program: Program, function: Function) -> Iterator[str]:
    name, language = function.name, program.entry.language
    if function.owner and program.class_name not in (function.owner, ""):
        yield f"The class should be named {function.owner}, not {program.class_name}."
    if program.function not in (name, snake_case(name) if language == "python" else camel_case(name)):
        yield f"Its name should be spelt {name}, not {program.function}."
    if language == function.language == "java":
        if "public" in function.modifiers and "public" not in program.modifiers:
            yield f"{name} should be declared public."
        if ("static" in function.modifiers) != ("static" in program.modifiers):
            yield f"{name} should {'' if 'static' in function.modifiers else 'not '}be static."


def kept_state(program: Program, name: str) -> Finding:
    places = [(source, token.line) for source in program.sources for token in source.tokens if token.text == name]
    message = (
        f"{shorten(name, 40) if places else 'Something'} keeps its value from one call to the next, so a second call "
        "can give a different answer. Here every call got a newly started program, so this cost no points."
    )
    hint = f"Give it its first value inside {program.function}."
    finding = _finding(program, "A second call would differ", message, kind="note", hint=hint)
    return finding.model_copy(update={"file": places[0][0].path, "line": places[0][1]}) if places else finding


def _returns_another_type(program: Program, function: Function) -> bool:
    """An ArrayList will do for a List."""
    return bool(program.returns and function.returns) and not program.returns.endswith(function.returns)


def _wanted(function: Function, language: str) -> str:
    return function.declarations.get(language, f"{function.name}({', '.join(function.parameters)})")


def _signatures(program: Program, function: Function) -> str:
    return _beside(_wanted(function, program.entry.language), program.signature)


def _beside(wanted: str, found: str) -> str:
    return f"wanted  {wanted}\nfound   {shorten(' '.join(found.split()))}"


def _finding(program: Program, title: str, message: str, **facts: Any) -> Finding:
    return Finding(
        criterion="results", title=title, message=message, file=program.entry.path, line=program.line, **facts
    )
