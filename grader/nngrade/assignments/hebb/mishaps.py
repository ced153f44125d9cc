"""What a run itself showed: why it went wrong, and what had to be done to make it run."""

from collections.abc import Sequence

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
    if not answered and not runs[0].event("compile") and (need := _need(whole, runs[0], readings[0])):
        return pending("Needs a person to run it", f"The program {need}, so a person must run it.", _printed(runs[0]))
    for index, run in enumerate(runs):
        if event := run.event(*TROUBLE):
            failure = explain_event(whole, event, private=index > 0)
            # A closing window or a missing library, after the answers were written, excuses nothing.
            if not (answered and failure.status is Status.PENDING):
                return failure
        if run.ending.stopped:
            return explain_stop(run.ending.stopped, limits)
    if not answered and "y_out.txt" not in readings[0].files and (printed := _printed(runs[0])):
        message = "The program ended early. This is the last that it printed."
        return Failure(Finding(criterion="results", title="Ends early", message=message, detail=printed))
    return None


def _need(program: Program, run: Run, reading: Reading) -> str | None:
    names = {name for source in program.sources for name in source.names}
    if names & WINDOWS:
        return "opens a window or a file chooser"
    if names & PROCESSES:
        return "starts another program"
    # Having opened its last file, it got past its questions.
    if "y_out.txt" not in reading.files and not run.event("endless"):
        if run.event("prompt") and not {"w.txt", "s1i.txt"} <= set(reading.files):
            return "asks something that we could not answer"
        if takes_arguments(program) and not reading.files:
            return "needs command-line arguments that we could not guess"
    return "waits for a choice that we could not make" if run.event("prompt") and not reading.files else None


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
    if plan.plain_layout:
        repairs.append("Gave the data files in the handout's layout, as the program could not read the course's.")
    if moved := [event for event in run.events if event.kind == "path"]:
        example = f"{shorten(moved[0].text, 120)} became {shorten(moved[0].file, 60)}"
        repairs.append(f"Paths were pointed at the working folder: {example}. A bare file name works on any computer.")
    for event in run.events:
        if event.kind == "prompt" and event.file:
            repairs.append(f'Typed {event.file} at the prompt "{shorten(event.text, 80)}".')
        elif event.kind == "display":
            repairs.append(f"Calls to {shorten(event.text, 30)} were skipped, since nobody is there to look.")
    return repairs[:30]
