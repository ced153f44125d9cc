"""Gets a program's answer to every call, restarting it when it dies or is stopped."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from nngrade.assignments.neuralnet.key import BATCH, CALLS
from nngrade.languages.bench import Bench, Build, Job
from nngrade.languages.language import Program
from nngrade.sandbox.request import Stop

ALL_BATCHES = range(len(CALLS) // BATCH)
MOST_RUNS = 20
MOST_HANGS = 2
FEWEST_STEPS = 100_000
STOPPED = "stopped"


@dataclass
class Answers:
    lines: list[str] = field(default_factory=list)
    """For each call: four integers, or an event as the driver wrote it, or STOPPED."""
    stop: Stop | None = None
    too_slow: bool = False
    """It was still answering when its time ran out."""


def call_all(build: Build, bench: Bench) -> Answers:
    answers, hangs, progress = Answers(), 0, False
    for _ in range(MOST_RUNS):
        batches = ALL_BATCHES[len(answers.lines) // BATCH :]
        lines, stop = call_batches(build, bench, batches, step_budget(build.program))
        answers.lines += lines
        if len(answers.lines) == len(CALLS):
            return answers
        # Time that ran out while answers were coming proves nothing about the call that it fell on.
        if not (progress := bool(lines) and stop in ("cpu", "asleep")):
            answers.lines += [STOPPED] * BATCH
            answers.stop = answers.stop or stop
            hangs += stop is not None
        if hangs >= (MOST_HANGS if set(answers.lines) != {STOPPED} else 1):
            break
    answers.too_slow = progress
    answers.lines += [STOPPED] * (len(CALLS) - len(answers.lines))
    return answers


def call_batches(build: Build, bench: Bench, batches: Sequence[int], steps: int) -> tuple[list[str], Stop | None]:
    """One run. Gives the lines of the batches that it finished."""
    run = bench.run(build, Job(steps, shape=(3, 4, BATCH)), {".calls": b"".join(map(_inputs, batches))})
    lines = run.files.get(".answers", b"").decode(errors="replace").split("\n")[:-1]
    return lines[: min(len(lines) // BATCH, len(batches)) * BATCH], run.ending.stopped


def step_budget(program: Program) -> int:
    """A program that gives up after a million rounds is slow, not endless, so its own numbers set its budget."""
    numbers = [0.0]
    for token in (token for source in program.sources for token in source.tokens if token.kind == "number"):
        with suppress(ValueError):
            numbers.append(min(float(token.text.rstrip("lLfFdD")), 1e9))
    return max(FEWEST_STEPS, 200 * int(max(numbers)))


@cache
def _inputs(batch: int) -> bytes:
    return b"".join(bytes(bits) for call in CALLS[batch * BATCH : (batch + 1) * BATCH] for bits in call)
