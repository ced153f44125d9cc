"""What goes back to the LMS: the filled gradebook, and each student's feedback."""

import io
import re
import tarfile
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import floor

from nngrade.basics.disk import zipped
from nngrade.basics.table import as_amount, as_heading, as_text, write_unchanged
from nngrade.basics.text import count, listing
from nngrade.lms.roster import Roster
from nngrade.model.grade import Grade, points

TYPED_BY_STUDENTS = ("student", "lastname", "firstname", "last_name", "first_name", "full_name", "online_text")
COMMENT_MARKS = {".java": "// ", ".py": "# ", ".txt": "", ".md": "    "}


def fill_gradebook(roster: Roster, grades: Mapping[str, Grade]) -> tuple[str, list[str]]:
    """The roster's file with one column filled, and what the instructor should know. No cell is ever emptied."""
    rows = _with_students_text_guarded(roster)
    left_out: dict[str, list[str]] = defaultdict(list)
    filled = replaced = 0
    for id, grade in grades.items():
        if reason := _why_not(roster, grade):
            left_out[reason].append(grade.name)
            continue
        row, cell = rows[roster.places[id]], "EX" if grade.excused else scaled(grade, roster.out_of)
        filled += 1
        replaced += as_amount(row[roster.column]) not in (None, as_amount(cell))
        row[roster.column] = cell.replace(".", ",") if _wants_commas(roster) else cell
    notes = [f'gradebook.csv has {count(filled, "grade")} under "{roster.header[roster.column]}".']
    if replaced:
        notes.append(f"Importing it will replace {count(replaced, 'different grade')} already in that column.")
    if roster.out_of and any(grade.max_score != roster.out_of for grade in grades.values()):
        notes.append(f"They are scaled to the LMS's {points(roster.out_of)} points.")
    notes += [f"{count(len(names), 'grade')} left out, {why}: {listing(names, 4)}." for why, names in left_out.items()]
    return write_unchanged([roster.header, *rows]), notes


def _with_students_text_guarded(roster: Roster) -> list[list[str]]:
    """The LMS imports other cells, such as notes, so they go back exactly as they came."""
    typed = [as_heading(heading) in TYPED_BY_STUDENTS for heading in roster.header]
    rows = [list(row) for row in roster.rows]
    for person in roster.people:
        for place, (cell, is_typed) in enumerate(zip(rows[person.row], typed, strict=False)):
            if is_typed or cell == person.name:
                rows[person.row][place] = as_text(cell)
    return rows


def _why_not(roster: Roster, grade: Grade) -> str | None:
    if grade.id not in roster.places:
        return "matching no one row of the roster"
    if grade.status == "provisional":
        return f"provisional and waiting for {listing(c.id for c in grade.criteria if c.score is None) or 'days_late'}"
    if grade.excused and roster.lms != "Canvas":
        return f"to be excused in {roster.lms} itself"
    if not grade.excused and roster.rows[roster.places[grade.id]][roster.column].strip().upper() == "EX":
        return "already excused in Canvas"
    return None


def scaled(grade: Grade, out_of: Fraction | None) -> str:
    if not out_of:
        return points(grade.score)
    exact = Fraction(str(grade.score)) / Fraction(str(grade.max_score)) * out_of
    nearest = Fraction(floor(100 * exact + Fraction(1, 2)), 100)
    return points(min(nearest, out_of - Fraction(1, 100)) if exact < out_of else nearest)


def _wants_commas(roster: Roster) -> bool:
    """Moodle reads numbers in the user's locale, which its own maximum shows. Canvas reads either."""
    return roster.lms == "Moodle" and any(
        re.search(r",\d\d?$", cell) for cell in roster.rows[0][roster.column + 1 :][:1]
    )


def feedback_file(name: str, page: bytes, text: str) -> bytes:
    """Canvas shows feedback under the name of the student's own upload, so it must be that kind of file."""
    suffix = "." + name.lower().rpartition(".")[2]
    if suffix in COMMENT_MARKS:
        return "".join(f"{COMMENT_MARKS[suffix]}{line}".rstrip() + "\n" for line in text.splitlines()).encode()
    if suffix == ".zip":
        return zipped([("feedback.html", page)])
    if suffix in (".tar", ".tgz", ".gz"):
        buffer, member = io.BytesIO(), tarfile.TarInfo("feedback.html")
        member.size = len(page)
        with tarfile.open(fileobj=buffer, mode="w" if suffix == ".tar" else "w:gz") as archive:
            archive.addfile(member, io.BytesIO(page))
        return buffer.getvalue()
    return page
