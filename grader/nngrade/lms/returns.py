"""What goes back to the LMS: the filled gradebook, and each student's feedback."""

import io
import tarfile
from collections.abc import Mapping
from fractions import Fraction
from math import floor

from nngrade.lms.roster import Roster
from nngrade.model.disk import zipped
from nngrade.model.grade import Grade, points
from nngrade.model.table import write_table
from nngrade.model.text import count, listing

COMMENT_MARKS = {".java": "// ", ".py": "# ", ".txt": "", ".md": "    "}


def fill_gradebook(roster: Roster, grades: Mapping[str, Grade]) -> tuple[str, list[str]]:
    """The roster's file with one column filled, and what the instructor should know. No cell is ever emptied."""
    rows = [list(row) for row in roster.rows]
    provisional, unlisted, excused = [], [], []
    for id, grade in grades.items():
        if id not in roster.places:
            unlisted.append(grade.name)
        elif grade.status == "provisional":
            provisional.append(grade)
        elif grade.excused and roster.lms != "Canvas":
            excused.append(grade.name)
        else:
            cell = "EX" if grade.excused else _scaled(grade, roster.out_of)
            rows[roster.places[id]][roster.column] = cell.replace(".", ",") if _wants_commas(roster) else cell
    filled = len(grades) - len(provisional) - len(unlisted) - len(excused)
    notes = [f'gradebook.csv has {count(filled, "grade")} under "{roster.header[roster.column]}".']
    if roster.out_of and any(grade.max_score != roster.out_of for grade in grades.values()):
        notes.append(f"They are scaled to the LMS's {points(roster.out_of)} points.")
    if provisional:
        waiting = sorted({c.id for grade in provisional for c in grade.criteria if c.score is None})
        notes.append(f"{count(len(provisional), 'provisional grade')} left out, waiting for {listing(waiting)}.")
    if unlisted:
        notes.append(f"Left out, as no one row of the roster is theirs: {listing(unlisted)}.")
    if excused:
        notes.append(f"Left out, to be excused in Moodle itself: {listing(excused)}.")
    return write_table([roster.header, *rows]), notes


def _scaled(grade: Grade, out_of: Fraction | None) -> str:
    if not out_of:
        return points(grade.score)
    exact = Fraction(str(grade.score)) / Fraction(str(grade.max_score)) * out_of
    nearest = Fraction(floor(100 * exact + Fraction(1, 2)), 100)
    return points(min(nearest, out_of - Fraction(1, 100)) if exact < out_of else nearest)


def _wants_commas(roster: Roster) -> bool:
    """Moodle reads numbers in the user's locale, which its own maximum shows. Canvas reads either."""
    return roster.lms == "Moodle" and "," in "".join(roster.rows[0][roster.column + 1 : roster.column + 2])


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
