"""When most of a class fails the same output, our data or our idea of its layout is the likelier culprit."""

from collections import Counter, defaultdict
from collections.abc import Collection

from nngrade.model.config import Config
from nngrade.model.record import Finding, Outcome, Record, Status

SMALLEST_CLASS = 10
Hold = tuple[str, str]
"""A criterion and an output."""


def find_holds(records: Collection[Record], config: Config) -> set[Hold]:
    """Students who made different known mistakes did not fail in the same way, so only the commonest counts."""
    failures: dict[Hold, Counter[str | None]] = defaultdict(Counter)
    for record in records if len(records) >= SMALLEST_CLASS else ():
        cause = next((finding.cause for finding in record.diagnosis), None)
        for outcome in record.outcomes:
            if outcome.output and outcome.rests_on_our_data and outcome.output not in config.confirmed:
                failures[outcome.criterion, outcome.output][cause] += 1
    alike = {hold: causes.pop(None, 0) + max(causes.values(), default=0) for hold, causes in failures.items()}
    return {hold for hold, failed in alike.items() if failed > len(records) / 2}


def is_held(outcome: Outcome, holds: Collection[Hold], config: Config) -> bool:
    """A guessed generator puts in doubt only those who failed by it."""
    return (outcome.criterion, outcome.output) in holds and (outcome.rests_on_our_data or not config.cases.guessed)


def held(outcome: Outcome) -> Outcome:
    message = f"Most of the class failed the check of {outcome.output}, so it waits for the instructor."
    finding = Finding(criterion=outcome.criterion, title="Held for the whole class", message=message)
    return outcome.model_copy(update={"status": Status.PENDING, "findings": (finding, *outcome.findings)})


def advice(holds: Collection[Hold], config: Config) -> list[str]:
    if config.cases.guessed:
        return [
            f"Most of the class gets the examples of {output} right but fails other cases, so it is pending for them. "
            "If generate.py draws inputs that your handout rules out, change it. If the class really is wrong, "
            f'add "{output}" to `confirmed` in assignment.toml.'
            for _, output in sorted(holds)
        ]
    return [
        f"Most of the class failed the check of {output}, so it is pending for everyone. If the course's data differs "
        f"from ours, give it with `nngrade init {config.kind} DIR --data FOLDER`. To turn the check off, remove "
        f'"{output}" from [outputs] in assignment.toml. If the class really is wrong, add it to `confirmed` there.'
        for output in sorted({output for _, output in holds})
    ]
