"""What a run itself showed: why it went wrong, and what had to be done to make it run."""

from collections.abc import Sequence

from nngrade.assignments.hebb.outputs import ANSWERS, WEIGHTS
from nngrade.assignments.hebb.reading import Reading
from nngrade.assignments.hebb.running import Plan, takes_arguments
from nngrade.checks.failures import Failure, explain_event, explain_stop, pending
from nngrade.languages.bench import Run
from nngrade.languages.language import Program
from nngrade.model.config import Limits
from nngrade.model.record import Finding, Status
from nngrade.model.text import listing, shorten

WINDOWS = {"JFileChooser", "FileDialog", "JFrame", "showConfirmDialog", "showOptionDialog", "filedialog"}
PROCESSES = {"subprocess", "multiprocessing", "ProcessBuilder"}
TROUBLE = ("compile", "library", "person", "endless", "memory", "crash")


def explain_mishap(
    programs: Sequence[Program], runs: Sequence[Run], readings: Sequence[Reading], limits: Limits
) -> Failure | None:
    whole = Program(tuple(dict.fromkeys(source for program in reversed(programs) for source in program.sources)))
    answered = bool(readings[0].table.rows)
    if not runs[0].event("compile") and (need := _need(whole, runs[0], readings[0])):
        return pending("Needs a person to run it", f"The program {need}, so a person must run it.", _printed(runs[0]))
    for index, run in enumerate(runs):
        if event := run.event(*TROUBLE):
            failure = explain_event(whole, event, private=index > 0)
            # A closing window or a missing library, after the answers were written, excuses nothing.
            if not (answered and failure.status is Status.PENDING):
                return failure
        if run.ending.stopped:
            return explain_stop(run.ending.stopped, limits)
    if not answered and ANSWERS not in readings[0].files and (printed := _printed(runs[0])):
        message = "The program ended early. This is the last that it printed."
        return Failure(Finding(criterion="results", title="Ends early", message=message, detail=printed))
    return None


def _need(program: Program, run: Run, reading: Reading) -> str | None:
    """Why the lack of answers may be our doing, and not the student's."""
    names = {name for source in program.sources for name in source.names}
    if reading.table.rows or run.event("endless"):
        return None
    if names & WINDOWS:
        return "opens a window or a file chooser"
    if names & PROCESSES:
        return "starts another program"
    if ANSWERS in reading.files:  # having opened its last file, it got past its questions
        return None
    understood = run.event("crash") and WEIGHTS in reading.files and not run.event("guess")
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
        elif event.kind == "display":
            repairs.append(f"Calls to {shorten(event.text, 30)} were skipped, since nobody is there to look.")
    return repairs[:30]
