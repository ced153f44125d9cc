from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.hebb import key
from nngrade.assignments.hebb.data import FILES
from nngrade.assignments.hebb.handed_in import check_flowchart, check_outputs
from nngrade.assignments.hebb.judging import Judgement
from nngrade.assignments.hebb.key import HebbKey
from nngrade.assignments.hebb.mishaps import explain_mishap, repairs_made
from nngrade.assignments.hebb.outputs import OUTPUTS, golden
from nngrade.assignments.hebb.reading import Reading
from nngrade.assignments.hebb.running import Plan, bundled, final_programs, other_plans, output_names, slowness
from nngrade.checks.failures import Failure, not_built
from nngrade.checks.presence import never_called
from nngrade.diagnosis.trial import Trial
from nngrade.intake.handin import HandIn
from nngrade.languages.language import Program
from nngrade.languages.runner import Run, Runner
from nngrade.languages.source import Source
from nngrade.model.disk import digest
from nngrade.model.record import Outcome, Status

SETS = ("course-data", "other-test-pixels", "other-training-pixels")
CLUES = {
    "inputs": ("read", "load", "train", "pattern", "bipolar", "s"),
    "targets": ("target", "targets", "t", "bipolar"),
    "weights": ("w", "weight", "weights", "train", "learn"),
    "outputs": ("net", "y_in", "sum", "total", "activation", "activate", "s_new", "test", "y"),
    "labels": ("y_out", "label", "name", "match", "letter", "letters", "same", "classify"),
}


class Hebb(Assignment[HebbKey]):
    key_type = HebbKey
    data_files = FILES
    outputs = OUTPUTS
    topic = ("hebb", "neur", "net", "pattern", "recogni", "train", "test", "output", "bipolar", "weight", "letter")
    constants = (0, 1, -1, 2)
    wanted = "a program that can be run (a `main` method in Java, or a line that calls your code in Python)"

    @property
    def _required(self) -> list[str]:
        return [output for output in OUTPUTS if output in self.config.outputs]

    def build_key(self, inputs: str) -> HebbKey:
        return key.build(inputs, self.data, self.config.seed)

    def golden_files(self) -> dict[str, str]:
        return golden(self.key.sets[0])

    def appeal_files(self) -> dict[str, str]:
        sets = zip(SETS, self.key.sets, strict=True)
        return {f"{folder}/{name}": text for folder, data in sets for name, text in (data.files | golden(data)).items()}

    def candidates(self, sources: Sequence[Source]) -> list[Program]:
        return final_programs(sources)

    def nothing_to_run(self, handin: HandIn, found: Sequence[Source]) -> Failure:
        failure = super().nothing_to_run(handin, found)
        return failure if failure.status is Status.PENDING else never_called(self.handed_out.own(found)) or failure

    def unrun(self, handin: HandIn, failure: Failure) -> list[Outcome]:
        files = [check_flowchart(handin, self.handed_out), *check_outputs(handin, self._required, self.key.sets[0])]
        return [*super().unrun(handin, failure), *files]

    def try_out(self, program: Program, handin: HandIn, sources: Sequence[Source], runner: Runner) -> Trial:
        build, course = runner.build(program), self.key.sets[0]
        if build.problems:
            return Trial([program], self.unrun(handin, not_built(program, build.problems)), build.repairs)
        plan, first = self._find_plan(Plan((build,), *bundled(handin, course)), handin, sources, runner)
        programs, repairs = [build.program for build in plan.builds], repairs_made(plan, first)
        plan, runs = replace(plan, is_endless=bool(first.event("endless"))), [first]
        for data in self.key.sets[1:]:  # one that hung without an answer would only hang again
            is_stuck = runs[-1].ending.stopped or slowness(program, runs[-1])
            hung = is_stuck and not Reading(runs[-1].files, data).table.rows
            runs.append(replace(runs[-1], files={}) if hung else plan.run(runner, data))
        readings = [Reading(run.files, data) for run, data in zip(runs, self.key.sets, strict=True)]
        judgement = Judgement(readings, self.key, self._required)

        mishap = explain_mishap(programs, runs, readings, runner.limits) if judgement.failed else None
        if mishap and (mishap.status is Status.PENDING or first.event("compile")):
            return Trial(programs, self.unrun(handin, mishap), repairs)
        results = [judgement.outcome(output, mishap.finding if mishap else None) for output in reversed(self._required)]
        files = check_outputs(
            handin,
            self._required,
            course,
            readings[0],
            lambda own: Reading(plan.run(runner, course, own).files, course),
        )
        trial = Trial(programs, [*results, check_flowchart(handin, self.handed_out), *files], repairs)
        if not judgement.failed:
            return trial
        return replace(
            trial,
            exhibit=judgement.exhibit(),
            written={
                f"{folder}/{name}": data
                for folder, run in zip(SETS, runs, strict=True)
                for name, data in run.files.items()
            },
            mishaps=[mishap.finding] if mishap else [],
            explanations=judgement.explanations(),
            observations=judgement.observations(),
            wrong_output=digest(repr(judgement.stages)) if judgement.first_wrong_stage else None,
            clues=CLUES.get(judgement.first_wrong_stage or "", ()),
            passes_with=None
            if any(run.ending.stopped for run in runs)
            else partial(self._passes, plan, judgement, runner),
        )

    def _find_plan(self, plainest: Plan, handin: HandIn, sources: Sequence[Source], runner: Runner) -> tuple[Plan, Run]:
        """The first way to run it that writes every output on the course's data, or else the one that does best."""
        course = self.key.sets[0]
        names = output_names(course, self._required)

        tried = []
        first = plainest.run(runner, course)
        for plan in chain([plainest], other_plans(plainest, first, handin, sources, course, runner)):
            run = first if plan is plainest else plan.run(runner, course)
            reading = Reading(run.files, course)
            done = len(reading.table.rows), sum(bool(reading.files.get(name)) for name in names)
            tried.append((done, plan, run))
            if done == (len(course.y), len(names)) or run.ending.stopped or run.event("endless"):
                break
        return max(tried, key=lambda attempt: attempt[0])[1:]

    def _passes(self, plan: Plan, judgement: Judgement, runner: Runner, old: Source, new: Source) -> bool:
        builds = tuple(
            runner.build(b.program.replacing(old, new)) if old in b.program.sources else b for b in plan.builds
        )
        if any(build.problems for build in builds):
            return False
        plan = replace(plan, builds=builds, hasty=True)
        failing_first = sorted(range(len(self.key.sets)), key=lambda i: not any(w[i] for w in judgement.wrong.values()))
        readings = (Reading(plan.run(runner, self.key.sets[i]).files, self.key.sets[i]) for i in failing_first)
        return not any(reading.wrong_files(output) for reading in readings for output in reversed(self._required))


ASSIGNMENT = Hebb
