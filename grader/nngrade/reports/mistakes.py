"""A class's mistakes, grouped so that a teacher sees what to teach next."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nngrade.basics.text import shorten
from nngrade.model.record import Finding
from nngrade.reports.results import Student


class MistakeGroup(NamedTuple):
    title: str
    is_about_results: bool
    students: list[Student]
    example: Finding
    """Of the first student."""

    @property
    def code(self) -> str:
        """The example's fix, or else what went wrong."""
        return self.example.edit or self.example.detail


def common_mistakes(students: Iterable[Student]) -> list[MistakeGroup]:
    """The commonest first. A student counts once for each mistake that they made."""
    found: dict[str, MistakeGroup] = {}
    for student in students:
        about_results = student.about_results
        for title, finding in dict(_mistakes_of(student)).items():
            new = MistakeGroup(title, finding.title in about_results, [], finding)
            found.setdefault(title, new).students.append(student)
    telling = (mistake for mistake in found.values() if not _is_only_a_symptom(mistake))
    return sorted(telling, key=lambda mistake: (-len(mistake.students), mistake.title))


def _is_only_a_symptom(mistake: MistakeGroup) -> bool:
    """Everyone who has it is also in the group of its cause."""
    is_a_failure = mistake.is_about_results and mistake.example.kind == "failure"
    return is_a_failure and all(any(f.edit or f.cause for f in s.grade.findings) for s in mistake.students)


def _mistakes_of(student: Student) -> Iterator[tuple[str, Finding]]:
    """Where we cannot say why a program is wrong, it goes with those that fail on the same input."""
    findings = [finding for finding in student.grade.findings if finding.kind != "note"]
    named = [finding for finding in findings if not finding.is_general]
    yield from ((finding.title, finding) for finding in named)
    if student.about_results.isdisjoint(finding.title for finding in named):
        for finding in [finding for finding in findings if finding.is_general and finding.detail][:1]:
            case = " ".join(finding.detail.partition("\nexpected")[0].split())
            yield f"No cause found. Fails on: {shorten(case, 80)}", finding
