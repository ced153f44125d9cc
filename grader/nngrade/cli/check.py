import json
from pathlib import Path

from nngrade.assignments.assignment import SHIPPED_KEY
from nngrade.assignments.registry import is_built_in, open_assignment
from nngrade.basics.errors import GraderFault, UsageError
from nngrade.cli.examining import chosen, examining
from nngrade.cli.terminal import complain, say
from nngrade.intake.uploads import uploads_at
from nngrade.model.submission import Submission, id_of
from nngrade.reports.results import Student
from nngrade.reports.text import grade_as_text
from nngrade.scoring.score import score


def check(name: str, path: Path, as_json: bool, html: Path | None, *, container: bool, unconfined: bool) -> int:
    assignment = open_assignment(name)
    if not (path.is_file() or path.is_dir()):
        raise UsageError(f"{path} is not a file or a folder.")
    _ = assignment.shape  # so that bad data is reported as that, and not as a fault while grading
    config, submission = assignment.config, Submission(id=id_of(path.resolve().name, is_folder=path.is_dir()))
    # Only staff have an assignment's own folder, and what they check is someone else's code.
    is_for_staff = not (assignment.folder / SHIPPED_KEY).exists() and not is_built_in(assignment)
    where = chosen("confined" if is_for_staff else "here", container=container, unconfined=unconfined)
    with examining(assignment, where) as examiner:
        record = examiner.examine(uploads_at(path)).record
    grade = score(submission, record, config).for_student(config.tell)
    passed = grade.passes_every_check

    if as_json:
        print(json.dumps(grade.public(), indent=2))
    elif not record.faulted:
        say(grade_as_text(grade, config))
        say(
            "\nEvery automatic check passed." if passed else "\nSome checks did not pass.",
            "green" if passed else "red",
            bold=True,
        )
    if html:
        from nngrade.reports.pages import student_page

        html.parent.mkdir(parents=True, exist_ok=True)
        html.write_bytes(student_page(Student(submission, record, grade), config).encode(errors="replace"))
    if record.faulted:
        complain(grade.findings[0].message)
        return GraderFault.exit_status
    return 0 if passed else 1
