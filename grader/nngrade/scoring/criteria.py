"""One criterion's score, from the checks that it names or from a person's mark."""

from collections.abc import Sequence
from fractions import Fraction

from nngrade.model.config import Config
from nngrade.model.grade import Mark, Score
from nngrade.model.policy import CHECKS, RULES, Criterion
from nngrade.model.record import UNSETTLED, Outcome, Record, Status
from nngrade.scoring.credit import results_losses
from nngrade.scoring.losses import Lost, exact, in_points, rounded, scaled, total


def score_criterion(
    id: str, criterion: Criterion, every: Sequence[Outcome], record: Record, config: Config, mark: Mark
) -> Score:
    most = exact(config.rubric[id])
    checks = [[outcome for outcome in every if _is_part_of(name, outcome)] for name in criterion.checks or ()]
    outcomes = tuple({outcome.title: outcome for check in checks for outcome in check}.values())
    score = Score(
        id=id, title=criterion.title, score=None, max_score=float(most), by_hand=criterion.by_hand, outcomes=outcomes
    )
    if id in mark.held:
        return score
    if id in mark.points:
        points = float(rounded(mark.points[id], most))
        return score.model_copy(update={"score": points, "marked": True, "level": criterion.level_of(points)})
    # With no source there is nothing to judge: that is a zero, unless it is we who could not find it.
    if criterion.by_hand or any(o.status in UNSETTLED for check in checks for o in check or every):
        return score
    losses = [lost for check in checks for lost in scaled(_losses(check, record, config), Fraction(1, len(checks)))]
    points, taken = in_points([*losses, *_down_to_a_level(1 - total(losses), criterion, most)], most)
    return score.model_copy(update={"score": points, "losses": taken, "level": criterion.level_of(points)})


def _is_part_of(check: str, outcome: Outcome) -> bool:
    if outcome.criterion != "results":
        return check in (outcome.criterion, outcome.title.lower())
    if outcome.is_rule:
        return check in ("results", RULES)
    return check in ("results", outcome.output) or (not outcome.output and check not in CHECKS)


def _losses(outcomes: Sequence[Outcome], record: Record, config: Config) -> list[Lost]:
    if not outcomes:
        return [Lost(Fraction(1), "There is no code of your own that we could check.")]
    if outcomes[0].criterion == "results" and not outcomes[0].is_rule:
        return results_losses(outcomes, record, config)

    def weight(outcome: Outcome) -> Fraction:
        """The output files together count like the source, or the flowchart."""
        if outcome.output is None or not config.outputs:
            return Fraction(1)
        return Fraction(outcome.output in config.outputs, len(config.outputs))

    whole = sum(map(weight, outcomes))
    return [
        Lost((1 - outcome.credit) * weight(outcome) / whole, _reason(outcome))
        for outcome in outcomes
        if outcome.status is not Status.PASSED
    ]


def _reason(outcome: Outcome) -> str:
    if not outcome.findings:
        return f"{outcome.title} is missing."
    finding = outcome.findings[0]
    return finding.message if outcome.criterion == "on_time" else f"{finding.title}."


def _down_to_a_level(earned: Fraction, criterion: Criterion, most: Fraction) -> list[Lost]:
    if not criterion.levels:
        return []
    reached = max((worth for worth in map(exact, criterion.levels.values()) if worth <= earned * most), default=0)
    return [Lost(earned - reached / most, "The points go down to the nearest level.")]
