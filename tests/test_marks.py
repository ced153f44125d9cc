"""No mark is lost, or given to someone else, whatever happens to marks.csv."""

import csv
import io
import random
import re
from collections import defaultdict
from itertools import count

import pytest

from nngrade.basics.errors import UsageError
from nngrade.classroom.store import Store
from nngrade.classroom.views import update_views
from nngrade.review.session import MarkingSession
from nngrade.review.shares import Share
from support import NET_PYTHON, grades_in, nngrade, points, rows_in, set_marks, write

NAMES = {"202700000011": "Ada Ray", "202700000012": "Bo Sun", "0013": "Cy Tan", "14": "Dee Uri"}
ADA, BO, CY, DEE = NAMES
ROSTER = "Student,ID,Section,Homework 5 (9)\n" + "".join(f"{name},{id},A,\n" for id, name in NAMES.items())


def download(*ids, attempt=1):
    prefixes = {id: f"{NAMES[id].lower().replace(' ', '')}_{id}_{attempt}00{id[-2:]}" for id in ids}
    return {f"{prefix}_net.py": f"{NET_PYTHON}# attempt {attempt}\n" for prefix in prefixes.values()}


class Spreadsheet:
    """A copy of marks.csv that someone has open."""

    def __init__(self, out):
        self.path = out / "marks.csv"
        text = (data := self.path.read_bytes()).decode("utf-16" if b"\0" in data else "utf-8-sig")
        self.rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=";" if ";" in text else ","))
        self.header = self.rows[0]

    def row(self, id):
        return next((row for row in self.rows if NAMES[id] in row), None)

    def type(self, id, **cells):
        for column, value in cells.items():
            self.row(id)[self.header.index(column)] = value
        return self

    def read_ids_as_numbers(self):
        for row in self.rows:
            if row[0].isdecimal():
                row[0] = f"{int(row[0]):.5E}" if len(row[0]) > 11 else str(int(row[0]))

    def without(self, column):
        place = self.header.index(column)
        for row in self.rows:
            del row[place]
        return self

    def save(self, separator=",", encoding="utf-8"):
        with self.path.open("w", newline="", encoding=encoding, errors="replace") as file:
            csv.writer(file, delimiter=separator).writerows(self.rows)


@pytest.fixture
def graded(course):
    """Dee has handed in nothing; Ada has 7 for logic, and Bo 8."""
    course.grade(download(ADA, BO, CY), ROSTER)
    course.unmarked = Spreadsheet(course.out)
    set_marks(course.out, {ADA: {"logic": "7", "comment": "Ясно"}, BO: {"logic": "8"}})
    course.again = lambda: course.grade(download(ADA, BO, CY))
    course.again()
    return course


def logic(grades):
    return [points(grades[id], "logic") for id in (ADA, BO, CY)]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda sheet: sheet.rows.sort(),
        lambda sheet: sheet.rows.sort(key=lambda row: row[1].lower(), reverse=True) or sheet.rows.insert(0, ["Week 5"]),
        lambda sheet: sheet.rows.remove(sheet.row(ADA)),
        lambda sheet: sheet.without("logic"),
        lambda sheet: sheet.read_ids_as_numbers(),
        lambda sheet: sheet.without("revision").read_ids_as_numbers(),
        lambda sheet: sheet.without("revision").rows.reverse(),
    ],
    ids=["sorted", "title", "row deleted", "column deleted", "ids rounded", "rounded, no revision", "header last"],
)
def test_a_spoilt_sheet_keeps_its_marks_and_takes_the_new_one(spoil, graded):
    sheet = Spreadsheet(graded.out).type(CY, comment="New")
    spoil(sheet)
    sheet.save(encoding="ascii")
    grades = graded.again()
    assert (logic(grades), grades[ADA].comment, grades[CY].comment) == ([7, 8, None], "Ясно", "New")
    assert sorted(re.findall(r"(?m)^\d+(?=,)", (graded.out / "marks.csv").read_text())) == sorted(NAMES)


def test_a_deleted_file_comes_back(graded):
    (graded.out / "marks.csv").unlink()
    assert logic(graded.again()) == [7, 8, None]
    assert graded.last.marks_kept == ["Ada Ray", "Bo Sun"]


def test_an_old_copy_adds_its_own_mark_and_undoes_nothing(graded):
    graded.unmarked.type(CY, logic="3").save()
    assert logic(graded.again()) == [7, 8, 3]
    Spreadsheet(graded.out).type(CY, logic="4").type(BO, logic="").save()
    assert logic(graded.again()) == [7, None, 4]
    graded.unmarked.save()
    assert logic(graded.again()) == [7, None, 4]


@pytest.mark.parametrize(("column", "other", "held"), [("logic", "2", True), ("comment", "Unclear", False)])
def test_two_values_for_one_cell_are_both_shown(column, other, held, graded):
    graded.unmarked.type(ADA, **{column: other}).save()
    grade = graded.again()[ADA]
    assert (grade.status == "provisional", graded.gradebook("Homework 5 (9)")[0] == "") == (held, held)
    assert f"two values for {column}" in (graded.out / "index.html").read_text()
    assert "CONFLICT" not in (graded.out / "students" / f"{ADA}.html").read_text()
    assert {row["id"]: row for row in rows_in(graded.out / "marks.csv")}[ADA][column].endswith(f" | {other}")
    Spreadsheet(graded.out).type(ADA, **{column: other}).save()
    assert (graded.again()[ADA].status, graded.last.results.warnings) == ("final", [])


@pytest.mark.parametrize("columns", [slice(0, 2), slice(1, 8)], ids=["ids and names", "names and marks"])
def test_a_sort_of_some_columns_is_refused(columns, graded):
    sheet = Spreadsheet(graded.out)
    one, other = sheet.row(ADA), sheet.row(BO)
    one[columns], other[columns] = other[columns], one[columns]
    sheet.save()
    with pytest.raises(UsageError, match="only some columns were sorted"):
        graded.again()
    sheet.path.unlink()
    assert logic(graded.again()) == [7, 8, None]


@pytest.mark.parametrize("row", ["2.02700E+11,,3", "2.027E+011,Nobody,3"])
def test_a_rounded_id_that_fits_no_one_student_is_refused(row, graded):
    write(graded.out, {"marks.csv": f"id,name,logic\n{row}\n"})
    with pytest.raises(UsageError, match=r"row 2.*rounded"):
        graded.again()


def test_an_id_that_a_spreadsheet_takes_for_a_number_is_known_by_its_revision(course):
    course.grade({"2e3.py": NET_PYTHON})
    set_marks(course.out, {"2e3": {"id": "2000", "logic": "4"}})
    assert course.grade({"2e3.py": NET_PYTHON})["2e3"].score == 94


def test_a_file_made_by_a_program_can_change_its_own_marks(graded):
    for value in (1, 2, 1):
        write(graded.out, {"marks.csv": f"id,logic\n{CY},{value}\n{ADA},\n"})
        assert logic(graded.again()) == [7, 8, value]


def test_an_absentees_zero_does_not_outlive_the_absence(graded):
    set_marks(graded.out, {DEE: {"results": "0", "on_time": "0", "logic": "0"}})
    assert graded.again()[DEE].status == "final"
    grade = graded.grade(download(DEE))[DEE]
    assert ([criterion.score for criterion in grade.criteria], grade.mark_is_stale) == ([None] * 3, True)
    assert graded.gradebook("Homework 5 (9)")[3] == ""
    set_marks(graded.out, {DEE: {"results": "", "on_time": "", "logic": "9"}})
    assert graded.again()[DEE].score == 99


def test_an_override_waits_after_a_resubmission_until_it_is_kept(graded):
    set_marks(graded.out, {ADA: {"results": "40"}})  # saved, but not yet read, when the new work comes
    grade = graded.grade(download(ADA, attempt=2))[ADA]
    assert (points(grade), points(grade, "logic"), grade.status) == (None, 7, "provisional")
    assert grade.findings[0].title == "Waiting for the instructor"
    confirming = Spreadsheet(graded.out).type(ADA, version="")
    confirming.save()
    assert graded.grade(download(ADA, attempt=2))[ADA].score == 57
    graded.grade(download(ADA, attempt=3))
    confirming.save()
    assert points(graded.grade(download(ADA, attempt=3))[ADA]) is None


def test_an_earlier_value_is_listed_and_put_back(graded):
    set_marks(graded.out, {BO: {"logic": "1"}})
    listed = nngrade("history", graded.out, "bo s").stdout.splitlines()
    assert [line.partition("in marks.csv  ")[2] for line in listed[:-1]] == [
        f'Bo Sun ({BO}): logic blank -> "8"',
        f'Bo Sun ({BO}): logic "8" -> "1"',
    ]
    nngrade("history", graded.out, "--restore", listed[1].split()[0])
    assert grades_in(graded.out)[BO]["score"] == 98
    assert "not the number" in nngrade("history", graded.out, "--restore", 999, expect=2).stderr


def test_half_a_line_of_history_left_by_a_crash_is_passed_over(graded):
    history = Store(graded.out).history
    whole = history.read_bytes()
    history.write_bytes(whole + b'{"when":"20')
    set_marks(graded.out, {CY: {"logic": "6"}})
    graded.again()
    assert logic(graded.again()) == [7, 8, 6]
    assert history.read_bytes().startswith(whole)


@pytest.mark.parametrize("seed", range(5))
def test_no_mark_is_ever_lost_or_given_to_another(seed, course):
    """Every value is unique. It must stay on show until someone who has seen it replaces it."""
    chance, fresh = random.Random(seed), (f"{cents / 100:.2f}" for cents in count(101, 10))
    given, standing = defaultdict(set), defaultdict(set)
    attempts, store = dict.fromkeys([ADA, BO], 1), Store(course.out)
    course.grade(download(*attempts), ROSTER)
    session, sheets = (
        MarkingSession(store, "", Share.asked_for([], "1/1")),
        [(Spreadsheet(course.out), {}) for _ in range(2)],
    )

    def values(cell):
        return set(re.findall(r"\d\.\d\d", cell))

    def give(id, column, seen, value):
        standing[id, column] = standing[id, column] - values(seen) | values(value)
        given[id, column] |= values(value)

    def edit_a_sheet(sheet, unsaved):
        id, column = chance.choice(list(NAMES)), chance.choice(["logic", "results", "comment"])
        if row := sheet.row(id):
            seen = unsaved.get((id, column), [row[sheet.header.index(column)]])[0]
            unsaved[id, column] = seen, chance.choice([next(fresh)] * 4 + [""])
            sheet.type(id, **{column: unsaved[id, column][1]})

    def spoil_a_sheet(sheet, unsaved):
        chance.choice([sheet.read_ids_as_numbers, sheet.rows.sort, lambda: chance.shuffle(sheet.rows)])()
        if chance.random() < 0.3 and (row := sheet.row(id := chance.choice(list(NAMES)))):
            sheet.rows.remove(row)
            for key in [key for key in unsaved if key[0] == id]:
                del unsaved[key]

    def save_a_sheet(sheet, unsaved):
        sheet.save(chance.choice(",;"), chance.choice(["utf-8-sig", "utf-16"]))
        while unsaved:
            key, (seen, value) = unsaved.popitem()
            give(*key, seen, value)
        chance.choice([session.refresh, lambda: update_views(store), add_a_download])()

    def open_a_sheet_again(sheet, unsaved):
        sheet.__init__(course.out)
        unsaved.clear()

    def mark_on_the_page(*_):
        session.refresh()
        id, column = chance.choice(list(session.submissions)), chance.choice(["logic", "results"])
        give(id, column, session.cells(id)[column], value := next(fresh))
        with session.saving() as marks:
            marks.set(id, {column: value}, "review")

    def add_a_download(*_):
        id = chance.choice(list(NAMES))
        attempts[id] = attempts.get(id, 1) + (chance.random() < 0.3)
        assert course.grade(download(id, attempt=attempts[id])).keys() >= attempts.keys()

    actions = [
        *[edit_a_sheet] * 4,
        *[save_a_sheet] * 3,
        spoil_a_sheet,
        open_a_sheet_again,
        mark_on_the_page,
        add_a_download,
    ]
    for _ in range(90):
        chance.choice(actions)(*chance.choice(sheets))
        header, *rows = Spreadsheet(course.out).rows
        shown = {row[0]: dict(zip(header, row, strict=True)) for row in rows}
        for (id, column), must in standing.items():
            assert must <= values(shown[id][column]) <= given[id, column]

    for student in update_views(store).students:
        for criterion in (c for c in student.grade.criteria if c.marked):
            assert {f"{criterion.score:.2f}"} == values(shown[student.grade.id][criterion.id])
    history = store.history.read_text()
    assert len(everything := set().union(*given.values())) > 8
    assert all(value in history for value in everything)
