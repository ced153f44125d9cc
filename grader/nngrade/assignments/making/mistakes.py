"""Known mistakes: a wrong solution under mistakes/ with its sentence, or a built-in's catalogue."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from nngrade.assignments.assignment import MISTAKES
from nngrade.assignments.handed_out import filled
from nngrade.assignments.making.solution import Code
from nngrade.basics.errors import UsageError
from nngrade.basics.text import decode, shorten, words_in
from nngrade.edits.knowledge import KnownMistake
from nngrade.intake.uploads import is_junk

NOTES = (".txt", ".md")
MOST_MISTAKES = 100


class Mistake(NamedTuple):
    id: str
    code: Code
    known: KnownMistake


def read_mistakes(files: Mapping[str, bytes], solution: Code) -> Iterator[Mistake]:
    """NAME.py, NAME.java or a folder NAME. Its sentence is in NAME.txt, or is its first comment of its own."""
    by_name: dict[str, dict[str, bytes]] = {}
    for path, data in files.items():
        folder, _, inside = path.partition("/")
        if folder == MISTAKES and not is_junk(inside) and not inside.lower().startswith("readme"):
            by_name.setdefault(re.split(r"[./]", inside)[0], {})[inside] = data
    if len(by_name) > MOST_MISTAKES:
        raise UsageError(f"{MISTAKES}/ holds more than {MOST_MISTAKES} mistakes.")
    copied = {token.text for source in solution.sources for token in source.remarks}
    for name, own in by_name.items():
        notes = [decode(own.pop(path)) for path in list(own) if path.lower().endswith(NOTES)]
        code = Code(MISTAKES, own, f'The mistake "{name}"')
        if not (sentence := " ".join("".join(notes[:1]).split()) or _first_comment(code, copied)):
            raise UsageError(
                f"{code.sources[0].path}, line 1: begin it with a comment that tells students what is wrong."
            )
        title = re.sub(r"[-_]+|(?<=[a-z])(?=[A-Z])", " ", name).capitalize()
        behaviour = f"makes this mistake: {shorten(sentence, 600).removesuffix('.')}"
        yield Mistake(name, code, KnownMistake(title=title, behaviour=behaviour, hint=""))


def _first_comment(code: Code, copied: set[str]) -> str:
    """Comments on lines that follow one another are one."""
    for source in code.sources:
        own = [token for token in source.remarks if token.text not in copied and words_in(token.text)]
        lines = [token.text for place, token in enumerate(own) if token.line == own[0].line + place]
        if text := re.sub(r"""(?m)^\s*(#+|/[/*]+|\*+/?|"{3}|'{3})|(\*+/|"{3}|'{3})\s*$""", "", "\n".join(lines)):
            return " ".join(text.split())
    return ""


def described(catalogue: Iterable[Any], words: Mapping[str, str]) -> dict[str, KnownMistake]:
    return {
        mistake.id: KnownMistake(
            title=filled(mistake.title, words),
            behaviour=filled(mistake.behaviour, words),
            hint=filled(mistake.hint, words),
            suspects=mistake.suspects,
            is_attempt=mistake.is_attempt,
        )
        for mistake in catalogue
    }
