"""One hand-in, from uploaded files to a record of the facts. Every command grades through here."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.choosing import best_result
from nngrade.checks.presence import check_source, excuse_encoding, excuse_unopened
from nngrade.checks.rules import check_rules
from nngrade.checks.style import check_style
from nngrade.checks.tables import answer_table
from nngrade.diagnosis.diagnose import diagnose
from nngrade.intake.handin import HandIn, fingerprint, unpack
from nngrade.intake.sources import encoding_repairs, read_sources
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Runner
from nngrade.model.disk import code_version, digest
from nngrade.model.errors import GraderFault, UsageError
from nngrade.model.record import Finding, Outcome, Record, Stamp, Status
from nngrade.model.submission import Upload
from nngrade.model.text import shorten


class Examined(NamedTuple):
    record: Record
    handed_in: dict[str, bytes]
    written: dict[str, bytes]


def examine(uploads: Sequence[Upload], assignment: Assignment, runner: Runner, version: str | None = None) -> Examined:
    """Never raises for a hand-in: whatever goes wrong on our side is recorded as our fault.

    `version` is for uploads that are our own copy of a hand-in, and stand for the original.
    """
    stamp, handin = Stamp(), HandIn()
    try:
        stamp = Stamp(submission=version or fingerprint(uploads))
        handin = unpack(uploads)
        return _examine(handin, stamp.submission, assignment, runner)
    except Exception as error:
        return Examined(our_fault(error, stamp), handin.files, {})


def examine_own(files: Mapping[str, bytes], assignment: Assignment, runner: Runner) -> Record:
    """For a solution, which need not be in a language that students may use, and needs no diagnosis."""
    handin = unpack(Upload.of(path, data) for path, data in files.items())
    sources = read_sources(handin)
    if not (programs := assignment.shape.candidates(sources)):
        raise UsageError(f"The solution must hold {assignment.shape.wanted}.")
    result = assignment.shape.try_out(programs[0], handin, sources, runner)
    return Record(stamp=Stamp(), outcomes=(*result.verdicts, *check_rules(result.programs, assignment.config)))


def _examine(handin: HandIn, version: str, assignment: Assignment, runner: Runner) -> Examined:
    found = read_sources(handin)
    result = best_result(handin, found, assignment, runner)
    given = assignment.handed_out
    sources = result.sources or given.own(found)[:10]
    style = check_style(sources, assignment.topic, given.comments) if sources else []
    outcomes = [*result.outcomes, check_source(sources, result.verdicts), *style]
    outcomes += check_rules(result.programs, assignment.config)
    diagnosis = diagnose(result, given.own(found), handin, assignment, runner)
    language = result.sources[0].language if result.sources else None
    table = answer_table(result.programs, assignment.key.solution_data)
    record = Record(
        format=2,
        stamp=stamp_for(version, assignment, language),
        outcomes=excuse_unopened(handin, [excuse_encoding(handin, sources, outcome) for outcome in outcomes]),
        diagnosis=(*diagnosis.findings, *result.remarks, *filter(None, [table])),
        diff=diagnosis.diff,
        is_attempt=diagnosis.is_attempt,
        is_explained=diagnosis.is_explained,
        is_mostly_data=bool(table),
        repairs=(*encoding_repairs(handin, sources), *result.repairs),
        language=language,
        sources={source.path: source.text for source in sources},
        exhibit=result.exhibit,
        wrong_output=None if result.explanations else result.wrong_output,
    )
    return Examined(record, handin.files, result.written)


def stamp_for(version: str, assignment: Assignment, language: str | None) -> Stamp:
    """Raises GraderFault if the language's toolchain is missing."""
    config = assignment.config
    return Stamp(
        submission=version,
        key=assignment.version,
        limits=digest(repr(config.limits)),
        toolchain=LANGUAGES[language].toolchain() if language else "",
        grader=digest(code_version("nngrade"), code_version("nngrade_builtins")),
    )


def our_fault(error: Exception, stamp: Stamp) -> Record:
    reason = str(error) if isinstance(error, GraderFault) else f"The grader failed with {error!r}."
    finding = Finding(
        criterion="results", title="The grader could not finish", message=shorten(reason, 400), attention=True
    )
    return Record(stamp=stamp, outcomes=(Outcome.of("The program runs", finding, Status.FAULT),))
