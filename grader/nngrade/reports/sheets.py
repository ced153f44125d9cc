"""The class as JSON, CSV and a workbook."""

import io
import json

from nngrade.basics.table import for_spreadsheets, write_table
from nngrade.basics.text import printable
from nngrade.model.config import Config
from nngrade.model.grade import Grade, points
from nngrade.reports.results import ClassResults


def grades_json(results: ClassResults) -> str:
    grades = ",\n".join(json.dumps(student.grade.public()) for student in results.students)
    return f'{{"format": 1, "grades": [\n{grades}\n]}}\n'


def grades_csv(results: ClassResults) -> str:
    rows = [["id", "name", "status", "score", "max_score", *_columns(results.config), "excused", "comment"]]
    for *_, grade in results.students:
        scores = ["" if value is None else points(value) for value in _values(grade, results.config)]
        totals = [grade.status, points(grade.score), points(grade.max_score)]
        rows.append([grade.id, grade.name, *totals, *scores, "yes" * grade.excused, grade.comment])
    return for_spreadsheets(write_table(rows))


def grades_workbook(results: ClassResults) -> bytes:
    """Totals are live formulas. Their values are stored too, for viewers that do not calculate."""
    from xlsxwriter import Workbook
    from xlsxwriter.utility import xl_range, xl_rowcol_to_cell

    buffer, config = io.BytesIO(), results.config
    rubric, columns = config.rubric, _columns(config)
    with Workbook(buffer, {"in_memory": True}) as book:
        bold, percent = book.add_format({"bold": True, "bottom": 1}), book.add_format({"num_format": "0.0%"})
        grades, scheme = book.add_worksheet("Grades"), book.add_worksheet("Rubric")

        scheme.write_row(0, 0, ["Criterion", "Points", "What earns them"], bold)
        for row, (id, most) in enumerate(rubric.items(), 1):
            scheme.write_row(row, 0, [id, most])
            scheme.write_string(row, 2, config.scheme[id].description)
        last = len(rubric) + 1
        scheme.write_string(last, 0, "Total", bold)
        scheme.write_formula(last, 1, f"=SUM(B2:B{last})", bold, sum(rubric.values()))
        scheme.set_column(2, 2, 80)

        grades.write_row(0, 0, ["id", "name", *columns, "Total", "Percent", "Status", "Comment"], bold)
        total = len(columns) + 2
        for row, (*_, grade) in enumerate(results.students, 1):
            for column, text in [(0, grade.id), (1, grade.name), (total + 3, grade.comment)]:
                grades.write_string(row, column, printable(text))
            grades.write_row(row, 2, _values(grade, config))
            cells = xl_range(row, 2, row, total - 1)
            grades.write_formula(row, total, f"=ROUND(SUM({cells}),2)", None, grade.score)
            share = f"={xl_rowcol_to_cell(row, total)}/Rubric!$B${last + 1}"
            grades.write_formula(row, total + 1, share, percent, grade.score / grade.max_score)
            grades.write_formula(
                row, total + 2, _status(grade, cells, len(columns)), None, "excused" if grade.excused else grade.status
            )
        grades.set_column(0, 1, 26)
        grades.set_column(2, total + 2, 12)
        grades.set_column(total + 3, total + 3, 60)
        grades.freeze_panes(1, 2)
        grades.autofilter(0, 0, len(results.students), total + 3)
    return buffer.getvalue()


def _columns(config: Config) -> list[str]:
    """Those that add up to the score."""
    return [*config.rubric, *["late_penalty"] * bool(config.deadline.total_penalty_per_day)]


def _values(grade: Grade, config: Config) -> list[float | None]:
    penalty = grade.late_penalty and -grade.late_penalty
    return [*(criterion.score for criterion in grade.criteria), penalty][: len(_columns(config))]


def _status(grade: Grade, cells: str, needed: int) -> str:
    return '="excused"' if grade.excused else f'=IF(COUNT({cells})<{needed},"provisional","final")'
