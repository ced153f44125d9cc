"""What setup.sh and run_autograder call:  python -m nngrade.gradescope {self-test,grade} /autograder"""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nngrade.assignments.assignment import SHIPPED_KEY, Assignment
from nngrade.assignments.registry import open_assignment
from nngrade.basics.disk import files_under, write_whole
from nngrade.examiner import Examiner
from nngrade.gradescope.metadata import read_metadata
from nngrade.gradescope.results import not_graded, results_json
from nngrade.intake.uploads import uploads_at
from nngrade.languages.pool import RunnerPool
from nngrade.model.accommodations import read_accommodations
from nngrade.model.submission import Submission
from nngrade.pipeline import judge_solution
from nngrade.scoring.score import score

METADATA = "submission_metadata.json"


def grade(root: Path) -> None:
    try:
        assignment, metadata = open_assignment(root / "source" / "assignment"), read_metadata(root / METADATA)
        deadline = assignment.config.deadline
        deadline = deadline.model_copy(update={"due": metadata.due or deadline.due})
        config = assignment.config.model_copy(update={"deadline": deadline})
        with _confined(root, assignment, root / "submission") as pool:
            record = Examiner(assignment, pool).examine(uploads_at(root / "submission")).record
        days = metadata.extra_days(read_accommodations(assignment.folder, config))
        graded = score(Submission(id="submission", submitted_at=metadata.created_at, extra_days=days), record, config)
        results = results_json(graded.for_student(config.tell), config)
        for finding in (finding for finding in graded.findings if finding.edit or finding.attention):
            print(finding.edit or f"Please look: {finding.title}.")  # only staff see this
    except Exception:
        traceback.print_exc()
        results = not_graded("The grader failed, through no fault of yours.")
    write_whole(root / "results" / "results.json", results)


def self_test(root: Path) -> None:
    source = root / "source"
    assignment = open_assignment(source / "assignment")
    with _confined(root, assignment, source / "self-test") as pool, pool.runner() as runner:
        for language in (source / "languages.txt").read_text().split():
            if not runner.can_run(language):
                sys.exit(f"The self-test FAILED: a {language} program cannot be run.")
            print(f"The self-test passed for {language}.")
        if problem := judge_solution(files_under(source / "self-test"), assignment, runner).results_problem:
            sys.exit(f"The self-test FAILED for the solution: {problem}")
        print("The self-test passed for the solution.")


@contextmanager
def _confined(root: Path, assignment: Assignment, code: Path) -> Iterator[RunnerPool]:
    """Every process that a program started has ended by the time this is left."""
    with RunnerPool(assignment.config.limits) as pool:
        pool.confine(
            [assignment.folder / SHIPPED_KEY, root / "source" / "self-test", root / METADATA, root / "results", code]
        )
        print(f"Confinement: {pool.confinement}.")
        yield pool


if __name__ == "__main__":
    {"grade": grade, "self-test": self_test}[sys.argv[1]](Path(sys.argv[2]))
