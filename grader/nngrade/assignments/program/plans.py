"""Ways to run a whole program: after which others, with what arguments, and with its files in what layout."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from nngrade.cases.case import SLOW, STOPPED, Answer, Case
from nngrade.cases.driving import Driver
from nngrade.cases.plan import Plan
from nngrade.intake.handin import HandIn, plain_name
from nngrade.languages.language import Program
from nngrade.languages.registry import LANGUAGES
from nngrade.languages.source import Source

LARGEST_SIDE_FILE = 200_000
SIDE_FILES = (".txt", ".csv", ".dat", ".json", ".ini", ".cfg", ".properties")


@dataclass(frozen=True, kw_only=True)
class RunPlan(Plan):
    """The builds run in order, and each finds the files that the earlier ones wrote."""

    aliases: Mapping[str, str] = field(default_factory=dict)
    """Other names under which the student keeps the input files."""
    side_files: Mapping[str, bytes] = field(default_factory=dict)
    layout: str = ""
    """Whose, if not the course's."""
    laid_out: Callable[[str, bytes], bytes] | None = None
    """Gives an input file in that layout."""
    is_complete: Callable[[Answer], bool] = lambda answer: False

    def answer(self, cases: Sequence[Case]) -> list[Answer]:
        is_plain = not (self.aliases or self.side_files or self.laid_out)
        given, totals = list(cases if is_plain else map(self._as_given, cases)), None
        for build in self.builds:
            if totals:
                given = [_with_files(c, {**c.files, **a.files}) for c, a in zip(given, totals, strict=True)]
            answers = self.drive(Driver(self.runner, build, self.job, self.log, self.is_complete), given)
            totals = list(map(_as_one, totals, answers)) if totals else answers
        return totals or []

    def _as_given(self, case: Case) -> Case:
        files = {name: self.laid_out(name, data) if self.laid_out else data for name, data in case.files.items()}
        aliases = {alias: files[name] for alias, name in self.aliases.items() if name in files}
        return _with_files(case, {**self.side_files, **aliases, **files})


def _with_files(case: Case, files: Mapping[str, bytes]) -> Case:
    return case._replace(input=Case.of_run(case.typed, files).input)


def _as_one(earlier: Answer, later: Answer) -> Answer:
    """The earlier failure is the likelier cause, but only the last program can still be running."""
    is_over = earlier.failed(SLOW, STOPPED) or later.failed(SLOW, STOPPED)
    return later._replace(
        line="",
        failure=later.failure if is_over else earlier.failure or later.failure,
        files={**earlier.files, **later.files},
        events=[*earlier.events, *later.events],
    )


def find_mains(sources: Sequence[Source]) -> list[Program]:
    return [
        program
        for name, language in LANGUAGES.items()
        for program in language.mains([source for source in sources if source.language == name])
    ]


def takes_arguments(program: Program) -> bool:
    tokens = [token.text for token in program.entry.tokens]
    indexed = any(
        a in ("args", "argv") and b == "[" and c != "]" for a, b, c in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    return indexed or "argparse" in program.entry.names


def bundled(
    handin: HandIn, inputs: Mapping[str, bytes], outputs: Collection[str]
) -> tuple[dict[str, str], dict[str, bytes]]:
    """The hand-in's own small files: renamed copies of the input files, and the rest. Never its outputs."""
    reserved = {name.lower() for name in (*inputs, *outputs)}
    by_words = {tuple(data.split()): name for name, data in inputs.items()}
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
