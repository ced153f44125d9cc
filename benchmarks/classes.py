"""Makes classes of distinct submissions from the model-written programs."""

import random
from itertools import cycle

from common import PROGRAMS
from nngrade.assignments.registry import samples
from nngrade.languages.registry import language_of
from nngrade.languages.source import Edit, Source
from nngrade.model.disk import files_under, write_files

MAIN = {"hebb": "Hebb.java", "neuralnet": "NeuralNet.java"}


def correct(kind, language):
    """Single files that every baseline can run as they are. None uses numpy, or keeps state between calls."""
    folders = [*sorted((PROGRAMS / "correct" / kind).glob(f"{language}-*")), samples(kind) / f"right-{language}"]
    folders += sorted(PROGRAMS.glob("copying/own-*")) if (kind, language) == ("hebb", "java") else []
    found = [{name: data for name, data in files_under(folder).items() if language_of(name)} for folder in folders]
    usable = [files for files in found if language == "python" or list(files) == [MAIN[kind]]]
    return [files for files in usable if b"numpy" not in b"".join(files.values())]


def wrong(kind):
    return [files_under(folder) for folder in sorted(PROGRAMS.glob(f"mistakes*/{kind}/*"))]


def disguised(files, number):
    """Its variables get new names and it gets a line of its own, so that no two submissions are the same."""
    chance, made = random.Random(number), {}
    for name, data in files.items():
        source = Source(name, data.decode(), language_of(name))
        suffix = "".join(chance.choices("abcdefgh", k=3))
        short = [t for t in source.tokens if t.kind == "name" and t.text in ("i", "j", "k") and 'f"' not in source.text]
        comment = "//" if source.language == "java" else "#"
        text = source.edited(Edit(token.end, token.end, suffix) for token in short)
        made[name] = f"{text}\n{comment} submission {number}\n".encode()
    return made


def write_class(folder, programs, size):
    for number, files in zip(range(size), cycle(programs)):
        write_files(folder / f"student-{number:04}", disguised(files, number))
    return folder


def realistic(kind, size):
    """Both languages, and a third wrong, among them programs that hang and crash."""
    chance, right = random.Random(0), correct(kind, "java") + correct(kind, "python")
    mistaken = cycle(chance.sample(wrong(kind), len(wrong(kind))))
    return [next(mistaken) if number % 3 == 2 else chance.choice(right) for number in range(size)]
