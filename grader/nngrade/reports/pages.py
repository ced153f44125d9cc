"""HTML pages. Each is one file that needs no other."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import median
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from nngrade.basics.disk import cache_folder, file_name
from nngrade.basics.text import count
from nngrade.model.config import Config
from nngrade.model.grade import Grade, percent, points
from nngrade.model.record import Finding
from nngrade.reports.highlight import highlight
from nngrade.reports.mistakes import common_mistakes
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
        for line in finding.lines:
            by_place[finding.file][line].append(finding)
    return [
        Listing(path, [Markup(line) for line in highlight(path, text).split("\n")], dict(by_place[path]))
        for path, text in sources.items()
    ]


def student_page(student: Student, config: Config) -> str:
    return _page_of(student, student.grade.for_student(config.tell), config, None)


def staff_page(student: Student, config: Config, port: int, similar_group: int | None) -> str:
    record = student.record
    staff = {
        "archive": f"{file_name(student.submission.handin)}.zip" if student.has_handed_in else None,
        "page": student.page,
        "port": port,
        "similar_group": similar_group,
        "is_wrong": bool(record.sources and record.results_problem),
        "diff": record.diff or "\n".join(fix.edit for fix in record.fixes),
    }
    return _page_of(student, student.grade, config, staff)


def _page_of(student: Student, grade: Grade, config: Config, staff: dict[str, Any] | None) -> str:
    code = listings(student.record.sources, grade.findings)
    page = templates().get_template("student.html")
    return page.render(grade=grade, config=config, exhibit=student.record.exhibit, listings=code, staff=staff)


def class_page(results: ClassResults, exports: Sequence[str], port: int) -> str:
    return (
        templates()
        .get_template("class.html")
        .render(
            results=results,
            config=results.config,
            median=median(grade.score for grade in results.graded) if results.graded else None,
            mistakes=common_mistakes(results.students),
            exports=exports,
            port=port,
        )
    )
