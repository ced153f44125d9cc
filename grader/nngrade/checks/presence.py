"""Whether there is any code to grade, and what to send if not."""

from collections.abc import Sequence

from nngrade.checks.failures import Failure
from nngrade.intake.handin import HandIn
from nngrade.languages.source import Source
from nngrade.model.config import Config
from nngrade.model.record import Finding, Outcome, Status
from nngrade.model.text import listing, shorten

SOURCE = "Source code"


def check_source(sources: Sequence[Source]) -> Outcome:
    if sources:
        return Outcome.passed("files", SOURCE)
    return Outcome(criterion="files", title=SOURCE, status=Status.SKIPPED)


def nothing_to_run(handin: HandIn, sources: Sequence[Source], config: Config, wanted: str) -> Failure:
    accepted = " or ".join(language.title() for language in config.languages)
    if any(source.language in config.languages for source in sources):
        title, message = "Nothing to run", f"The code must hold {wanted}, and none was found."
    elif sources:
        title, message = (
            "Wrong language",
            f"This assignment must be in {accepted}, not {sources[0].language.title()}.",
        )
    else:
        held = f"holds only {shorten(listing(handin.files, 4))}" if handin.files else "is empty"
        held = "holds compiled files but no source" if handin.has_class_files else held
        title, message = "No source code", f"The hand-in {held}. Send the {accepted} source files."
    return Failure(Finding(criterion="results", title=title, message=message, attention=True))


def excuse_unopened(handin: HandIn, outcomes: list[Outcome]) -> tuple[Outcome, ...]:
    """Whatever is missing may be in the part that we could not open, so a person must decide."""
    if not handin.unopened:
        return tuple(outcomes)
    message = f"{shorten(handin.unopened[0])} Ask for an ordinary .zip that holds only this assignment's files."
    has_source = Outcome.passed("files", SOURCE) in outcomes

    def excuse(outcome: Outcome) -> Outcome:
        if outcome.status is Status.PASSED or (has_source and outcome.criterion != "files" and outcome.credit):
            return outcome
        finding = Finding(criterion=outcome.criterion, title="Could not be opened", message=message, attention=True)
        return Outcome.of(outcome.title, finding, Status.PENDING, output=outcome.output)

    return tuple(outcome if outcome.criterion == "style" else excuse(outcome) for outcome in outcomes)
