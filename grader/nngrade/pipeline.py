"""One hand-in, from uploaded files to a record of the facts. Every command grades through here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from nngrade.assignments.assignment import Assignment
from nngrade.checks.failures import answer_tables
from nngrade.checks.presence import check_source, excuse_unopened, nothing_to_run
from nngrade.checks.style import check_style
from nngrade.diagnosis.diagnose import diagnose
from nngrade.diagnosis.trial import Trial
from nngrade.intake.handin import HandIn, fingerprint, unpack
from nngrade.intake.sources import encoding_repairs, looks_old, read_sources
from nngrade.languages.bench import Bench
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.source import Source
from nngrade.model.disk import code_version, digest
from nngrade.model.errors import GraderFault
from nngrade.model.record import Finding, Outcome, Record, Stamp, Status
from nngrade.model.submission import Upload
from nngrade.model.text import listing, shorten

MOST_CANDIDATES = 4


class Examined(NamedTuple):
    record: Record
    handed_in: dict[str, bytes]
    written: dict[str, bytes]


def examine(uploads: Sequence[Upload], assignment: Assignment[Any], bench: Bench) -> Examined:
    """Never raises for a hand-in: whatever goes wrong on our side is recorded as our fault."""
    stamp, handin = Stamp(), HandIn()
    try:
        stamp = Stamp(submission=fingerprint(uploads))
        handin = unpack(uploads)
        return _examine(handin, stamp.submission, assignment, bench)
    except Exception as error:
        return Examined(our_fault(error, stamp), handin.files, {})


def _examine(handin: HandIn, version: str, assignment: Assignment[Any], bench: Bench) -> Examined:
    found = read_sources(handin)
    accepted = [source for source in found if source.language in assignment.config.languages]
    trial, choice = _try_candidates(handin, accepted, assignment, bench)
    trial = trial or Trial(
        [], assignment.unrun(handin, nothing_to_run(handin, found, assignment.config, assignment.wanted))
    )
    sources = list(dict.fromkeys(s for program in reversed(trial.programs) for s in program.sources)) or accepted[:10]
    style = check_style(sources, assignment.topic) if sources else []
    language = trial.programs[-1].entry.language if trial.programs else None
    record = Record(
        stamp=stamp_for(version, assignment, language),
        outcomes=excuse_unopened(handin, [*trial.outcomes, check_source(accepted), *style]),
        diagnosis=(*diagnose(trial, assignment.key.mistakes, assignment.constants), *answer_tables(sources)),
        repairs=(*choice, *encoding_repairs(handin, sources), *trial.repairs),
        language=language,
        sources={source.path: source.text for source in sources},
        exhibit=trial.exhibit,
        wrong_output=None if trial.explanations else trial.wrong_output,
    )
    return Examined(record, handin.files, trial.written)


def _try_candidates(
    handin: HandIn, sources: list[Source], assignment: Assignment[Any], bench: Bench
) -> tuple[Trial | None, list[str]]:
    """Older-looking copies never run. Of versions that nothing else tells apart, the best counts."""
    candidates = assignment.candidates(sources)
    current = [program for program in candidates if looks_old(program) <= looks_old(candidates[0])]
    trials: list[Trial] = []
    for program in current[:MOST_CANDIDATES]:
        trials.append(assignment.try_out(program, handin, sources, bench))
        if trials[-1].is_right:
            break
    if not trials:
        return None, []
    best = max(trials, key=lambda trial: trial.merit)
    used = {source for program in best.programs for source in program.sources}
    others = [source.path for source in sources if source not in used]
    return best, [f"Ran {best.programs[-1].entry.path}, and left out {listing(others)}."] if others else []


def stamp_for(version: str, assignment: Assignment[Any], language: str | None) -> Stamp:
    """Raises GraderFault if the language's toolchain is missing."""
    config = assignment.config
    return Stamp(
        submission=version,
        key=digest(assignment.key_version, *sorted(config.outputs), *sorted(config.languages)),
        limits=digest(repr(config.limits)),
        toolchain=LANGUAGES[language].toolchain() if language else "",
        grader=code_version("nngrade"),
    )


def our_fault(error: Exception, stamp: Stamp) -> Record:
    reason = str(error) if isinstance(error, GraderFault) else f"The grader failed with {error!r}."
    finding = Finding(
        criterion="results", title="The grader could not finish", message=shorten(reason, 400), attention=True
    )
    return Record(stamp=stamp, outcomes=(Outcome.of("The program runs", finding, Status.FAULT),))
