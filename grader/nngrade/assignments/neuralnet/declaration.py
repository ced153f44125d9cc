"""How testTraining is declared: what was found, beside what was wanted."""

from collections.abc import Iterator, Sequence
from typing import Any

from nngrade.languages.language import Problem, Program
from nngrade.languages.source import ancestors, field, line_of
from nngrade.model.record import Finding
from nngrade.model.text import shorten

WANTED = {
    "java": "public int[] testTraining(int[] in, int[] out, int[] testIn)",
    "python": "def testTraining(self, inputs, outputs, test_inputs)",
}
DIFFERENT = "Declared differently from the statement"


def wrong_signature(program: Program) -> Finding:
    message = "testTraining must take three arrays of integers."
    return _finding(program, "Wrong signature", message, detail=_signatures(program), attention=True)


def wrong_return(program: Program, value: str) -> Finding:
    message = f"It returns {shorten(value)}, but must return an array of four integers, each 0 or 1."
    detail = _signatures(program) if _returns_another_type(program) else ""
    return _finding(program, "Returns the wrong kind of value", message, detail=detail)


def wrong_constructor(program: Program) -> Finding:
    name = program.owner.rpartition(".")[2].rpartition("$")[2]
    declared = [
        node
        for node in program.entry.find("constructor_declaration", "function_definition")
        if field(node, "name") in (name, "__init__") and any(field(outer, "name") == name for outer in ancestors(node))
    ]
    message = f"To call testTraining, the grader must make a {name} with no arguments, and it cannot."
    finding = _finding(program, "Wrong constructor", message, attention=True)
    if not declared:
        return finding
    made = field(declared[0], "name")
    wanted, found = f"{made}({'self' * (made != name)})", made + field(declared[0], "parameters")
    return finding.model_copy(update={"detail": _beside(wanted, found), "line": line_of(declared[0])})


def remarks(program: Program) -> list[Finding]:
    return [_finding(program, DIFFERENT, f"{text} It was run all the same.", kind="note") for text in program.remarks]


def notes(program: Program, events: Sequence[Problem]) -> Iterator[Finding]:
    """On a right program: what costs no points here, but would trouble another caller."""
    yield from remarks(program)
    if _returns_another_type(program):
        message = "testTraining should return int[]. It was run all the same."
        yield _finding(program, DIFFERENT, message, kind="note", detail=_signatures(program))
    if kept := next((event for event in events if event.kind == "state"), None):
        yield _kept_state(program, kept.text)


def _kept_state(program: Program, name: str) -> Finding:
    places = [(source, token.line) for source in program.sources for token in source.tokens if token.text == name]
    message = (
        f"{shorten(name, 40) if places else 'Something'} keeps its value from one call to the next, so a second call "
        "can give a different answer. Here every call got a newly started program, so this cost no points."
    )
    hint = "Set the weights to their first values inside testTraining."
    finding = _finding(program, "A second call would differ", message, kind="note", hint=hint)
    return finding.model_copy(update={"file": places[0][0].path, "line": places[0][1]}) if places else finding


def _returns_another_type(program: Program) -> bool:
    declared = program.signature.rpartition(f"{program.function}(")[0]
    return program.entry.language == "java" and "".join(declared.split()) not in ("int[]", "int", "")


def _signatures(program: Program) -> str:
    return _beside(WANTED[program.entry.language], program.signature)


def _beside(wanted: str, found: str) -> str:
    return f"wanted  {wanted}\nfound   {shorten(' '.join(found.split()))}"


def _finding(program: Program, title: str, message: str, **facts: Any) -> Finding:
    return Finding(
        criterion="results", title=title, message=message, file=program.entry.path, line=program.line, **facts
    )
