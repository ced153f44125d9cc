"""HTML pages. Each is one file that needs no other."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import median
from typing import NamedTuple

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from nngrade.model.config import Config
from nngrade.model.disk import cache_folder, file_name
from nngrade.model.grade import percent, points
from nngrade.model.record import Finding
from nngrade.model.text import count
from nngrade.reports.highlight import highlight
from nngrade.reports.results import ClassResults, Student
from nngrade.reports.text import late_penalty


class Listing(NamedTuple):
    path: str
    lines: list[Markup]
    findings: dict[int, list[Finding]]


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("nngrade_templates", "pages"),
        bytecode_cache=FileSystemBytecodeCache(str(cache_folder("templates"))),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"points": points, "percent": percent, "count_of": count}
    environment.globals["late_penalty"] = late_penalty
    return environment


def text_template(name: str) -> Template:
    """For a file that is not a page."""
    loader = PackageLoader("nngrade_templates", "texts")
    return templates().overlay(loader=loader, autoescape=False, keep_trailing_newline=True).get_template(name)


def listings(sources: dict[str, str], findings: Sequence[Finding]) -> list[Listing]:
    by_place: dict[str | None, dict[int, list[Finding]]] = defaultdict(lambda: defaultdict(list))
    for finding in findings:
        by_place[finding.file][finding.line or 0].append(finding)
    return [
        Listing(path, [Markup(line) for line in highlight(path, text).split("\n")], dict(by_place[path]))
        for path, text in sources.items()
    ]


def student_page(student: Student, config: Config, *, staff: bool = False) -> str:
    grade = student.grade if staff else student.grade.for_student(config.tell)
    return (
        templates()
        .get_template("student.html")
        .render(
            grade=grade,
            config=config,
            exhibit=student.record.exhibit,
            listings=listings(student.record.sources, grade.findings),
            staff={"archive": f"{file_name(student.submission.handin)}.zip", "page": student.page} if staff else None,
        )
    )


def class_page(results: ClassResults, exports: Sequence[str], port: int) -> str:
    scores = [student.grade.score for student in results.students if not student.grade.excused]
    return (
        templates()
        .get_template("class.html")
        .render(results=results, config=results.config, median=median(scores or [0]), exports=exports, port=port)
    )
