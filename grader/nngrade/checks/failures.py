"""Puts a compiler's, a driver's or the sandbox's report into words, and says whose problem it is."""

from collections.abc import Sequence
from typing import NamedTuple

from nngrade.languages.language import Problem, Program
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.source import Source
from nngrade.model.config import Limits
from nngrade.model.record import Finding, Status
from nngrade.model.text import shorten
from nngrade.sandbox.request import Stop

MOST_COMPILE_ERRORS = 3
ANSWER_TABLE = 1500
"""A source with this many digits in literals, and more of them than of code, is a table of answers."""


class Failure(NamedTuple):
    finding: Finding
    status: Status = Status.FAILED


def pending(title: str, message: str, detail: str = "") -> Failure:
    finding = Finding(criterion="results", title=title, message=message, detail=detail, attention=True)
    return Failure(finding, Status.PENDING)


def not_built(program: Program, problems: Sequence[Problem]) -> Failure:
    toolchain = LANGUAGES[program.entry.language].toolchain()
    errors = [problem for problem in problems if problem.kind == "compile"][:MOST_COMPILE_ERRORS]
    detail = "\n".join(_quote(program, error) for error in errors)
    if problems[0].kind == "toolchain":
        message = f"{toolchain} cannot build this program, as {problems[0].text}. A person must run it."
        return pending("Needs another toolchain", message, detail)
    message = f"The code does not compile with {toolchain}: {shorten(errors[0].text)}"
    return Failure(_at(program, errors[0], "Does not compile", message, detail=detail, attention=True))


def explain_event(program: Program, event: Problem, *, private: bool = False) -> Failure:
    """`private` is for a run on data that students must not see, which an exception's message could hold."""
    text = shorten(event.text.partition(":")[0], 40) if private else shorten(event.text)
    if event.kind == "compile":
        return not_built(program, [*_newer_python(program, event), event])
    if event.kind == "library":
        return pending("Needs a library", f"The program imports {text}; only the standard library and numpy are here.")
    if event.kind == "person" or any(sign in event.text for sign in ("HeadlessException", "awt.", "swing.")):
        return pending("Needs a person to run it", "The program opens a window and waits, so a person must run it.")
    if "Operation not permitted" in event.text:
        return pending("Needs what the sandbox forbids", f"The program was refused something here: {text}")
    if event.kind == "endless":
        message = "A loop never ends."
        return Failure(Finding(criterion="results", title="Endless loop", message=message))
    title, message = {
        "exit": ("Exits instead of returning", "The program exits instead of returning an answer."),
        "memory": ("Runs out of memory", "The program runs out of memory."),
        "returned": ("Returns the wrong kind of value", f"It returns {text}, which is not four integers."),
    }.get(event.kind, ("Crashes", f"The program crashes with {text}"))
    detail = _quote(program, event._replace(text="")) if event.line else ""
    return Failure(_at(program, event, title, message, detail=detail))


def explain_stop(stop: Stop | None, limits: Limits) -> Failure:
    reason = {
        "cpu": f"was stopped after {limits.cpu_seconds:g} seconds of computing",
        "asleep": f"was stopped after waiting for {limits.cpu_seconds:g} seconds",
        "memory": f"was stopped for using more than {limits.memory_mb} MB of memory",
        "disk": f"was stopped for writing {limits.disk_mb} MB of files",
        "threads": "was stopped for starting too many threads",
    }.get(stop or "", "ended abruptly")
    title = "Stopped at a limit" if stop else "Ends abruptly"
    return Failure(Finding(criterion="results", title=title, message=f"The program {reason}.", attention=True))


def answer_tables(sources: Sequence[Source]) -> list[Finding]:
    """Points are not touched: a table that is right on everything is for the instructor to judge."""
    findings = []
    for source in sources:
        literals = [token.text for token in source.tokens if token.kind in ("number", "string")]
        digits = sum(map(str.isdigit, "".join(literals)))
        if digits > max(ANSWER_TABLE, sum(len(token.text) for token in source.tokens if token.kind == "name")):
            message = f"{source.path} is mostly a table of numbers. The answers should be computed."
            title = "Mostly a table of answers"
            findings.append(Finding(criterion="results", kind="note", title=title, message=message, attention=True))
    return findings


def _newer_python(program: Program, error: Problem) -> list[Problem]:
    source = program.source_named(error.file)
    newer = source and not source.root.has_error and ("f-string" in error.text or source.find("type_alias_statement"))
    return [Problem("toolchain", "it may need a newer Python")] if newer else []


def _at(program: Program, problem: Problem, title: str, message: str, detail: str, attention: bool = False) -> Finding:
    source = program.source_named(problem.file) if problem.line else None
    return Finding(
        criterion="results",
        title=title,
        message=message,
        file=source.path if source else None,
        line=problem.line if source else None,
        detail=detail,
        attention=attention,
    )


def _quote(program: Program, problem: Problem) -> str:
    """With the line as the student wrote it, not as we repaired it."""
    source = program.source_named(problem.file)
    if not source or not 0 < problem.line <= len(source.lines):
        return shorten(problem.text)
    code = shorten(source.lines[problem.line - 1].strip(), 160)
    return f"{source.path}:{problem.line}: {shorten(problem.text)}".rstrip() + f"\n    {code}"
