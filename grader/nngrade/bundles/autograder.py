"""The Gradescope autograder, and the settings to enter beside it."""

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.registry import solution_of
from nngrade.basics.text import listing
from nngrade.bundles.checker import ACCOMMODATIONS, Files, checker_files, scripts, within
from nngrade.gradescope.results import not_graded
from nngrade.languages.registry import language_of
from nngrade.model.accommodations import as_table, read_accommodations
from nngrade.model.config import Config
from nngrade.model.grade import points


def autograder_files(assignment: Assignment) -> Files:
    files = scripts("gradescope") | checker_files(assignment, assignment.key, assignment.config.seed)
    files["not-graded.json"] = not_graded("The grader did not finish in time, or could not start.").encode()
    if assignment.config.deadline.accommodations:
        files[f"assignment/{ACCOMMODATIONS}"] = as_table(
            read_accommodations(assignment.folder, assignment.config)
        ).encode()
    solution = solution_of(assignment)
    languages = sorted({*assignment.config.languages, *filter(None, map(language_of, solution))})
    return files | within("self-test", solution) | {"languages.txt": "\n".join([*languages, ""]).encode()}


def settings_to_enter(config: Config) -> list[str]:
    manual = {id: criterion for id, criterion in config.scheme.items() if criterion.by_hand}
    questions = listing(f'a question "{c.title}" worth {points(config.rubric[id])} points' for id, c in manual.items())
    return [
        f"Autograder points: {points(sum(most for id, most in config.rubric.items() if id not in manual))}",
        f"Enable manual grading, and add {questions}" if manual else "Manual grading: off",
        "Base image: Ubuntu 22.04 or later, variant Base",
        "Container size and timeout: the defaults (0.5 CPU, 768 MB, 10 minutes)",
        "Due dates and extensions: set them in Gradescope; the grader reads them from there",
    ]
