"""Words the known mistakes whose output equals the student's."""

from collections.abc import Mapping, Sequence

from nngrade.cases.result import Explanation
from nngrade.model.base import Model
from nngrade.model.record import Finding

MOST_ALTERNATIVES = 2


class KnownMistake(Model):
    title: str
    behaviour: str
    hint: str
    suspects: tuple[str, ...] = ()


def simplest(explanations: Sequence[Explanation]) -> list[Explanation]:
    fewest = min(map(len, explanations), default=0)
    return list(dict.fromkeys(tuple(sorted(ids)) for ids in explanations if len(ids) == fewest))


def name_causes(explanations: Sequence[Explanation], known: Mapping[str, KnownMistake]) -> list[Finding]:
    """A mistake is named outright only if every explanation has it. Where two fit, both are given."""
    if not explanations:
        return []
    certain = [id for id in explanations[0] if all(id in explanation for explanation in explanations)]
    lead = "Your results are exactly" if len(explanations[0]) == 1 else "Two mistakes show. In part, your results are"
    findings = [
        Finding(
            criterion="results",
            kind="cause",
            cause=id,
            title=known[id].title,
            message=f"{lead} those of a program that {known[id].behaviour}.",
            hint=known[id].hint,
        )
        for id in certain
    ]
    if 1 < len(explanations) <= MOST_ALTERNATIVES:
        rivals = [[known[id] for id in explanation if id not in certain] for explanation in explanations]
        either = ", or one that ".join(" and ".join(mistake.behaviour for mistake in rival) for rival in rivals)
        message = f"The results cannot tell these apart: a program that {either}."
        hint = " ".join(dict.fromkeys(mistake.hint for rival in rivals for mistake in rival))
        findings.append(
            Finding(criterion="results", kind="cause", title="One of two mistakes", message=message, hint=hint)
        )
    return findings
