"""What a run itself showed: that it needs a person, or what had to be done to make it run."""

from nngrade.assignments.program.plans import RunPlan, takes_arguments
from nngrade.basics.text import listing, shorten
from nngrade.cases.case import Answer
from nngrade.checks.failures import REFUSED, Failure, habits_met, pending
from nngrade.languages.language import Program
from nngrade.languages.source import field

BAD_INPUT = ("ValueError", "EOFError", "InputMismatch", "NumberFormat", "NoSuchElement")
UNANSWERED = "asks something that we could not answer"


def needs_a_person(program: Program, answer: Answer, *, got_far: bool, got_to_the_end: bool) -> Failure | None:
    """Why a lack of results may be our doing. How far it got is judged by the files that it opened."""
    if not (need := _need(program, answer, got_far, got_to_the_end)):
        return None
    return pending("Needs a person to run it", f"The program {need}, so a person must run it.", last_printed(answer))


def _need(program: Program, answer: Answer, got_far: bool, got_to_the_end: bool) -> str | None:
    if answer.failed("endless", "compile"):
        return None
    if answer.event("process") or REFUSED.search(answer.console):
        return "starts another program"
    if answer.event("window") or "java.awt.HeadlessException" in answer.console:
        return "opens a window or a file chooser"
    crash, was_asked = answer.event("crash"), answer.event("prompt", "guess")
    if crash and crash.text.startswith(BAD_INPUT) and was_asked:
        return UNANSWERED
    if got_to_the_end:
        return None
    understood = crash and got_far and not answer.event("guess")
    if (was_asked and not understood) or _uses_the_console(program):
        return UNANSWERED
    return "needs command-line arguments that we could not guess" if takes_arguments(program) else None


def _uses_the_console(program: Program) -> bool:
    """Java's own, which exists only in a terminal."""
    calls = (call for source in program.sources for call in source.find("method_invocation"))
    return any((field(call, "object"), field(call, "name")) == ("System", "console") for call in calls)


def last_printed(answer: Answer) -> str:
    lines = answer.console.replace("\r\n", "\n").strip().split("\n")
    theirs = [line for line in lines if "nngrade." not in line and "java.base/" not in line]
    return "\n".join(shorten(line.replace("student//", ""), 160) for line in theirs[-6:])


def repairs_made(plan: RunPlan, answer: Answer) -> list[str]:
    """From a run on an example alone, since these quote the program."""
    repairs = plan.repairs
    if len(plan.builds) > 1:
        repairs.append(f"Ran {listing(program.entry.path for program in plan.programs)}, in that order.")
    if plan.job.arguments:
        repairs.append(f"Gave the command-line arguments: {' '.join(plan.job.arguments)}")
    if plan.layout:
        repairs.append(f"Gave the data files in {plan.layout} layout, as the program could not read the course's.")
    if any(name in plan.job.file_names for name in plan.side_files):
        repairs.append("Made the output files first, empty, as the program expects them to exist.")
    if moved := answer.event("path"):
        example = f"{shorten(moved.text, 120)} became {shorten(moved.file, 60)}"
        repairs.append(f"Paths were pointed at the working folder: {example}. A bare file name works on any computer.")
    for event in answer.events:
        if event.kind in ("prompt", "guess") and event.file:
            repairs.append(f'Typed {shorten(event.file, 60)} at the prompt "{shorten(event.text, 80)}".')
    return [*repairs, *habits_met(answer.events)][:30]
