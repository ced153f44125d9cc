"""What a run itself showed: why it went wrong, and what had to be done to make it run."""

import re
from collections.abc import Sequence

from nngrade.assignments.hebb.judging import WHERE
from nngrade.assignments.hebb.outputs import ANSWERS, EMPTY, NO_ROW, UNWRITTEN, WEIGHTS
from nngrade.assignments.hebb.reading import Reading
from nngrade.assignments.hebb.running import Plan, output_names, slowness, takes_arguments
from nngrade.checks.failures import REFUSED, Failure, explain_event, explain_stop, habits_met, pending, too_slow
from nngrade.checks.presence import never_called
from nngrade.intake.handin import plain_name
from nngrade.languages.language import Program
from nngrade.languages.runner import Run
from nngrade.model.config import Limits
from nngrade.model.record import Finding, Status
from nngrade.model.text import listing, shorten

MOST_FILES_READ = 20
BAD_INPUT = ("ValueError", "EOFError", "InputMismatch", "NumberFormat", "NoSuchElement")
AN_ERROR = re.compile("Exception|Error|out of (bounds|range)")
TROUBLE = ("compile", "library", "person", "notebook", "endless", "recursion", "memory", "crash")


def explain_mishap(
    programs: Sequence[Program], runs: Sequence[Run], readings: Sequence[Reading], limits: Limits
) -> Failure | None:
    whole = Program(tuple(dict.fromkeys(source for program in reversed(programs) for source in program.sources)))
    if not runs[0].event("compile") and (need := _need(whole, runs[0], readings[0])):
        return pending("Needs a person to run it", f"The program {need}, so a person must run it.", _printed(runs[0]))
    for index, (run, reading) in enumerate(zip(runs, readings, strict=True)):
        if sign := slowness(whole, run):
            if reading.table.flaw:  # more time would not change rows that are all there
                return too_slow(whole, sign)
        elif event := run.event(*TROUBLE):
            failure = explain_event(whole, event, private=index > 0)
            if failure.status is not Status.PENDING:
                return (
                    failure if event.kind == "compile" else _on(WHERE[index].strip() or "on the course's data", failure)
                )
            if reading.table.flaw:  # a closing window or a missing library, after the answers, excuses nothing
                return failure
        elif run.ending.stopped:
            return explain_stop(run.ending.stopped, limits)
    return None if readings[0].table.rows else _without_rows(whole, runs[0], readings[0])


def _on(data: str, failure: Failure) -> Failure:
    detail = f"{failure.finding.detail}\n{data}".strip()
    return Failure(failure.finding.model_copy(update={"detail": detail}))


def _without_rows(program: Program, run: Run, reading: Reading) -> Failure | None:
    """The program ended by itself, and left no rows in y_out.txt."""

    def has_rows(text: bytes) -> bool:
        rows = Reading({ANSWERS: text}, reading.data, last_run=True).table.rows
        return len(rows) >= min(3, len(reading.data.y))

    others = [name for name in run.files if plain_name(name) not in output_names(reading.data)][:MOST_FILES_READ]
    title, message = f"{ANSWERS} was not written", f"The program ended without writing {ANSWERS}."
    if ANSWERS not in reading.files and (
        misnamed := next((name for name in others if has_rows(run.files[name])), None)
    ):
        message = f"The program wrote the rows to {shorten(misnamed, 60)}. The file must be named {ANSWERS}."
    elif has_rows(run.console.encode()) and reading.table.flaw.startswith((UNWRITTEN, EMPTY, NO_ROW)):
        title, message = (
            "Prints instead of writing",
            f"The program printed the rows instead of writing them to {ANSWERS}.",
        )
    elif ANSWERS in reading.files:
        if not AN_ERROR.search(_printed(run)):
            return None
        title, message = "Prints an error", f"The program printed an error, and left no rows in {ANSWERS}."
    elif not run.files and (failure := never_called(program.sources)):
        return failure
    detail = f"The last that it printed:\n{printed}" if (printed := _printed(run)) else ""
    return Failure(Finding(criterion="results", title=title, message=message, detail=detail, attention=True))


def _need(program: Program, run: Run, reading: Reading) -> str | None:
    """Why the lack of answers may be our doing, and not the student's."""
    if reading.table.rows or run.event("endless"):
        return None
    if run.event("process") or REFUSED.search(run.console):
        return "starts another program"
    if run.event("window") or "java.awt.HeadlessException" in run.console:
        return "opens a window or a file chooser"
    crash = run.event("crash")
    if crash and crash.text.startswith(BAD_INPUT) and run.event("prompt", "guess"):
        return "asks something that we could not answer"
    if ANSWERS in reading.files:  # having opened its last file, it got past its questions
        return None
    understood = crash and WEIGHTS in reading.files and not run.event("guess")
    if (run.event("prompt", "guess") and not understood) or "System.console()" in program.entry.text:
        return "asks something that we could not answer"
    return "needs command-line arguments that we could not guess" if takes_arguments(program) else None


def _printed(run: Run) -> str:
    lines = [line for line in run.console.strip().split("\n") if "nngrade." not in line and "java.base/" not in line]
    return "\n".join(shorten(line.replace("student//", ""), 160) for line in lines[-6:])


def repairs_made(plan: Plan, run: Run) -> list[str]:
    """From the run on the course's data only, since these quote the program."""
    repairs = [repair for build in plan.builds for repair in build.repairs]
    if len(plan.builds) > 1:
        repairs.append(f"Ran {listing(build.program.entry.path for build in plan.builds)}, in that order.")
    if plan.arguments:
        repairs.append(f"Gave the command-line arguments: {' '.join(plan.arguments)}")
    if plan.layout != "the course's":
        repairs.append(f"Gave the data files in {plan.layout} layout, as the program could not read the course's.")
    if ANSWERS in plan.side_files:
        repairs.append("Made the output files first, empty, as the program expects them to exist.")
    if moved := [event for event in run.events if event.kind == "path"]:
        example = f"{shorten(moved[0].text, 120)} became {shorten(moved[0].file, 60)}"
        repairs.append(f"Paths were pointed at the working folder: {example}. A bare file name works on any computer.")
    for event in run.events:
        if event.kind in ("prompt", "guess") and event.file:
            repairs.append(f'Typed {event.file} at the prompt "{shorten(event.text, 80)}".')
    return [*repairs, *habits_met(run.events)][:30]
