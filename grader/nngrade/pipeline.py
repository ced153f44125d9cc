"""One hand-in, from its files to a record of the facts."""

from collections.abc import Mapping
from typing import NamedTuple

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.choosing import best_result
from nngrade.basics.errors import UsageError
from nngrade.checks.presence import check_source, excuse_encoding, excuse_unopened
from nngrade.checks.rules import check_rules
from nngrade.checks.style import check_style
from nngrade.checks.tables import answer_table
from nngrade.diagnosis.diagnose import diagnose
from nngrade.intake.handin import HandIn, unpack
from nngrade.intake.sources import encoding_repairs, read_sources
from nngrade.languages.runner import Runner
from nngrade.model.record import Record, Stamp
from nngrade.model.submission import Upload


class Judged(NamedTuple):
    record: Record
    written: dict[str, bytes]
    """What a wrong program wrote, for staff."""


def judge(handin: HandIn, assignment: Assignment, runner: Runner) -> Judged:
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
        stamp=Stamp(),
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
    return Judged(record, result.written())


def judge_solution(files: Mapping[str, bytes], assignment: Assignment, runner: Runner) -> Record:
    """For a solution, which need not be in a language that students may use, and needs no diagnosis."""
    handin = unpack(Upload.of(path, data) for path, data in files.items())
    sources = read_sources(handin)
    if not (programs := assignment.shape.candidates(sources)):
        raise UsageError(f"The solution must hold {assignment.shape.wanted}.")
    result = assignment.shape.try_out(programs[0], handin, sources, runner)
    return Record(stamp=Stamp(), outcomes=(*result.verdicts, *check_rules(result.programs, assignment.config)))
