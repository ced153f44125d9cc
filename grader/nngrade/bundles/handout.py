"""The handout as students get it: with the examples, the rules, the due date and the rubric as they now stand."""

from nngrade.assignments.assignment import Assignment
from nngrade.assignments.handed_out import GRADING, HANDOUT, filled
from nngrade.reports.pages import text_template

MOST_EXAMPLES = 20


def handouts(assignment: Assignment) -> dict[str, bytes]:
    """Beside a handout in another format, handout.md holds only what we add."""
    config, shape, files = assignment.config, assignment.shape, assignment.handed_out.handouts
    text = files.get(HANDOUT, b"").decode()
    examples = [case for case in shape.cases if case.access == "example"][:MOST_EXAMPLES]
    if "{{" in text:
        text = filled(text, {"examples": "\n\n".join(f"```\n{shape.show_example(case)}\n```" for case in examples)})
    grading = text_template("grading.md").render(config=config)
    return files | {HANDOUT: f"{text.rstrip()}\n\n{GRADING}\n\n{grading}".lstrip().encode()}
