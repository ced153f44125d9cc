"""When most of a class fails the same file, our data or our idea of its layout is the likelier culprit."""

from collections import Counter
from collections.abc import Collection

from nngrade.model.config import Config
from nngrade.model.record import Finding, Outcome, Record, Status

SMALLEST_CLASS = 10
Hold = tuple[str, str]
"""A criterion and an output."""


def find_holds(records: Collection[Record], config: Config) -> set[Hold]:
    failures = Counter(
        (outcome.criterion, outcome.output)
        for record in records
        for outcome in record.outcomes
        if outcome.output
        and outcome.status is Status.FAILED
        and outcome.output not in config.confirmed
        and record.sources
    )
    large = len(records) >= SMALLEST_CLASS
    return {hold for hold, failed in failures.items() if large and failed > len(records) / 2}


def held(outcome: Outcome) -> Outcome:
    message = f"Most of the class failed the check of {outcome.output}, so it waits for the instructor."
    finding = Finding(criterion=outcome.criterion, title="Held for the whole class", message=message)
    return outcome.model_copy(update={"status": Status.PENDING, "findings": (finding, *outcome.findings)})


def advice(holds: Collection[Hold]) -> list[str]:
    return [
        f"Most of the class failed the check of {output}, so it is pending for everyone. If the course's data "
        "differs from ours, give it with `nngrade init hebb DIR --data FOLDER`. To turn the check off, remove "
        f'"{output}" from [outputs] in assignment.toml. If the class really is wrong, add it to `confirmed` there.'
        for output in sorted({output for _, output in holds})
    ]
