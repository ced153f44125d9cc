"""A pure function from facts to points: exact fractions, rounded once for each criterion."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction

from nngrade.model.config import Config
from nngrade.model.grade import Grade, Mark, Score
from nngrade.model.record import UNSETTLED, Finding, Outcome, Record, Status
from nngrade.model.submission import Submission
from nngrade.scoring.credit import one_fix_could_cost, results_losses
from nngrade.scoring.criteria import score_criterion
from nngrade.scoring.holds import Hold, held, is_held
from nngrade.scoring.lateness import check_lateness, days_late
from nngrade.scoring.losses import exact, rounded, total

KINDS = ("cause", "line", "failure", "note")
MOST_FOR_A_TABLE = Fraction(1, 4)
LOW_SCORE = Finding(
    criterion="results",
    kind="note",
    title="A low score, and no fix found",
    message="We found no small fix. A person may see more in your work than we can, so you may ask your instructor.",
    attention=True,
)
TABLE = Finding(
    criterion="results",
    title="A person must look at it",
    message="So much of your program is data that a person must check that it computes its answers.",
    attention=True,
)


def score(
    submission: Submission, record: Record, config: Config, mark: Mark | None = None, holds: Collection[Hold] = ()
) -> Grade:
    mark = mark or Mark()
    outcomes = [held(o) if is_held(o, holds, config) else o for o in record.outcomes]
    results = [outcome for outcome in outcomes if outcome.criterion == "results"]
    earned = 1 - total(results_losses(results, record, config))
    if record.is_mostly_data and earned > MOST_FOR_A_TABLE:
        outcomes.append(Outcome.of("Computes its answers", TABLE, Status.PENDING))
    # Work that a person must open was still handed in at some time.
    has_work = record.sources or (record.stamp.submission and any(o.status is Status.PENDING for o in outcomes))
    days: int | None = 0
    if has_work and config.counts_lateness:
        days = days_late(submission, config.deadline, mark)
        outcomes.append(check_lateness(submission, config.deadline, mark, days))

    criteria = [score_criterion(id, each, outcomes, record, config, mark) for id, each in config.scheme.items()]
    points, most = _sum(c.score or 0 for c in criteria), _sum(config.rubric.values())
    penalty = _late_penalty(days, points, most, config)
    settled = mark.excused or (penalty is not None and all(criterion.score is not None for criterion in criteria))
    diagnosis = _diagnosis(results, earned, record, config)
    return Grade(
        id=submission.id,
        name=submission.name or submission.id,
        status="final" if settled else "provisional",
        score=_sum([points, -(penalty or 0)]),
        max_score=most,
        criteria=tuple(criteria),
        findings=_findings([*_waiting(criteria, mark), *_blocking(outcomes)], diagnosis, outcomes, criteria, config),
        repairs=record.repairs,
        comment=mark.comment,
        excused=mark.excused,
        days_late=days or 0,
        late_penalty=penalty,
        mark_is_stale=bool(mark.stale),
    )


def _sum(points: Iterable[float]) -> float:
    return sum(round(100 * value) for value in points) / 100


def _late_penalty(days: int | None, points: float, most: float, config: Config) -> float | None:
    if not (each_day := exact(config.deadline.total_penalty_per_day) * exact(most)):
        return 0
    return None if days is None else min(points, float(rounded(days * each_day, exact(most))))


def _diagnosis(results: Sequence[Outcome], earned: Fraction, record: Record, config: Config) -> list[Finding]:
    """In the instructor's words. It never leads a student to a change that could lower their score."""
    findings = [
        finding.model_copy(update=own.model_dump(exclude_none=True))
        if (own := config.wording.get((finding.cause or "").lower()))
        else finding
        for finding in record.diagnosis
    ]
    if one_fix_could_cost(results, record, config):
        return [finding for finding in findings if not finding.edit]
    is_judged = config.credit.policy == "distance" and not any(outcome.status in UNSETTLED for outcome in results)
    is_priced = record.fixes or any((f.cause or "").lower() in config.credit.deductions for f in findings)
    is_low = record.is_attempt and is_judged and not is_priced and earned < exact(config.credit.review_below)
    return [*findings, LOW_SCORE] if is_low else findings


def _waiting(criteria: Sequence[Score], mark: Mark) -> Iterator[Finding]:
    message = "A mark that was given by hand must be looked at again. You do not need to do anything."
    for criterion in criteria:
        if criterion.id in mark.held and not (criterion.by_hand or mark.excused):
            yield Finding(criterion=criterion.id, title="Waiting for the instructor", message=message)


def _blocking(outcomes: Sequence[Outcome]) -> list[Finding]:
    return [finding for outcome in outcomes if outcome.status in UNSETTLED for finding in outcome.findings[:1]]


def _findings(
    first: Sequence[Finding],
    diagnosis: Sequence[Finding],
    outcomes: Sequence[Outcome],
    criteria: Sequence[Score],
    config: Config,
) -> tuple[Finding, ...]:
    """What blocks the grade, then the results from cause to symptom, then the rest; each said once.

    Each goes under the first criterion that it counts for. One that counts for nothing is left out.
    """
    counted = [(criterion.id, outcome) for criterion in reversed(criteria) for outcome in criterion.outcomes]
    homes = {finding.message: id for id, outcome in counted for finding in outcome.findings}
    always = {id: id for id in ["results", *["on_time"] * config.counts_lateness]}
    always |= {outcome.criterion: id for id, outcome in counted if outcome.criterion in always}
    rest = [*diagnosis, *(finding for outcome in outcomes for finding in outcome.findings)]
    rest.sort(key=lambda finding: (finding.kind == "note", finding.criterion != "results", KINDS.index(finding.kind)))
    found = {}
    for finding in [*first, *rest]:
        own = finding.criterion if finding.criterion in config.rubric else None
        if home := own or homes.get(finding.message) or always.get(finding.criterion):
            found[finding.message] = finding if own else finding.model_copy(update={"criterion": home})
    return tuple(found.values())
