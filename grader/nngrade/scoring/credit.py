"""What results that are not all right earn: by their distance from a right program, or by the instructor's policy."""

from collections.abc import Sequence
from fractions import Fraction

from nngrade.model.config import Config
from nngrade.model.grade import percent
from nngrade.model.record import Finding, Outcome, Record, Status
from nngrade.scoring.losses import Lost, exact, total


def results_losses(outcomes: Sequence[Outcome], record: Record, config: Config) -> list[Lost]:
    losses = _for_answers([outcome for outcome in outcomes if not outcome.is_rule], record, config)
    if any(outcome.is_rule and outcome.status is not Status.PASSED for outcome in outcomes):
        reason = f"Your code breaks a rule about names. That costs {percent(config.rule_cost)} of what is left."
        losses.append(Lost((1 - total(losses)) * exact(config.rule_cost), reason))
    return losses


def one_fix_could_cost(outcomes: Sequence[Outcome], record: Record, config: Config) -> bool:
    """Whether the kinds of case earn more now than is certain after one of several fixes."""
    if config.credit.policy != "distance" or record.format == 1 or len(record.fixes) < 2:
        return False
    fixes = sorted(_for_mistakes(record, config))
    return total(_for_answers([o for o in outcomes if not o.is_rule], record, config)) < total(fixes[1:])


def _for_answers(outcomes: Sequence[Outcome], record: Record, config: Config) -> list[Lost]:
    if record.format == 1:
        losses = _for_outputs(outcomes, config, by_kinds=False)
        most = min((outcome.ceiling for outcome in outcomes if _weight(outcome, config)), default=Fraction(1))
        return [Lost(max(total(losses), 1 - most), "Some results are wrong.")]
    if not (losses := _for_outputs(outcomes, config, by_kinds=config.credit.policy == "distance")):
        return []
    if config.credit.policy == "all-or-nothing":
        losses = [Lost(Fraction(1), "Some results are wrong. In this assignment, all must be right to earn points.")]
    elif config.credit.policy == "distance" and (beyond := 1 - exact(config.credit.most_for_kinds) - total(losses)) > 0:
        reason = f"Kinds of input earn at most {percent(config.credit.most_for_kinds)} while any result is wrong."
        losses.append(Lost(beyond, reason))
    best = min(filter(None, [_for_mistakes(record, config), losses]), key=total)
    deducted = [_deduction(f, config) for f in record.diagnosis if _id(f) in config.credit.deductions]
    return max(best, deducted, key=total)


def _for_outputs(outcomes: Sequence[Outcome], config: Config, *, by_kinds: bool) -> list[Lost]:
    whole, losses = sum(_weight(outcome, config) for outcome in outcomes), []
    for outcome in outcomes:
        part = 1 - (outcome.kinds_right if by_kinds else outcome.credit)
        name, wrong = outcome.title.partition(": ")[0], sum(bool(kind.wrong) for kind in outcome.kinds)
        if by_kinds and len(outcome.kinds) > 1:
            reason = f"{name} fails on {wrong} of {len(outcome.kinds)} kinds of input."
        elif outcome.credit and not by_kinds:
            reason = f"{name} is wrong in {percent(part)} of the tests."
        else:
            reason = "".join(f"{finding.title}." for finding in outcome.findings[:1])
        if part and (weight := _weight(outcome, config) / whole if whole else Fraction(1, len(outcomes))):
            losses.append(Lost(part * weight, reason))
    return losses


def _weight(outcome: Outcome, config: Config) -> Fraction:
    return exact(config.outputs.get(outcome.output, 0)) if outcome.output and config.outputs else Fraction(1)


def _for_mistakes(record: Record, config: Config) -> list[Lost]:
    """Empty unless all that is wrong has a price."""
    credit = config.credit
    mistakes = record.fixes or [f for f in record.diagnosis if f.kind == "cause" and record.is_explained]
    losses = []
    for number, finding in enumerate(mistakes, 1):
        if _id(finding) in credit.deductions:
            losses.append(_deduction(finding, config))
        elif finding.edit and credit.policy == "distance":
            needs = f"Small fix {number} of {len(mistakes)}." if len(mistakes) > 1 else "Your code needs 1 small fix."
            losses.append(Lost(exact(credit.fix_cost), f"{needs} Each fix costs {percent(credit.fix_cost)}."))
        else:
            return []
    return losses


def _deduction(finding: Finding, config: Config) -> Lost:
    cost, own = config.credit.deductions[_id(finding)], config.wording.get(_id(finding))
    title = "A known mistake" if config.tell == "failure" else (own and own.title) or finding.title
    return Lost(exact(cost), f"{title}. This mistake costs {percent(cost)}.")


def _id(finding: Finding) -> str:
    return (finding.cause or "").lower()
