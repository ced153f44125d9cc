"""Whether there is any code to grade, and what to send if not."""

from collections.abc import Sequence

from nngrade.basics.text import UNICODE, encoding_of, listing, shorten
from nngrade.checks.failures import NOT_COMPILED, Failure, pending
from nngrade.intake.handin import HandIn
from nngrade.intake.sources import other_language
from nngrade.languages.python.language import uncalled_main
from nngrade.languages.source import Source, field, line_of
from nngrade.model.config import Config
from nngrade.model.record import Finding, Outcome, Status

SOURCE = "Source code"


def check_source(sources: Sequence[Source], results: Sequence[Outcome]) -> Outcome:
    if sources:
        return Outcome.passed("files", SOURCE)
    undecided = any(outcome.status is Status.PENDING for outcome in results)
    return Outcome(criterion="files", title=SOURCE, status=Status.PENDING if undecided else Status.SKIPPED)


def nothing_to_run(handin: HandIn, own: Sequence[Source], has_starter: bool, config: Config, wanted: str) -> Failure:
    """`own` are the sources with any code of the student's."""
    accepted = " or ".join(language.title() for language in config.languages)
    others = [source.language.title() for source in own if source.language not in config.languages]
    if others := others or list(filter(None, map(other_language, handin.files))):
        message = f"The code is in {others[0]}, and the grader runs only {accepted} here, so a person must look at it."
        return pending("Written in another language", message)
    if own:
        title, message = "Nothing to run", f"Your code must have {wanted}. We did not find one."
    elif has_starter:
        title, message = "No code of your own", "The source files hold no code, or only the starter's. Send your own."
    else:
        held = f"holds only {shorten(listing(handin.files, 4))}" if handin.files else "is empty"
        held = "holds compiled files but no source" if handin.has_class_files else held
        title, message = "No source code", f"What you sent {held}. Send the {accepted} source files."
    return Failure(Finding(criterion="results", title=title, message=message, attention=True))


def never_called(sources: Sequence[Source]) -> Failure | None:
    if not (found := uncalled_main(sources)):
        return None
    source, function = found
    name = field(function, "name")
    finding = Finding(
        criterion="results",
        title=f"{name}() is never called",
        message=f"{source.path} defines {name}(), but no line that runs calls it.",
        hint=f'End the file with {name}(), brackets included. Check any line like: if __name__ == "__main__":',
        file=source.path,
        line=line_of(function),
        attention=True,
    )
    return Failure(finding)


def excuse_unopened(handin: HandIn, outcomes: list[Outcome]) -> tuple[Outcome, ...]:
    """Whatever is missing may be in the part that we could not open, so a person must decide."""
    if not handin.unopened:
        return tuple(outcomes)
    message = f"{shorten(handin.unopened[0])} Send a normal .zip with only the files for this assignment."
    has_source = Outcome.passed("files", SOURCE) in outcomes

    def excuse(outcome: Outcome) -> Outcome:
        if outcome.status is Status.PASSED or (has_source and outcome.criterion != "files" and outcome.credit):
            return outcome
        finding = Finding(criterion=outcome.criterion, title="Could not be opened", message=message, attention=True)
        return Outcome.of(outcome.title, finding, Status.PENDING, output=outcome.output)

    return tuple(outcome if outcome.criterion == "style" else excuse(outcome) for outcome in outcomes)


def excuse_encoding(handin: HandIn, sources: Sequence[Source], outcome: Outcome) -> Outcome:
    """An error on a line whose letters we had to guess may be of our making."""
    error = next((finding for finding in outcome.findings if finding.title == NOT_COMPILED and finding.line), None)
    source = next((source for source in sources if error and source.path == error.file), None)
    if not (error and source) or encoding_of(handin.files[source.path]) in UNICODE:
        return outcome
    if "".join(source.lines[(error.line or 1) - 1 :][:1]).isascii():
        return outcome
    message = f"{source.path} is not saved as UTF-8, and does not compile as we read it. Save it as UTF-8."
    return Outcome.of(outcome.title, *pending("Its letters could not be read", message, error.detail))
