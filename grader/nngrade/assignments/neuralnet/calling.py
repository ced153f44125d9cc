"""Gets a program's answer to every call, restarting it when it dies or is stopped.

Every call first gets a small budget of steps. One that uses it up gets a large one, unless its loop sets itself no
limit and also outlasts a second try: that loop is endless.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from nngrade.assignments.neuralnet.key import BATCH, CALLS
from nngrade.languages.language import Problem
from nngrade.languages.loops import may_only_be_slow
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Build, Job, Runner, read_problem
from nngrade.sandbox.request import Stop

ALL_BATCHES = range(len(CALLS) // BATCH)
MOST_RUNS = 20
MOST_STOPS = 2
FIRST_STEPS = 100_000
STOPPED = "stopped"
RUNAWAYS = ("endless", "recursion", "memory")
OUT_OF_STEPS = ("endless", "recursion\t\t")


@dataclass
class Answers:
    lines: list[str] = field(default_factory=list)
    """For each call: four integers, or an event as the driver wrote it, or STOPPED."""
    events: list[Problem] = field(default_factory=list)
    stop: Stop | None = None
    too_slow: Problem | None = None
    """It had not finished when its time or its steps ran out, and might have."""


def call_all(build: Build, runner: Runner) -> Answers:
    answers = _call(build, runner, ALL_BATCHES, Job(FIRST_STEPS))
    if answers.too_slow and answers.lines[0] != STOPPED:
        answers = _call(build, runner, ALL_BATCHES, Job(FIRST_STEPS, patient=True))
    if answers.too_slow or not (slow := _slow_batches(build, runner, answers.lines)):
        return answers
    steps = max(FIRST_STEPS, runner.patient_steps(build) // (len(slow) * BATCH))
    again = _call(build, runner, slow, Job(steps, patient=True))
    for place, batch in enumerate(slow):
        answers.lines[batch * BATCH : (batch + 1) * BATCH] = again.lines[place * BATCH : (place + 1) * BATCH]
    runaways = (read_problem(line) for line in again.lines if line.startswith(OUT_OF_STEPS))
    return Answers(answers.lines, answers.events, answers.stop or again.stop, again.too_slow or next(runaways, None))


def call_once(build: Build, runner: Runner, batches: Sequence[int], job: Job) -> Answers:
    """One run. Gives the lines of the batches that it finished."""
    run = runner.run(build, replace(job, shape=(3, 4, BATCH)), {".calls": b"".join(map(_inputs, batches))})
    lines = run.files.get(".answers", b"").decode(errors="replace").split("\n")[:-1]
    return Answers(lines[: min(len(lines) // BATCH, len(batches)) * BATCH], run.events, run.ending.stopped)


def _call(build: Build, runner: Runner, batches: Sequence[int], job: Job) -> Answers:
    answers, stops, total = Answers(), 0, len(batches) * BATCH
    for _ in range(MOST_RUNS):
        some = call_once(build, runner, batches[len(answers.lines) // BATCH :], job)
        answers.lines += some.lines
        answers.events += some.events
        if len(answers.lines) == total:
            return answers
        if some.stop in ("cpu", "asleep"):
            answers.too_slow = Problem(some.stop, "")
            break
        answers.lines += [STOPPED] * BATCH
        answers.stop = answers.stop or some.stop
        stops += some.stop is not None
        if len(answers.lines) == total or stops >= (MOST_STOPS if set(answers.lines) != {STOPPED} else 1):
            break
    answers.lines += [STOPPED] * (total - len(answers.lines))
    return answers


def _slow_batches(build: Build, runner: Runner, lines: Sequence[str]) -> list[int]:
    """Those that ran out of steps, and may finish with more."""
    by_place: dict[str, list[int]] = defaultdict(list)
    for index, line in enumerate(lines):
        if line.startswith(OUT_OF_STEPS):
            by_place[line].append(index // BATCH)

    def ends(batch: int) -> bool:
        steps = max(5 * FIRST_STEPS, LANGUAGES[build.program.entry.language].steps_per_second // 10)
        tried = call_once(build, runner, [batch], Job(steps)).lines
        return bool(tried) and not any(line.startswith(RUNAWAYS) for line in tried)

    places = [
        line
        for line, batches in by_place.items()
        if may_only_be_slow(build.program, read_problem(line)) or ends(batches[0])
    ]
    return sorted({batch for line in places for batch in by_place[line]})


@cache
def _inputs(batch: int) -> bytes:
    return b"".join(bytes(bits) for call in CALLS[batch * BATCH : (batch + 1) * BATCH] for bits in call)
