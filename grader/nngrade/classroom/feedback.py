"""feedback.zip: a report for each upload. Every member of a team sees the team's, so it holds nothing personal."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from nngrade.basics.text import listing
from nngrade.classroom.store import Store
from nngrade.lms import names
from nngrade.lms.entries import Entry
from nngrade.lms.returns import feedback_file
from nngrade.model.grade import Mark
from nngrade.reports.pages import student_page
from nngrade.reports.results import ClassResults, Student
from nngrade.reports.text import grade_as_text
from nngrade.scoring.score import score

Routes = Mapping[str, Sequence[Student]]
"""Who sees each path in feedback.zip."""


def feedback_routes(lms: str, students: Sequence[Student]) -> Routes:
    routes: dict[str, list[Student]] = defaultdict(list)
    team_routes: dict[str, str] = {}
    for student in students:
        if route := student.submission.return_as:
            routes[team_routes.setdefault(_upload(lms, student), route)].append(student)
        elif lms not in ("Canvas", "Moodle"):
            routes[student.page.removeprefix("students/")].append(student)
    return dict(sorted(routes.items()))


def feedback_files(store: Store, routes: Routes, results: ClassResults) -> Iterator[tuple[str, bytes]]:
    config = results.config
    for route, readers in routes.items():
        if _is_team(readers):
            student = _as_one(readers, results)
            page = student_page(student, config).encode(errors="replace")
        else:
            student = readers[0]
            page = (store.folder / student.page).read_bytes()
        yield route, feedback_file(route, page, grade_as_text(student.grade.for_student(config.tell), config))


def feedback_notes(routes: Routes, results: ClassResults) -> Iterator[str]:
    reached = {student.grade.id for readers in routes.values() for student in readers}
    if others := [student.grade.name for student in results.students if student.grade.id not in reached]:
        yield f"feedback.zip cannot carry a report for {listing(others)}; send theirs from students/."
    differing = []
    for team in filter(_is_team, routes.values()):
        shared = _as_one(team, results).grade
        differing += [s.grade.name for s in team if shared.model_copy(update=_identity(s)) != s.grade]
    if differing:
        yield (
            f"A team's report in feedback.zip leaves out what is only for {listing(differing)}; "
            "send their own from students/."
        )


def _upload(lms: str, student: Student) -> str:
    """Canvas gives a file to everyone who has the attachment that its name points to."""
    name = student.submission.return_as or ""
    part = names.canvas(Entry(name, False, []), [student.submission.id]) if lms == "Canvas" else None
    return (
        f"attachment {part.submission.attachment}" if part and part.submission.attachment else student.submission.handin
    )


def _is_team(readers: Sequence[Student]) -> bool:
    return len(readers) > 1 or bool(readers[0].submission.group_name or readers[0].submission.team)


def _identity(student: Student) -> dict[str, str]:
    return {"id": student.grade.id, "name": student.grade.name}


def _as_one(team: Sequence[Student], results: ClassResults) -> Student:
    """With only the marks that every member has, and the lateness of the least late."""
    marks = [results.marks.get(student.grade.id, Mark()) for student in team]
    first = min(range(len(team)), key=lambda place: team[place].grade.days_late)
    comments = {mark.comment for mark in marks}
    is_for_all = len(team) > 1 and len(comments) == 1 and not any(mark.excused for mark in marks)
    shared = Mark(
        points={id: value for id, value in marks[0].points.items() if all(m.points.get(id) == value for m in marks)},
        comment=comments.pop() if is_for_all else "",
        days_late=marks[first].days_late,
        extension_days=marks[first].extension_days,
        stale=frozenset().union(*(mark.stale for mark in marks)),
        held=frozenset().union(*(mark.held for mark in marks)),
    )
    submission, record, _ = team[first]
    name = submission.group_name or listing(student.grade.name for student in team)
    submission = submission.model_copy(update={"name": name})
    return Student(submission, record, score(submission, record, results.config, shared, results.holds))
