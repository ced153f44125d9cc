"""Chooses which of a hand-in's programs to run, and runs them on a data set."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from nngrade.assignments.hebb.data import FILES, TARGETS, TESTS, TRAINING
from nngrade.assignments.hebb.key import DataSet
from nngrade.assignments.hebb.outputs import ANSWERS, OUTPUTS, WEIGHTS, file_names
from nngrade.intake.handin import HandIn, plain_name
from nngrade.intake.sources import by_preference, looks_old
from nngrade.languages.bench import Bench, Build, Job, Run
from nngrade.languages.language import Program
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.source import Source

LARGEST_SIDE_FILE = 200_000
SIDE_FILES = (".txt", ".csv", ".dat", ".json", ".ini", ".cfg", ".properties")
SIGNS = [r"i\.txt", r"j\.txt", r"(?<![a-z])w\.txt", r"y_?out"]
"""What a string must hold to name each output, in the order of the homeworks."""
PROMPTS = {
    r"\by/n\b|yes/no|again": "n",
    r"(press|hit) (enter|any|return)|default|leave blank": "",
    r"^(?!.*(name|path) of).*(folder|director)|(name|path) of the \w* ?(folder|director)": ".",
    r"target": TARGETS,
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
    arguments: tuple[str, ...] = ()
    plain_layout: bool = False
    hasty: bool = False
    """For trying out edits, many of which never end: loops get only what a right program needs."""

    def run(self, bench: Bench, data: DataSet, own: Mapping[str, bytes] | None = None) -> Run:
        """As one run: the files and events of all, and the ending of the last. `own` replaces data files."""
        texts = data.plain_files if self.plain_layout else data.files
        given = {name: text.encode() for name, text in texts.items()} | dict(own or {})
        given = {**self.side_files, **{alias: given[name] for alias, name in self.aliases.items()}, **given}
        names = [*given, *(name for output in OUTPUTS for name in file_names(output, len(data.s)))]
        answers = [*PROMPTS.items(), *(("", name) for name in (*FILES, ANSWERS))]
        total: Run | None = None
        for build in self.builds:
            steps = int(LANGUAGES[build.program.entry.language].steps_per_second * bench.limits.cpu_seconds / 2)
            if self.hasty:
                steps = min(steps // 10, 100 * len(data.w) * len(data.w[0]) * (len(data.s) + len(data.y)))
            job = Job(steps, file_names=names, answers=answers, arguments=self.arguments)
            run = bench.run(build, job, given | (total.files if total else {}))
            total = replace(run, files=total.files | run.files, events=total.events + run.events) if total else run
        assert total
        return total


def plans(build: Build, handin: HandIn, sources: Sequence[Source], course: DataSet, bench: Bench) -> Iterator[Plan]:
    """The plainest way first. Each is made only if the ones before it left some output unwritten."""
    plan = Plan((build,), *_bundled(handin, course))
    yield plan
    earlier = [bench.build(program) for program in earlier_programs(build.program, sources)]
    if earlier := [other for other in earlier if not other.problems]:
        yield (plan := replace(plan, builds=(*earlier, build)))
    if takes_arguments(build.program):
        yield replace(plan, arguments=(*FILES, ANSWERS))
        yield replace(plan, arguments=(".",))
    if course.plain_files:
        yield replace(plan, plain_layout=True)


def takes_arguments(program: Program) -> bool:
    tokens = [token.text for token in program.entry.tokens]
    indexed = any(
        a in ("args", "argv") and b == "[" and c != "]" for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    return indexed or "argparse" in program.entry.names


def _bundled(handin: HandIn, course: DataSet) -> tuple[dict[str, str], dict[str, bytes]]:
    """The hand-in's own small files: renamed copies of the data, and the rest. Never its outputs."""
    reserved = {*FILES, *(name for output in OUTPUTS for name in file_names(output, len(course.s)))}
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
