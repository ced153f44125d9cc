"""Writes every view of a scored class. A page whose facts have not changed is left as it is."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from nngrade.classroom.store import INTEGRITY, ClassList, Store
from nngrade.lms.download import FOLDERS
from nngrade.lms.returns import feedback_file, fill_gradebook
from nngrade.model.config import Config
from nngrade.model.disk import code_version, digest, write_whole, zipped
from nngrade.model.text import listing
from nngrade.reports import pages, sheets
from nngrade.reports.results import ClassResults, Student
from nngrade.reports.text import grade_as_text

EXPORTS = ("grades.csv", "grades.xlsx", "marks.csv", "gradebook.csv", "feedback.zip", INTEGRITY)


class Views:
    """Remembers what each file was made from."""

    def __init__(self, store: Store) -> None:
        self._folder, self._path = store.folder, store.private / "views.json"
        self._before: dict[str, str] = {}
        self._now: dict[str, str] = {}
        with suppress(FileNotFoundError, ValueError):
            self._before = json.loads(self._path.read_bytes())

    def write(self, name: str, facts: str, make: Callable[[], bytes | str]) -> None:
        self._now[name] = facts
        if self._before.get(name) != facts or not (self._folder / name).exists():
            self._path.unlink(missing_ok=True)  # so that a run which dies here is not believed later
            write_whole(self._folder / name, make())

    def finish(self) -> None:
        for folder in ("students", "staff"):
            for page in (self._folder / folder).glob("*.html"):
                if f"{folder}/{page.name}" not in self._now:
                    page.unlink()
        write_whole(self._path, json.dumps(self._now))


def publish(store: Store, class_list: ClassList, results: ClassResults) -> ClassResults:
    """Gives the results back with notes on the exports."""
    views, config = Views(store), results.config
    common = digest(config.model_dump_json(), code_version("nngrade"), code_version("nngrade_templates"))
    each = [digest(common, student.grade.model_dump_json(), repr(student.record.stamp)) for student in results.students]
    for student, facts in zip(results.students, each, strict=True):
        views.write(student.page, facts, partial(pages.student_page, student, config))
        if student.staff_page != student.page:
            views.write(student.staff_page, facts, partial(pages.student_page, student, config, staff=True))

    everything = digest(*each, class_list.model_dump_json())
    notes: list[str] = []
    views.write("grades.csv", everything, partial(sheets.grades_csv, results))
    views.write("grades.xlsx", everything, partial(sheets.grades_workbook, results))
    if roster := class_list.roster:
        gradebook, notes = fill_gradebook(roster, {s.grade.id: s.grade for s in results.students})
        write_whole(store.folder / "gradebook.csv", gradebook)
    if class_list.lms != FOLDERS:
        routes = _routes(class_list.lms, results)
        views.write("feedback.zip", everything, lambda: zipped(_feedback(store, routes, config)))
        reached = {student.grade.id for students in routes.values() for student in students}
        if others := [student.grade.name for student in results.students if student.grade.id not in reached]:
            notes.append(f"feedback.zip cannot carry a report for {listing(others)}; send theirs from students/.")
    results = replace(results, notes=notes, similar_groups=store.read_integrity().groups)
    write_whole(
        store.folder / "index.html",
        pages.class_page(results, exports=[name for name in EXPORTS if (store.folder / name).exists()]),
    )
    write_whole(store.folder / "grades.json", sheets.grades_json(results))
    views.finish()
    return results


def _routes(lms: str, results: ClassResults) -> dict[str, list[Student]]:
    """By path in feedback.zip. A team that shares a path is reached only if all have the same report."""
    routes: dict[str, list[Student]] = defaultdict(list)
    for student in results.students:
        if student.submission.return_as or lms not in ("Canvas", "Moodle"):
            routes[student.submission.return_as or student.page.removeprefix("students/")].append(student)
    return {
        route: students
        for route, students in sorted(routes.items())
        if len({student.grade.model_dump_json(exclude={"id", "name"}) for student in students}) == 1
    }


def _feedback(store: Store, routes: dict[str, list[Student]], config: Config) -> Iterator[tuple[str, bytes]]:
    for route, (student, *_) in routes.items():
        text = grade_as_text(student.grade.for_student(config.tell), config)
        yield route, feedback_file(route, (store.folder / student.page).read_bytes(), text)
