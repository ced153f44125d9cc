"""Reads a set of labelled programs from its folder's labels.toml.

A program is the folder of its name. Or else its label has a `base`, which is a file, and a `patch` to make to that.
With `outputs_in`, it also hands in what it writes on the course's data, in that folder of its own.
"""

from pathlib import Path

import tomli

from nngrade.assignments.registry import open_assignment
from nngrade.basics.disk import files_under
from nngrade.intake.handin import unpack
from nngrade.intake.sources import read_sources
from nngrade.languages.pool import RunnerPool
from nngrade.model.submission import Upload

PROGRAMS = Path(__file__).with_name("programs")


def labels_in(folder):
    return tomli.loads((folder / "labels.toml").read_text("utf-8"))


def as_uploads(files):
    return [Upload.of(path, data) for path, data in sorted(files.items())]


def program(folder, name, label):
    """Its files."""
    if "base" in label:
        base = PROGRAMS / label["base"]
        return {base.name: patched(base.read_bytes(), label["patch"])}
    files = files_under(folder / name)
    if "outputs_in" in label:
        written = outputs_of(open_assignment(name.partition("/")[0]), files)
        files |= {label["outputs_in"] + path: data * label.get("runs", 1) for path, data in written.items()}
    return files


def patched(base, patch):
    """Each change is the base's first line that it touches, how many lines go, and the text that comes instead."""
    lines = base.splitlines(keepends=True)
    for first, removed, added in reversed(patch):
        lines[first - 1 : first - 1 + removed] = [added.encode()]
    return b"".join(lines)


def outputs_of(assignment, files):
    shape, handin = assignment.shape, unpack(as_uploads(files))
    sources = read_sources(handin)
    with RunnerPool(assignment.config.limits) as pool:
        pool.confine_if_possible()
        with pool.runner() as runner:
            return dict(shape.try_out(shape.candidates(sources)[0], handin, sources, runner).attempt.answers[0].files)
