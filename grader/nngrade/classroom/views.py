"""Writes every view of a scored class. A page whose facts have not changed is left as it is."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from nngrade.basics.disk import code_version, digest, write_whole, zipped
from nngrade.classroom.class_scores import open_marks, score_class
from nngrade.classroom.feedback import feedback_files, feedback_notes, feedback_routes
from nngrade.classroom.store import INTEGRITY, MARKS, ClassList, Store
from nngrade.lms.returns import fill_gradebook
from nngrade.reports import pages, sheets
from nngrade.reports.results import ClassResults


class Views:
    """Remembers what each file was made from."""

    def __init__(self, store: Store) -> None:
        self._store, self._path = store, store.private / "views.json"
        self._before: dict[str, str] = {}
        self._now: dict[str, str] = {}
        with suppress(FileNotFoundError, ValueError):
            self._before = json.loads(self._path.read_bytes())

    def write(self, name: str, facts: str, make: Callable[[], bytes | str]) -> None:
        self._now[name] = facts
        if self._before.get(name) != facts or not (self._store.folder / name).exists():
            self._path.unlink(missing_ok=True)  # so that a run which dies here is not believed later
            self._store.written.write(name, make())

    def finish(self) -> None:
        for name in self._store.written.names():
            if (name == "feedback.zip" or ("/" in name and name.endswith(".html"))) and name not in self._now:
                self._store.written.remove(name)
        self._store.written.shorten_ledger()
        write_whole(self._path, json.dumps(self._now | dict.fromkeys(self._store.written.in_use, "")))


def exports(class_list: ClassList) -> list[str]:
    return ["grades.csv", "grades.xlsx", *class_list.returns, INTEGRITY]


def write_views(store: Store, class_list: ClassList, results: ClassResults) -> ClassResults:
    """Gives the results back with notes on the exports."""
    views, config = Views(store), results.config
    port, integrity = store.marking_port, store.read_integrity()
    common = digest(config.model_dump_json(), code_version("nngrade"), code_version("nngrade_templates"))
    each = [digest(common, student.grade.model_dump_json(), repr(student.record.stamp)) for student in results.students]
    for student, facts in zip(results.students, each, strict=True):
        views.write(student.page, facts, partial(pages.student_page, student, config))
        links = port, integrity.handins.get(student.submission.handin)
        views.write(student.staff_page, f"{facts} {links}", partial(pages.staff_page, student, config, *links))

    everything = digest(*each, class_list.model_dump_json())
    notes: list[str] = []
    views.write("grades.csv", everything, partial(sheets.grades_csv, results))
    views.write("grades.xlsx", everything, partial(sheets.grades_workbook, results))
    if roster := class_list.roster:
        gradebook, notes = fill_gradebook(roster, {s.grade.id: s.grade for s in results.students})
        store.written.write("gradebook.csv", gradebook)
    if class_list.address:
        notes = [f"To post the final grades and the reports to Canvas, run `nngrade publish {store.folder}`."]
    if "feedback.zip" in class_list.returns:
        routes = feedback_routes(class_list.lms, results.students)
        views.write("feedback.zip", everything, lambda: zipped(feedback_files(store, routes, results)))
        notes += feedback_notes(routes, results)
    store.written.write("grades.json", sheets.grades_json(results))
    notes += [f"You had edited a file that nngrade writes, so it is now {path}." for path in store.written.set_aside]
    results = replace(results, notes=notes, similar_groups=integrity.groups)
    store.written.write("index.html", pages.class_page(results, exports=[MARKS, *exports(class_list)], port=port))
    views.finish()
    return replace(results, in_use=[str(store.folder / name) for name in (*results.in_use, *store.written.in_use)])


def update_views(store: Store) -> ClassResults:
    """After the marks alone have changed."""
    with store.writing():
        class_list, records = store.read_graded()
        return write_views(store, class_list, score_class(class_list, records, open_marks(store, class_list, records)))
