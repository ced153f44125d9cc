"""Chooses which of a hand-in's programs to run, and runs them on a data set."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal

from nngrade.assignments.hebb.data import FILES, TARGETS, TESTS, TRAINING
from nngrade.assignments.hebb.key import DataSet
from nngrade.assignments.hebb.outputs import ANSWERS, OUTPUTS, WEIGHTS, file_names
from nngrade.intake.handin import HandIn, plain_name
from nngrade.intake.sources import by_preference, looks_old
from nngrade.languages.language import Problem, Program
from nngrade.languages.loops import may_only_be_slow
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.runner import Build, Job, Run, Runner
from nngrade.languages.source import Source

STEPS_PER_PRODUCT = 100
"""A wide margin over the one step that a right program takes for each weight and pattern."""
LARGEST_SIDE_FILE = 200_000
SIDE_FILES = (".txt", ".csv", ".dat", ".json", ".ini", ".cfg", ".properties")
SIGNS = [r"i\.txt", r"j\.txt", r"(?<![a-z])w\.txt", r"y_?out"]
"""What a string must hold to name each output, in the order of the homeworks."""
PROMPTS = {
    r"again|another|\b(quit|exit)\b.*\?": "n",
    r"yes ?(/|or) ?no": "yes",
    r"\by ?(/|or) ?n\b": "y",
    r"(press|hit) (enter|any|return)|default|leave blank": "",
    r"^(?!.*(name|path) of).*(folder|director)|(name|path) of the \w* ?(folder|director)": ".",
    r"target|desired|expected": TARGETS,
    r"weight": WEIGHTS,
    r"output|result|y_?out|save|write": ANSWERS,
    r"test": TESTS,
    r"train": TRAINING,
}


def latest_output(program: Program) -> int:
    """Which homework it is, judged by the last of the outputs that its strings name; -1 for none."""
    strings = " ".join(
        t.text for source in program.sources for t in source.tokens if t.kind == "string" and len(t.text) < 250
    )
    return max((index for index, sign in enumerate(SIGNS) if re.search(sign, strings.lower())), default=-1)


def find_mains(sources: Sequence[Source]) -> list[Program]:
    return [
        program
        for name, language in LANGUAGES.items()
        for program in language.mains([source for source in sources if source.language == name])
    ]


def final_programs(sources: Sequence[Source]) -> list[Program]:
    """Those that name y_out.txt. If none does, the name may come from the keyboard, so any will do."""
    mains = find_mains(sources)
    finals = [program for program in mains if latest_output(program) == OUTPUTS.index(ANSWERS)]
    if finals:
        # One that runs the others comes before the parts that it runs.
        return sorted(finals, key=lambda program: (looks_old(program), -len(program.sources), *by_preference(program)))
    return sorted(mains, key=lambda p: (looks_old(p), -sum(len(s.tokens) for s in p.sources), *by_preference(p)))


def earlier_programs(final: Program, sources: Sequence[Source]) -> list[Program]:
    """The programs of homeworks 3 and 4, in order."""
    chosen: dict[int, Program] = {}
    for program in sorted(find_mains(sources), key=by_preference):
        if 0 <= latest_output(program) < OUTPUTS.index(ANSWERS) and program.entry is not final.entry:
            chosen.setdefault(latest_output(program), program)
    return [chosen[stage] for stage in sorted(chosen)]


@dataclass(frozen=True)
class Plan:
    """One way to run a hand-in."""

    builds: tuple[Build, ...]
    aliases: Mapping[str, str]
    """Other names under which the student keeps the course's data files."""
    side_files: Mapping[str, bytes]
    guesses: tuple[str, ...] = (*FILES, ANSWERS)
    """The answers to questions that do not say what they want, in order."""
    arguments: tuple[str, ...] = ()
    layout: Literal["the course's", "the handout's", "Windows"] = "the course's"
    is_endless: bool = False
    """It has been confirmed on the course's data, so need not be again."""
    hasty: bool = False
    """For trying out edits, many of which never end: loops get only what a right program needs."""

    def run(self, runner: Runner, data: DataSet, own: Mapping[str, bytes] | None = None) -> Run:
        """As one run: the files and events of all, and the ending of the last. `own` replaces data files."""
        texts = data.plain_files if self.layout == "the handout's" else data.files
        line_end = "\r\n" if self.layout == "Windows" else "\n"
        given = {name: text.replace("\n", line_end).encode() for name, text in texts.items()} | dict(own or {})
        given = {**self.side_files, **{alias: given[name] for alias, name in self.aliases.items()}, **given}
        names = [*given, *output_names(data)]
        answers = [*PROMPTS.items(), *(("", name) for name in self.guesses)]
        total: Run | None = None
        for build in self.builds:
            job = Job(0, file_names=names, answers=answers, arguments=self.arguments)
            run = self._run_one(runner, build, job, given | (total.files if total else {}), data)
            total = replace(run, files=total.files | run.files, events=total.events + run.events) if total else run
        assert total
        return total

    def _run_one(self, runner: Runner, build: Build, job: Job, files: Mapping[str, bytes], data: DataSet) -> Run:
        """A run that is cut short gets another: a long one if it may only be slow, and else one that confirms it."""
        needed = STEPS_PER_PRODUCT * len(data.w) * len(data.w[0]) * (len(data.s) + len(data.y))
        affordable = int(LANGUAGES[build.program.entry.language].steps_per_second * runner.limits.cpu_seconds / 2)
        run = runner.run(build, replace(job, steps=min(affordable // 10, needed) if self.hasty else needed), files)
        pauses = any("sleep" in source.names for source in build.program.sources)
        if self.hasty or (run.ending.stopped == "asleep" and not pauses):
            return run
        if slowness(build.program, run):
            return runner.run(build, replace(job, steps=runner.patient_steps(build), patient=True), files)
        if run.event("endless") and not self.is_endless:
            longer = runner.run(build, replace(job, steps=max(affordable, 10 * needed)), files)
            return run if longer.ending.stopped == "cpu" else longer
        return run


def slowness(program: Program, run: Run) -> Problem | None:
    """The sign that the run might have finished, given longer."""
    if runaway := run.event("endless"):
        return runaway if may_only_be_slow(program, runaway) else None
    return Problem(run.ending.stopped, "") if run.ending.stopped in ("cpu", "asleep") else None


def output_names(data: DataSet, outputs: Sequence[str] = OUTPUTS) -> list[str]:
    return [name for output in outputs for name in file_names(output, len(data.s))]


def other_plans(
    plan: Plan, run: Run, handin: HandIn, sources: Sequence[Source], course: DataSet, runner: Runner
) -> Iterator[Plan]:
    """Ways to try when the plainest one, which gave this run, leaves some output unwritten."""
    program = plan.builds[-1].program
    earlier = [runner.build(other) for other in earlier_programs(program, sources)]
    if earlier := [build for build in earlier if not build.problems]:
        yield (plan := replace(plan, builds=(*earlier, *plan.builds)))
    orders = [(*order, ANSWERS) for order in permutations(FILES)]
    if run.event("guess"):
        yield from (replace(plan, guesses=order) for order in orders[1:])
    if takes_arguments(program):
        yield from (replace(plan, arguments=order) for order in [*orders, *permutations(FILES), (".",)])
    if any(name in f"{run.events} {run.console}" for name in output_names(course)):  # it wants them to exist
        yield replace(plan, side_files={**plan.side_files, **dict.fromkeys(output_names(course), b"")})
    if course.plain_files:
        yield replace(plan, layout="the handout's")
    if "\r" not in course.files[TESTS] and any(b"\r\n" in data for data in handin.named(TESTS)):
        yield replace(plan, layout="Windows")


def takes_arguments(program: Program) -> bool:
    tokens = [token.text for token in program.entry.tokens]
    indexed = any(
        a in ("args", "argv") and b == "[" and c != "]" for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    return indexed or "argparse" in program.entry.names


def bundled(handin: HandIn, course: DataSet) -> tuple[dict[str, str], dict[str, bytes]]:
    """The hand-in's own small files: renamed copies of the data, and the rest. Never its outputs."""
    reserved = {*FILES, *output_names(course)}
    by_words = {tuple(text.encode().split()): name for name, text in course.files.items()}
    aliases: dict[str, str] = {}
    others: dict[str, bytes] = {}
    for path, content in list(handin.files.items())[:200]:
        name = path.rpartition("/")[2]
        usable = re.fullmatch(r"\w[\w .()-]{0,80}", name, re.ASCII) and name.lower().endswith(SIDE_FILES)
        if usable and len(content) <= LARGEST_SIDE_FILE and name.lower() not in reserved:
            if original := by_words.get(tuple(content.split())):
                aliases[name] = original
            elif plain_name(name) not in reserved and len(others) < 10:
                others[name] = content
    return aliases, others
