"""What setup.sh and run_autograder call:  python -m nngrade.gradescope {self-test,grade} /autograder"""

import sys
import traceback
from pathlib import Path
from typing import Any

from nngrade.assignments.assignment import SHIPPED_KEY, Assignment
from nngrade.assignments.registry import open_assignment
from nngrade.gradescope.metadata import read_metadata
from nngrade.gradescope.results import not_graded, results_json
from nngrade.intake.uploads import uploads_at
from nngrade.languages.pool import RunnerPool
from nngrade.model.disk import write_whole
from nngrade.model.record import Record
from nngrade.model.submission import Submission
from nngrade.pipeline import examine
from nngrade.scoring.score import score

METADATA = "submission_metadata.json"


def grade(root: Path) -> None:
    try:
        assignment, metadata = open_assignment(root / "source" / "assignment"), read_metadata(root / METADATA)
        deadline = assignment.config.deadline
        deadline = deadline.model_copy(update={"due": metadata.due or deadline.due})
        config = assignment.config.model_copy(update={"deadline": deadline})
        record = _examine(root, root / "submission", assignment)
        graded = score(Submission(id="submission", submitted_at=metadata.created_at), record, config)
        results = results_json(graded.for_student(config.tell), config)
        print(*(finding.edit for finding in graded.findings if finding.edit), sep="\n")  # only staff see this
    except Exception:
        traceback.print_exc()
        results = not_graded("The grader failed, through no fault of yours.")
    write_whole(root / "results" / "results.json", results)


def self_test(root: Path) -> None:
    assignment = open_assignment(root / "source" / "assignment")
    for sample in sorted((root / "source" / "self-test").iterdir()):
        if problem := _examine(root, sample, assignment).results_problem:
            sys.exit(f"The self-test FAILED for {sample.name}: {problem}")
        print(f"The self-test passed for {sample.name}.")


def _examine(root: Path, handin: Path, assignment: Assignment[Any]) -> Record:
    """Every process that the program started has ended by the time this returns."""
    with RunnerPool(assignment.config.limits) as pool:
        pool.confine([assignment.folder / SHIPPED_KEY, root / METADATA, root / "results", handin])
        print(f"Confinement: {pool.confinement}.")
        with pool.runner() as runner:
            return examine(uploads_at(handin), assignment, runner).record


if __name__ == "__main__":
    {"grade": grade, "self-test": self_test}[sys.argv[1]](Path(sys.argv[2]))
