"""Makes classes of distinct submissions from the model-written programs."""

import random
from itertools import cycle

from nngrade.assignments.registry import samples
from nngrade.basics.disk import files_under, write_files
from nngrade.languages.registry import language_of
from nngrade.languages.source import Edit, Source
from program_sets import PROGRAMS, labels_in, program

MAIN = {"hebb": "Hebb.java", "neuralnet": "NeuralNet.java"}


def correct(kind, language):
    folders = [*sorted((PROGRAMS / "correct" / kind).glob(f"{language}-*")), samples(kind) / f"right-{language}"]
    folders += sorted(PROGRAMS.glob("copying/own-*")) if (kind, language) == ("hebb", "java") else []
    return for_any_baseline(map(files_under, folders), kind, language)


def wrong(kind, language):
    labels = [
        (folder, *labelled) for folder in sorted(PROGRAMS.glob("mistakes*")) for labelled in labels_in(folder).items()
    ]
    return for_any_baseline((program(*each) for each in labels if each[1].startswith(kind)), kind, language)


def for_any_baseline(programs, kind, language):
    """Single files that every baseline can run as they are. None uses numpy."""
    found = [{name: data for name, data in files.items() if language_of(name) == language} for files in programs]
    usable = [files for files in found if files and (language == "python" or list(files) == [MAIN[kind]])]
    return [files for files in usable if b"numpy" not in b"".join(files.values())]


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


def a_third_wrong(kind, language, size):
    """Among the wrong are programs that hang, crash or do not compile."""
    chance, right, mistaken = random.Random(0), cycle(correct(kind, language)), wrong(kind, language)
    mistaken = cycle(chance.sample(mistaken, len(mistaken)))
    return [next(mistaken if number % 3 == 2 else right) for number in range(size)]
