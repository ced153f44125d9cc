"""Gets one built program's answer to every case, in as few processes as it allows.

A case that runs out of steps gets many more, unless its loop sets itself no limit and also outlasts a longer try:
that loop is endless. A process that dies is started again at the next case.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, takewhile

from nngrade.cases.case import RUNAWAYS, SLOW, STOPPED, UNRUN, Answer, Case, read_answer
from nngrade.languages.loops import may_only_be_slow
from nngrade.languages.messages import Problem
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Build, Job, Run, Runner

MOST_DEATHS = 20
COST_OF_A_STOP = 5
"""Reaching a limit takes far longer than a crash does, so it counts as this many deaths."""
MOST_PLACES = 6
MOST_INPUT_BYTES = 4 << 20
OUT_OF_TIME = ("cpu", "asleep")
NOT_RUN = Answer(failure=Problem(UNRUN))


@dataclass
class Log:
    """What some processes reported, beside their answers."""

    events: list[Problem] = field(default_factory=list)
    most_steps: int = 0

    def add(self, run: Run) -> None:
        self.events += run.events
        self.most_steps = max(self.most_steps, run.summary.most_steps if run.summary else 0)


@dataclass(frozen=True)
class Driver:
    runner: Runner
    build: Build
    job: Job
    log: Log = field(default_factory=Log)
    is_complete: Callable[[Answer], bool] = lambda answer: False
    """Whether a program that ran out of time had done its work, so that the next case is worth running."""

    def hastily(self, cases: Sequence[Case]) -> list[Answer]:
        """Gives up at the first death; or, since one edit's says nothing of the next, at the third."""
        answers = self._through(cases, self.job, hasty=True)
        for _ in range(2 * self.job.edited):
            if NOT_RUN in answers:
                start = answers.index(NOT_RUN)
                answers[start:] = self._through(cases[start:], self.job, hasty=True)
        return answers

    def fairly(self, cases: Sequence[Case]) -> list[Answer]:
        answers = self._through(cases, self.job)
        if not (slow := self._merely_slow(cases, answers)):
            return answers
        slow = sorted({*slow, *(index for index, answer in enumerate(answers) if answer is NOT_RUN)})
        steps = max(self._longer_try, self.runner.patient_steps(self.build) // len(slow))
        again = self._through([cases[i] for i in slow], replace(self.job, steps=steps, spare_steps=0, patient=True))
        for index, answer in zip(slow, again, strict=True):
            runaway = _out_of_steps(answer)
            answers[index] = answer.failing(runaway._replace(kind=SLOW)) if runaway else answer
        return answers

    @property
    def _longer_try(self) -> int:
        return max(10 * self.job.steps, LANGUAGES[self.build.program.entry.language].steps_per_second)

    def _merely_slow(self, cases: Sequence[Case], answers: list[Answer]) -> list[int]:
        """Those that ran out of steps and may finish with more. One case is tried for each place in the code."""
        by_place: dict[Problem, list[int]] = defaultdict(list)
        for index, answer in enumerate(answers):
            if answer.failure and (runaway := _out_of_steps(answer)):
                by_place[runaway].append(index)
        slow = []
        for place, indices in list(by_place.items())[:MOST_PLACES]:
            tried = self._through([cases[indices[0]]], replace(self.job, steps=self._longer_try), hasty=True)[0]
            blamed = _out_of_steps(tried) or place
            if may_only_be_slow(self.build.program, blamed) or not tried.failed(*RUNAWAYS, STOPPED, SLOW):
                slow += indices
            else:
                for index in indices:
                    answers[index] = answers[index].failing(blamed)
        return slow

    def _through(self, cases: Sequence[Case], job: Job, *, hasty: bool = False) -> list[Answer]:
        answers: list[Answer] = []
        deaths = 0
        while len(answers) < len(cases) and deaths < MOST_DEATHS:
            run = self.runner.run(self.build, job, _first_inputs(cases[len(answers) :], job))
            answers += map(read_answer, run.answers)
            self.log.add(run)
            stop = run.ending.stopped
            if len(answers) == len(cases) or (run.summary and run.answers):
                if run.summary and run.summary.gave_up:
                    break
            elif not hasty and stop in OUT_OF_TIME and not job.patient and self._deserves_patience(stop, answers):
                job = replace(job, patient=True)
            elif not (hasty or job.careful or stop in OUT_OF_TIME):
                job = replace(job, careful=True)
            elif job.edited and stop == "cpu" and run.answers:
                continue  # the edits before it used up the time, sooner on a busy machine
            else:
                answers.append(_cut_short(run, cases[len(answers)]))
                deaths += COST_OF_A_STOP if stop else 1
                if hasty or (stop in OUT_OF_TIME and not self.is_complete(answers[-1])):
                    break
        return answers + [NOT_RUN] * (len(cases) - len(answers))

    def _deserves_patience(self, stop: str | None, answers: Sequence[Answer]) -> bool:
        if stop == "asleep":
            return any("sleep" in source.names for source in self.build.program.sources)
        return bool(answers) or not self.build.program.function


def _out_of_steps(answer: Answer) -> Problem | None:
    """A recursion that overflowed the stack has the error's name, and more steps would not help it."""
    failure = answer.failure
    return failure if failure and failure.kind in ("endless", "recursion") and not failure.text else None


def _first_inputs(cases: Sequence[Case], job: Job) -> list[str]:
    inputs = [f"[{case.edit},{case.input}]" if job.edited else case.input for case in cases]
    if sum(map(len, inputs)) <= MOST_INPUT_BYTES:
        return inputs
    return inputs[: max(1, len(list(takewhile(MOST_INPUT_BYTES.__ge__, accumulate(map(len, inputs))))))]


def _cut_short(run: Run, case: Case) -> Answer:
    given, stop = case.files, run.ending.stopped or ""
    written = {name: data for name, data in run.files.items() if data != given.get(name)}
    return Answer(failure=Problem(SLOW if stop in OUT_OF_TIME else STOPPED, stop)).with_files(written)
