"""What each function is, judged by its declaration and by what the solution does."""

import keyword
from collections.abc import Sequence
from typing import Any

from nngrade.assignments.function.declaration import camel_case
from nngrade.assignments.function.shape import versions_of
from nngrade.assignments.making.calls import Call
from nngrade.basics.errors import UsageError
from nngrade.cases.case import Answer, Case
from nngrade.cases.comparing import plain_form
from nngrade.cases.outputs import Function
from nngrade.cases.prompts import without_prompts
from nngrade.languages.language import same_name
from nngrade.languages.source import Source

COLLECTIONS: dict[type, str] = {list: "List", set: "Set", dict: "Map"}
BOXES = {"int": "Integer", "long": "Long", "double": "Double", "boolean": "Boolean"}
JAVA_WORDS = {*BOXES, "char", "float", "new", "case", "default", "final", "public", "short", "byte", "switch", "this"}
Solved = Sequence[tuple[Case, Answer]]


def declared_functions(calls: Sequence[tuple[str, Call]], sources: Sequence[Source]) -> list[Function]:
    """With everything watched, until `as_solved` knows what matters."""
    functions: list[Function] = []
    for where, call in calls:
        if any(same_name(function.name, call.name) for function in functions):
            continue
        arity = len(call.arguments) + len(call.keywords)
        found = versions_of(Function(name=call.name, language="", parameters=("",) * arity), sources)
        if not found:
            raise UsageError(f"{where}: the solution has no function {call.name}.")
        program, language = found[0], found[0].entry.language
        parameters = (*program.parameters, *(f"value{n + 1}" for n in range(len(program.parameters), arity)))
        functions.append(
            Function(
                name=program.function,
                language=language,
                owner=program.class_name,
                parameters=parameters,
                modifiers=program.modifiers,
                returns=program.returns,
                declarations={language: " ".join([*program.modifiers, program.signature])},
                changes=tuple(range(len(parameters))),
                prints=True,
            )
        )
    return functions


def as_solved(function: Function, solved: Solved, in_place: bool | None) -> Function:
    returned = [(case.arguments, answer) for case, answer in solved if not answer.failure]
    gives_value = any(answer.value is not None for _, answer in returned)
    changes = tuple(place for place in range(len(function.parameters)) if _must_change(place, returned, in_place))
    prints = not gives_value and any(without_prompts(answer.printed).strip() for _, answer in returned)
    if returned and not (gives_value or changes or prints) and len(returned) == len(solved):
        raise UsageError(f"The solution's {function.name} returns nothing, changes nothing and prints nothing.")
    function = function.model_copy(update={"gives_value": gives_value, "changes": changes, "prints": prints})
    others = {"python": _python_declaration(function), "java": _java_declaration(function, solved)}
    declarations = {language: text for language, text in others.items() if text} | function.declarations
    return function.model_copy(update={"declarations": declarations})


def _must_change(place: int, returned: Sequence[tuple[list[Any], Answer]], in_place: bool | None) -> bool:
    """A function that returns something may also use its argument as it goes: sort it, empty it, or hand it back."""
    changed = [
        (given[place], answer.arguments[place], answer.value)
        for given, answer in returned
        if place < len(given) and plain_form(given[place]) != plain_form(answer.arguments[place])
    ]
    if in_place is not None or all(value is None for _, _, value in changed):
        return bool(changed) and in_place is not False
    return not all(
        not after or after == value or sorted(map(plain_form, before)) == sorted(map(plain_form, after))
        for before, after, value in changed
    )


def _python_declaration(function: Function) -> str:
    names = [name + "_" * keyword.iskeyword(name) for name in function.parameters]
    return f"def {function.name}({', '.join(names)})"


def _java_declaration(function: Function, solved: Solved) -> str:
    """Empty if some value has no type in Java."""
    calls = [case.arguments for case, _ in solved]
    answers = [answer for _, answer in solved if not answer.failure]
    if len(arities := set(map(len, calls))) != 1:
        return ""
    parameters = []
    for place, name in enumerate(function.parameters[: arities.pop()]):
        after = [answer.arguments[place] for answer in answers] if place in function.changes else []
        type = java_type([*(call[place] for call in calls), *after], as_array=not after or _keeps_length(place, solved))
        parameters.append(type and f"{type} {camel_case(name)}{'_' * (name in JAVA_WORDS)}")
    returns = java_type([answer.value for answer in answers]) if function.gives_value else "void"
    return f"public static {returns} {camel_case(function.name)}({', '.join(parameters)})" * all([returns, *parameters])


def _keeps_length(place: int, solved: Solved) -> bool:
    pairs = ((case.arguments[place], answer.arguments[place]) for case, answer in solved if not answer.failure)
    return all(before is None or len(before) == len(after) for before, after in pairs)


def java_type(values: Sequence[Any], *, as_array: bool = True, boxed: bool = False) -> str:
    """The one that holds them all; empty if there is none."""
    present = [value for value in values if value is not None]
    kinds = {
        list if isinstance(value, list | tuple) else set if type(value) is frozenset else type(value)
        for value in present
    }
    if kinds == {list} and as_array:
        return (inner := java_type([item for value in present for item in value])) and f"{inner}[]"
    if kinds in ({list}, {set}, {dict}):
        columns = [[item for value in present for item in value]]
        columns += [[item for value in present for item in value.values()]] if kinds == {dict} else []
        inners = [java_type(column, as_array=False, boxed=True) for column in columns]
        return f"{COLLECTIONS[kinds.pop()]}<{', '.join(inners)}>" * all(inners)
    if kinds <= {int}:
        bits = max((value.bit_length() for value in present), default=0)
        plain = "int" if bits < 32 else "long" if bits < 64 else "BigInteger"
    else:
        plain = "double" if kinds <= {int, float} else "boolean" if kinds == {bool} else "String" * (kinds == {str})
    return BOXES.get(plain, plain) if boxed or len(present) < len(values) else plain


def traits_of(function: Function, case: Case) -> dict[str, bool]:
    """Things that a program's wrong calls may have in common."""
    traits: dict[str, bool] = {}
    for name, value in zip(function.parameters, case.arguments, strict=False):
        if type(value) in (int, float):
            traits |= {f"`{name}` is 0": value == 0, f"`{name}` is negative": value < 0}
        elif isinstance(value, list | tuple | str | set | dict):
            traits |= {f"`{name}` is empty": not value, f"`{name}` has a length of 1": len(value) == 1}
            traits[f"`{name}` holds something twice"] = len(set(map(repr, value))) < len(value)
            traits[f"`{name}` is a tuple"] = isinstance(value, tuple) and function.language == "python"
    if isinstance(answer := case.answer.value, bool):
        traits[f"the right answer is {str(answer).lower()}"] = True
    return traits
