"""What the benchmarks share: grading one folder as `nngrade check` does, and timing it."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.registry import kinds_with_hooks, open_assignment
from nngrade.examiner import Examiner
from nngrade.languages.pool import RunnerPool
from nngrade.model.config import Limits
from nngrade.model.grade import Grade
from nngrade.model.submission import Submission, Upload
from nngrade.scoring.score import score
from program_sets import as_uploads, labels_in, program


def each_graded(programs: Iterable[tuple[Assignment, list[Upload]]]) -> Iterator[tuple[Grade, float]]:
    """With the seconds that each took, one at a time."""
    with RunnerPool(Limits()) as pool:
        pool.confine_if_possible()
        for assignment, uploads in programs:
            _ = assignment.shape
            started = time.perf_counter()
            record = Examiner(assignment, pool).examine(uploads).record
            yield score(Submission(id="program"), record, assignment.config), time.perf_counter() - started


def graded(folder: Path) -> Iterator[tuple[str, dict, Grade, float]]:
    """For each program in the folder's labels.toml: its name, its label, its grade and the seconds taken."""
    assignments = {kind: open_assignment(kind) for kind in kinds_with_hooks()}
    labels = labels_in(folder)
    grades = each_graded(
        (assignments[name.partition("/")[0]], as_uploads(program(folder, name, labels[name]))) for name in labels
    )
    return ((name, labels[name], *graded) for name, graded in zip(labels, grades, strict=True))
