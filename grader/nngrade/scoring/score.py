"""A pure function from facts to points: exact fractions, rounded once for each criterion."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from math import floor

from nngrade.model.config import CRITERIA, Config, Criterion
from nngrade.model.grade import Grade, Mark, Score
from nngrade.model.record import Finding, Outcome, Record, Status
from nngrade.model.submission import Submission
from nngrade.scoring.holds import Hold, held, is_held
from nngrade.scoring.lateness import check_lateness, days_late

CENT = Fraction(1, 100)
UNSETTLED = (Status.PENDING, Status.FAULT)
KINDS = ("cause", "line", "failure", "note")
BY_HAND = Outcome(criterion="logic", title="Marked by a person", status=Status.PENDING)


def score(
    submission: Submission, record: Record, config: Config, mark: Mark | None = None, holds: Collection[Hold] = ()
) -> Grade:
    mark = mark or Mark()
    days = days_late(submission, config.deadline, mark.extension_days) if "on_time" in config.rubric else 0
    outcomes = [held(o) if is_held(o, holds, config) else o for o in record.outcomes]
    # Work that a person must open was still handed in at some time.
    has_work = record.sources or (record.stamp.submission and any(o.status is Status.PENDING for o in outcomes))
    if has_work:
        outcomes.append(check_lateness(submission, config.deadline, days))
    outcomes += [_waiting(id) for id in CRITERIA if id in mark.held and id != "logic" and not mark.excused]
    criteria = [_criterion(id, outcomes, config, mark) for id in CRITERIA if id in config.rubric]
    settled = mark.excused or all(criterion.score is not None for criterion in criteria)
    return Grade(
        id=submission.id,
        name=submission.name or submission.id,
        status="final" if settled else "provisional",
        score=_total([criterion.score or 0 for criterion in criteria]),
        max_score=_total(list(config.rubric.values())),
        criteria=tuple(criteria),
        findings=_findings(record, outcomes, config),
        repairs=record.repairs,
        comment=mark.comment,
        excused=mark.excused,
        days_late=(days or 0) if has_work else 0,
        mark_is_stale=bool(mark.stale),
    )


def _waiting(id: Criterion) -> Outcome:
    message = "A mark that was given by hand must be looked at again. You do not need to do anything."
    finding = Finding(criterion=id, title="Waiting for the instructor", message=message)
    return Outcome.of("Marked by a person", finding, Status.PENDING)


def _criterion(id: Criterion, every: Sequence[Outcome], config: Config, mark: Mark) -> Score:
    outcomes = [BY_HAND] if id == "logic" else [outcome for outcome in every if outcome.criterion == id]
    most = Fraction(str(config.rubric[id]))
    # With no source there is nothing to judge: that is a zero, unless it is we who could not find it.
    undecided = any(outcome.status in UNSETTLED for outcome in outcomes or every)
    marked = id in mark.points and id not in mark.held
    if marked:
        points: Fraction | None = _rounded(mark.points[id], most)
    else:
        points = None if undecided or id in mark.held else _rounded(most * _credit(outcomes, config), most)
    earned = None if points is None else float(points)
    return Score(id=id, score=earned, max_score=float(most), marked=marked, outcomes=tuple(outcomes))


def _credit(outcomes: Sequence[Outcome], config: Config) -> Fraction:
    def weight(outcome: Outcome) -> Fraction:
        if outcome.is_rule:
            return Fraction(0)
        if outcome.output is None or not config.outputs:
            return Fraction(1)
        if outcome.criterion == "files":  # the outputs together count like the source, or the flowchart
            return Fraction(outcome.output in config.outputs, len(config.outputs))
        return Fraction(str(config.outputs.get(outcome.output, 0)))

    weighted = [(weight(outcome), outcome) for outcome in outcomes]
    if not (total := sum(weight for weight, _ in weighted)):
        return Fraction(0)
    earned = sum(weight * outcome.credit for weight, outcome in weighted) / total
    is_lawful = all(outcome.status is Status.PASSED for outcome in outcomes if outcome.is_rule)
    kept = 1 if is_lawful else 1 - Fraction(str(config.rule_cost))
    return kept * min(Fraction(earned), *(outcome.ceiling for weight, outcome in weighted if weight))


def _rounded(points: Fraction, most: Fraction) -> Fraction:
    """To the nearest hundredth, but never up to full marks."""
    nearest = floor(points / CENT + Fraction(1, 2)) * CENT
    return min(nearest, most - CENT) if points < most else nearest


def _total(points: Sequence[float]) -> float:
    return sum(round(100 * value) for value in points) / 100


def _findings(record: Record, outcomes: Sequence[Outcome], config: Config) -> tuple[Finding, ...]:
    """What blocks the grade, then the results from cause to symptom, then the rest; each said once."""
    blocking = [finding for outcome in outcomes if outcome.status in UNSETTLED for finding in outcome.findings[:1]]
    rest = [*record.diagnosis, *(finding for outcome in outcomes for finding in outcome.findings)]
    rest.sort(key=lambda finding: (finding.kind == "note", finding.criterion != "results", KINDS.index(finding.kind)))
    relevant = [f for f in [*blocking, *rest] if f.criterion in config.rubric or f.criterion == "results"]
    return tuple({finding.message: finding for finding in relevant}.values())
