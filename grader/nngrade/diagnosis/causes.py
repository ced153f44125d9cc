"""Words the known mistakes whose output equals the student's."""

from collections.abc import Mapping, Sequence
from operator import or_

from nngrade.assignments.result import Explanation
from nngrade.edits.knowledge import KnownMistake
from nngrade.model.record import Finding

MOST_ALTERNATIVES = 2
IN_ONE_TOKEN = ("constant", "comparison", "bound", "operator")


def name_causes(explanations: Sequence[Explanation], known: Mapping[str, KnownMistake]) -> list[Finding]:
    """A mistake is named outright only if every explanation has it. Where two fit, both are given."""
    if not explanations:
        return []
    certain = [id for id in explanations[0] if all(id in explanation for explanation in explanations)]
    lead = "This is one of two mistakes that we found. " * (len(explanations[0]) > 1)
    findings = [
        Finding(
            criterion="results",
            kind="cause",
            cause=id,
            title=known[id].title,
            message=f"{lead}Your program {known[id].behaviour}.",
            hint=known[id].hint,
        )
        for id in certain
    ]
    if 1 < len(explanations) <= MOST_ALTERNATIVES:
        rivals = [[known[id] for id in explanation if id not in certain] for explanation in explanations]
        either = ", or it ".join(" and ".join(mistake.behaviour for mistake in rival) for rival in rivals)
        message = f"Your program {either}. Both give the same answers, so we cannot tell which."
        hint = " ".join(dict.fromkeys(mistake.hint for rival in rivals for mistake in rival))
        title = ", or: ".join("; ".join(mistake.title for mistake in rival) for rival in rivals)
        findings.append(Finding(criterion="results", kind="cause", title=title, message=message, hint=hint))
    return findings


def borne_out(
    explanations: Sequence[Explanation], known: Mapping[str, KnownMistake], fixes: Sequence[str], helping: Sequence[str]
) -> list[Explanation]:
    """Those that the code agrees with, judged by the kinds of the edits that fix it or that help.

    Many programs give the same wrong answers, so a match alone may be a coincidence.
    """

    def holds(ids: Explanation) -> bool:
        suspects = [known[id].suspects for id in ids]
        if fixes:
            return len(fixes) >= len(ids) and all(not kinds or set(kinds) & set(fixes) for kinds in suspects)
        # A mistake in one token would have left an edit that helps. Missing code leaves none.
        helped = [bool(set(kinds) & set(helping)) for kinds in suspects]
        excused = [not (kinds and kinds[0] in IN_ONE_TOKEN) for kinds in suspects]
        return all(map(or_, helped, excused)) and (len(ids) == 1 or any(helped))

    return list(filter(holds, explanations))
