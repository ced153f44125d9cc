"""Puts a compiler's, a driver's or the sandbox's report into words, and says whose problem it is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from nngrade.basics.text import shorten
from nngrade.languages.language import Program
from nngrade.languages.messages import Problem
from nngrade.languages.registry import LANGUAGES
from nngrade.model.config import Limits
from nngrade.model.record import ENDLESS_LOOP, Finding, Status

MOST_COMPILE_ERRORS = 3
NOT_COMPILED, CRASHES = "Does not compile", "Crashes"
RUN_FAILURES = {
    "crash": (CRASHES, "The program crashes with {text}"),
    "endless": (ENDLESS_LOOP, "The loop on {place} never ends."),
    "recursion": ("Endless recursion", "The call on {place} leads back to itself again and again, and never returns."),
    "exit": ("Exits instead of returning", "The program exits instead of returning an answer."),
    "memory": ("Runs out of memory", "The program runs out of memory."),
}
HABITS = {
    "display": "Calls to {} were skipped, since nobody is there to look.",
    "unused": "The unused import of {} was left out.",
    "pause": "A pause was skipped.",
}
NO_SCREEN = re.compile(r"HeadlessException|AWTError|(UnsatisfiedLink|NoClassDefFound)Error: .*(awt|swing)")
REFUSED = re.compile("Operation not permitted|Cannot run program")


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
        message = f"{toolchain} cannot run this program, as {problems[0].text}. A person must run it."
        return pending("Needs another version of the language", message, detail)
    message = f"The code does not compile with {toolchain}: {shorten(errors[0].text)}"
    return Failure(_at(program, errors[0], NOT_COMPILED, message, detail=detail, attention=True))


def explain_event(program: Program, event: Problem, *, private: bool = False) -> Failure:
    """`private` is for a run on data that students must not see, so no text that the program made is shown."""
    language = LANGUAGES[program.entry.language]
    reason = language.beyond_us(program, event)
    if private:
        name = event.text.partition(":")[0]
        kind = event.kind if event.kind in RUN_FAILURES else "crash"
        event = event._replace(kind=kind, text=name if name in language.exceptions else "an exception")
    text, detail = shorten(event.text), _quote(program, event._replace(text="")) if event.line else ""
    if reason:
        return not_built(program, [Problem("toolchain", reason), event._replace(kind="compile")])
    if event.kind == "compile":
        return not_built(program, [event])
    if event.kind == "library":
        return pending("Needs a library", f"The program imports {text}; only the standard library and numpy are here.")
    if event.kind == "notebook":
        return pending("Needs a person to run it", "The notebook runs other code, so a person must run it.", detail)
    if event.kind == "person" or NO_SCREEN.match(event.text):
        return pending("Needs a person to run it", "The program opens a window and waits, so a person must run it.")
    if REFUSED.search(event.text):
        return pending(
            "Does something that we do not allow", f"A person must run it, because we had to refuse this: {text}"
        )
    place = f"line {event.line}" if event.line else "one line"
    title, message = RUN_FAILURES.get(event.kind, RUN_FAILURES["crash"])
    if title == CRASHES and (name := event.text.partition(":")[0]) in language.exceptions:
        title = f"{CRASHES} with {name}"
    return Failure(_at(program, event, title, message.format(text=text, place=place), detail=detail))


def too_slow(program: Program, sign: Problem) -> Failure:
    """More time might have given the right answer, so this is never a zero."""
    doing = "waiting" if sign.text == "asleep" else f"repeating line {sign.line}" if sign.line else "computing"
    message = f"The program was still {doing} when its time ran out. It may only be slow, so a person must run it."
    detail = _quote(program, sign._replace(text="")) if sign.line else ""
    return Failure(_at(program, sign, "Too slow to finish", message, detail, attention=True), Status.PENDING)


def explain_stop(stop: str, limits: Limits) -> Failure:
    reason = {
        "memory": f"was stopped for using more than {limits.memory_mb} MB of memory",
        "disk": f"was stopped for writing {limits.disk_mb} MB of files",
        "threads": "was stopped for starting too many threads",
    }.get(stop, "stopped suddenly, with no error message")
    title = "Stopped at a limit" if stop else "Stops suddenly"
    return Failure(Finding(criterion="results", title=title, message=f"The program {reason}.", attention=True))


def habits_met(events: Sequence[Problem]) -> list[str]:
    """What the driver did to let the program run."""
    return list(dict.fromkeys(HABITS[e.kind].format(shorten(e.text, 30)) for e in events if e.kind in HABITS))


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
