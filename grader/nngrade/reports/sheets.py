"""The class as JSON, CSV and a workbook."""

import io
import json

from nngrade.model.config import CRITERIA
from nngrade.model.grade import Grade, points
from nngrade.model.table import for_spreadsheets, write_table
from nngrade.model.text import printable
from nngrade.reports.results import ClassResults
from nngrade.reports.text import MEANINGS


def grades_json(results: ClassResults) -> str:
    grades = ",\n".join(json.dumps(student.grade.public()) for student in results.students)
    return f'{{"format": 1, "grades": [\n{grades}\n]}}\n'


def grades_csv(results: ClassResults) -> str:
    criteria = [id for id in CRITERIA if id in results.config.rubric]
    rows = [["id", "name", "status", "score", "max_score", *criteria, "excused", "comment"]]
    for *_, grade in results.students:
        scores = ["" if criterion.score is None else points(criterion.score) for criterion in grade.criteria]
        totals = [grade.status, points(grade.score), points(grade.max_score)]
        rows.append([grade.id, grade.name, *totals, *scores, "yes" * grade.excused, grade.comment])
    return for_spreadsheets(write_table(rows))


def grades_workbook(results: ClassResults) -> bytes:
    """Totals are live formulas. Their values are stored too, for viewers that do not calculate."""
    from xlsxwriter import Workbook

    buffer, rubric = (io.BytesIO(), {id: results.config.rubric[id] for id in CRITERIA if id in results.config.rubric})
    with Workbook(buffer, {"in_memory": True}) as book:
        bold, percent = book.add_format({"bold": True, "bottom": 1}), book.add_format({"num_format": "0.0%"})
        grades, scheme = book.add_worksheet("Grades"), book.add_worksheet("Rubric")

        scheme.write_row(0, 0, ["Criterion", "Points", "What earns them"], bold)
        for row, (id, most) in enumerate(rubric.items(), 1):
            scheme.write_row(row, 0, [id, most, MEANINGS[id]])
        last = len(rubric) + 1
        scheme.write_string(last, 0, "Total", bold)
        scheme.write_formula(last, 1, f"=SUM(B2:B{last})", bold, sum(rubric.values()))
        scheme.set_column(2, 2, 80)

        grades.write_row(0, 0, ["id", "name", *rubric, "Total", "Percent", "Status", "Comment"], bold)
        total = len(rubric) + 2
        for row, (*_, grade) in enumerate(results.students, 1):
            for column, text in [(0, grade.id), (1, grade.name), (total + 3, grade.comment)]:
                grades.write_string(row, column, printable(text))
            grades.write_row(row, 2, [criterion.score for criterion in grade.criteria])
            cells = f"C{row + 1}:{chr(ord('A') + total - 1)}{row + 1}"
            grades.write_formula(row, total, f"=ROUND(SUM({cells}),2)", None, grade.score)
            share = f"={chr(ord('A') + total)}{row + 1}/Rubric!$B${last + 1}"
            grades.write_formula(row, total + 1, share, percent, grade.score / grade.max_score)
            grades.write_formula(
                row, total + 2, _status(grade, cells), None, "excused" if grade.excused else grade.status
            )
        grades.set_column(0, 1, 26)
        grades.set_column(2, total + 2, 12)
        grades.set_column(total + 3, total + 3, 60)
        grades.freeze_panes(1, 2)
        grades.autofilter(0, 0, len(results.students), total + 3)
    return buffer.getvalue()


def _status(grade: Grade, cells: str) -> str:
    return '="excused"' if grade.excused else f'=IF(COUNT({cells})<{len(grade.criteria)},"provisional","final")'
