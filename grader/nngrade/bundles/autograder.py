"""The Gradescope autograder, and the settings to enter beside it."""

from typing import Any

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.registry import samples
from nngrade.bundles.checker import Files, checker_files, scripts, within
from nngrade.gradescope.results import not_graded
from nngrade.model.config import Config
from nngrade.model.disk import files_under
from nngrade.model.grade import points


def autograder_files(assignment: Assignment[Any]) -> Files:
    files = scripts("gradescope") | checker_files(assignment)
    files["not-graded.json"] = not_graded("The grader did not finish in time, or could not start.").encode()
    for language in assignment.config.languages:
        files |= within(f"self-test/{language}", files_under(samples(assignment.config.kind) / f"right-{language}"))
    return files


def settings_to_enter(config: Config) -> list[str]:
    automatic = sum(value for id, value in config.rubric.items() if id != "logic")
    manual = config.rubric.get("logic")
    return [
        f"Autograder points: {points(automatic)}",
        f'Enable manual grading, and add a question "Logic" worth {points(manual)} points'
        if manual
        else "Manual grading: off",
        "Base image: Ubuntu 22.04 or later, variant Base",
        "Container size and timeout: the defaults (0.5 CPU, 768 MB, 10 minutes)",
        "Due dates and extensions: set them in Gradescope; the grader reads them from there",
    ]
