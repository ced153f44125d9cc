"""What the tests share."""

import csv
import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from nngrade.assignments.registry import open_assignment, samples
from nngrade.authoring.create import create_assignment
from nngrade.basics.disk import files_under, write_files, zipped
from nngrade.classroom.grading import grade_class
from nngrade.examiner import Examiner
from nngrade.model.submission import Submission, Upload
from nngrade.scoring.score import score

ROOT = Path(__file__).parent.parent
PROGRAMS = Path(__file__).with_name("programs")
STORED = Path(__file__).with_name("stored") / "f5586f9.zip"
"""An assignment, a download, a roster and marked results, as that release left them."""
NNGRADE = [sys.executable, "-m", "nngrade"]

HEBB_JAVA = (PROGRAMS / "Hebb.java").read_text()
HEBB_PYTHON = (PROGRAMS / "hebb.py").read_text()
NET_JAVA = (PROGRAMS / "NeuralNet.java").read_text()
NET_PYTHON = (PROGRAMS / "neural_net.py").read_text()
PSEUDOCODE = "Read the letters, add up the weights, then test each pattern."


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def changed(text, *pairs):
    """The text with each old piece, which must be there, replaced by the new one after it."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def as_bytes(files):
    return {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}


def as_uploads(files):
    return [Upload.of(path, data) for path, data in as_bytes(files).items()]


def as_zip(files):
    return zipped(files.items())


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    write_files(folder, as_bytes(files))
    return folder


def sample(kind, name):
    return files_under(samples(kind) / name)


def points(grade, criterion="results"):
    return next(score.score for score in grade.criteria if score.id == criterion)


def everything_said(grade):
    return grade.model_dump_json()


@dataclass
class Grader:
    assignment: object
    pool: object

    def record(self, files):
        return Examiner(self.assignment, self.pool).examine(as_uploads(files)).record

    def __call__(self, files):
        record = self.record(files)
        assert not record.faulted, record.results_problem
        return score(Submission(id="x"), record, self.assignment.config)


class Course:
    """A neuralnet assignment called "Homework 5", graded in this process. It is worth 80 + 10 on time + 10 logic."""

    def __init__(self, folder, pool):
        self.folder, self.pool, self.out = folder, pool, folder / "out"
        self.configure()

    def configure(self, deadline="", rubric="results = 80\non_time = 10\nlogic = 10"):
        settings = f'kind = "neuralnet"\ntitle = "Homework 5"\n[rubric]\n{rubric}\n[deadline]\n{deadline}'
        write(self.folder, {"course/assignment.toml": settings})

    def grade(self, files, roster=None, **options):
        write(self.folder, {"download.zip": as_zip(files), "roster.csv": roster or ""})
        options["roster"] = roster and self.folder / "roster.csv"
        assignment = open_assignment(self.folder / "course")
        self.last = grade_class(
            Examiner(assignment, self.pool), self.folder / "download.zip", self.out, jobs=1, **options
        )
        return {student.grade.id: student.grade for student in self.last.results.students}

    def gradebook(self, column):
        return [row[column] for row in rows_in(self.out / "gradebook.csv")]


def nngrade(*arguments, expect=0, command=NNGRADE, **options):
    done = subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True, errors="replace", **options)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == expect, done.stdout + done.stderr
    return done


def grades_in(folder):
    return {grade["id"]: grade for grade in json.loads((folder / "grades.json").read_text())["grades"]}


def rows_in(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"), newline="")))


def set_marks(folder, marks):
    """Edits marks.csv as a person would: by id, then by column."""
    rows = [row | marks.get(row["id"], {}) for row in rows_in(folder / "marks.csv")]
    with (folder / "marks.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def processes():
    """Each process's parent and command line, by its id."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            state, parent = (folder / "stat").read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                found[int(folder.name)] = int(parent), (folder / "cmdline").read_text()
        except OSError:
            continue
    return found


def descendants(pid):
    every, found = processes(), [pid]
    for ancestor in found:
        found += [child for child, (parent, _) in every.items() if parent == ancestor]
    return {child: every[child][1] for child in found[1:]}


def without_landlock():
    """For `preexec_fn`: the child, and all that it starts, find that the kernel has no Landlock."""
    import errno

    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.set_attr(pyseccomp.Attr.CTL_NNP, os.geteuid() != 0)
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), 444)
    rules.load()


def make(folder, kind, files):
    """Runs `init` into folder/hw. The solution is s.py or S.java, the examples e.txt or e/, and the generator g.py."""
    write(folder, files)
    options = {
        "solution": next(folder / name for name in ("s.py", "S.java") if name in files),
        "examples": folder / ("e.txt" if kind == "function" else "e"),
    }
    return create_assignment(kind, folder / "hw", options | ({"generator": folder / "g.py"} if "g.py" in files else {}))
