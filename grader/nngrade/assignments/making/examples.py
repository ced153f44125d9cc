"""Reads the instructor's examples, and turns what a generator returns into cases in the same way."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from nngrade.assignments.assignment import CALLS, EXAMPLES
from nngrade.assignments.making.calls import BadCall, Call, read_call
from nngrade.basics.errors import UsageError
from nngrade.basics.text import count, decode, listing, shorten, unix_lines
from nngrade.cases.case import Case
from nngrade.cases.outputs import Function
from nngrade.intake.uploads import is_junk
from nngrade.languages.language import same_name

MOST_EXAMPLES = 5000
LARGEST_INPUT = 1_000_000
FILE_NAME = re.compile(r"\w[\w .()+-]{0,80}")
STANDARD_INPUT = "stdin"
"""Among the files that a generator returns."""


class Example(NamedTuple):
    case: Case
    where: str
    """Its file and line, for messages."""
    stated: Sequence[Any] = ()
    """Holds the answer that the instructor wrote beside it, if any."""


def written_calls(files: Mapping[str, bytes]) -> list[tuple[str, Call]]:
    if CALLS not in files:
        raise UsageError(f"The assignment's folder has no {CALLS}.")
    calls: list[tuple[str, Call]] = []
    for number, line in enumerate(unix_lines(decode(files[CALLS])).replace("\xa0", " ").split("\n"), 1):
        if line.strip(" \t\x1a") and not line.strip().startswith(("#", "//")):
            where = f"{CALLS}, line {number}"
            _check_size(where, len(line), len(calls))
            try:
                calls.append((where, read_call(line)))
            except BadCall as reason:
                raise UsageError(f'{where}: cannot read "{shorten(line.strip(), 60)}"; {reason}.') from None
    if not calls:
        raise UsageError(f"{CALLS} holds no call. Write one to a line, such as search(42, [1, 5, 10]).")
    return calls


def call_example(where: str, call: Call, functions: Sequence[Function]) -> Example:
    function = next((function for function in functions if same_name(function.name, call.name)), None)
    if not function:
        raise UsageError(
            f"{where}: {call.name} is not among the examples' functions, {listing(f.name for f in functions)}."
        )
    try:
        return Example(Case.of_call(function.name, call.in_order(function.parameters)), where, call.stated)
    except BadCall as reason:
        raise UsageError(f"{where}: {reason}.") from None


def run_examples(files: Mapping[str, bytes]) -> list[Example]:
    """`NAME.in` is standard input, `NAME/` holds input files, and `NAME.out` is what should be printed."""
    parts: dict[str, dict[str, str]] = {}
    for name, part, text in _parts(files):
        parts.setdefault(name, {})[part] = text
    examples: list[Example] = []
    for name in sorted(parts, key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)):
        where, stated = f"{EXAMPLES}/{name}", parts[name].pop(".out", None)
        where += ".in" * (list(parts[name]) == [STANDARD_INPUT])
        if not parts[name]:
            raise UsageError(f"{where}.out has no {name}.in beside it.")
        _check_size(where, sum(map(len, parts[name].values())), len(examples))
        examples.append(Example(run_case(where, parts[name]), where, [] if stated is None else [stated]))
    if not examples:
        raise UsageError(f"{EXAMPLES}/ holds no example. Give each a file NAME.in, or a folder NAME of input files.")
    return examples


def _parts(files: Mapping[str, bytes]) -> Iterator[tuple[str, str, str]]:
    for path, data in files.items():
        folder, _, inside = path.partition("/")
        if folder != EXAMPLES or is_junk(inside):
            continue
        if "\0" in (text := decode(data)):
            raise UsageError(f"{path} is not text.")
        if "/" in inside:
            yield inside.partition("/")[0], inside.rpartition("/")[2], text
        elif found := re.fullmatch(r"(?i)(.+)\.(in|out|ans|expected)(\.txt)?", inside):
            yield found[1], STANDARD_INPUT if found[2].lower() == "in" else ".out", text
        else:
            raise UsageError(f"{path} is not an example. Name it NAME.in, or put it in a folder NAME as an input file.")


def run_case(where: str, given: str | Mapping[str, str]) -> Case:
    files = {STANDARD_INPUT: given} if isinstance(given, str) else dict(given)
    if odd := [name for name in files if not FILE_NAME.fullmatch(name)]:
        raise UsageError(f'{where}: "{shorten(odd[0], 60)}" is not a plain file name.')
    typed = unix_lines(files.pop(STANDARD_INPUT, ""))
    typed += "\n" * (typed[-1:] not in ("", "\n"))
    return Case.of_run(typed, {name: unix_lines(text).encode(errors="replace") for name, text in sorted(files.items())})


def _check_size(where: str, size: int, earlier: int) -> None:
    if size > LARGEST_INPUT:
        raise UsageError(f"{where} is larger than {LARGEST_INPUT // 10**6} MB.")
    if earlier >= MOST_EXAMPLES:
        raise UsageError(f"{where}: there are more than {count(MOST_EXAMPLES, 'example')}.")
