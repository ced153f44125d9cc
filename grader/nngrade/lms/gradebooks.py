"""Recognises a roster, and reads the two that have a column for each assignment: Canvas's and Brightspace's."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from nngrade.basics.errors import UsageError
from nngrade.basics.table import Table, as_amount, as_heading, as_typed, read_table
from nngrade.basics.text import listing
from nngrade.lms.roster import Person, Roster
from nngrade.lms.worksheet import is_english_worksheet, read_worksheet

KNOWN = "a Canvas or Brightspace gradebook export, or Moodle's grading worksheet"
OTHER_IDS = ("sis_user_id", "sis_login_id", "integration_id", "orgdefinedid", "username", "email")
CANVAS_ITEM = re.compile(r"(.*?)\s*\(\d+\)\s*")
BRIGHTSPACE_ITEM = re.compile(r"(.*?) Points Grade(?: <Numeric MaxPoints:([\d.,]+)[^>]*>)?\s*", re.IGNORECASE)
FEWEST_WORKSHEET_COLUMNS = 7
TEST_STUDENT = "Student, Test"


class Wanted(NamedTuple):
    """Which column takes the grades."""

    names: Sequence[str]
    """What the assignment is called."""
    asked: str | None = None


def read_roster(path: Path, wanted: Wanted) -> Roster:
    table = read_table(path, _may_be_header, f"the columns of {KNOWN}")
    if any(2 * sum(map(bool, row)) > len(table.header) for row in table.above.values()):
        raise UsageError(f"{path} has students above its header row; undo the sort, or export it again.")
    return _recognised(path, table, wanted)


def with_column(roster: Roster, asked: str) -> Roster:
    table = Table(roster.header, dict(enumerate(roster.rows)), ",")
    return _recognised(Path("the roster"), table, Wanted([], asked))


def _recognised(path: Path, table: Table, wanted: Wanted) -> Roster:
    read = _canvas if _is_canvas(table.header) else _brightspace if _is_brightspace(table.header) else None
    roster = read(path, table, wanted) if read else read_worksheet(path, table)
    if not roster:
        raise UsageError(f"{path} is not {KNOWN} with grades in points.")
    if twice := [id for id, times in Counter(person.id for person in roster.people).items() if times > 1]:
        raise UsageError(f"{path} has two rows with the id {twice[0]}; if a spreadsheet rounded it, export it again.")
    return roster


def assignment_names(title: str, folder: Path) -> list[str]:
    """The title, its part before a colon or a dot, and the folder's name."""
    return [title, re.split(r":|(?<=[A-Za-z])\.(?=[A-Za-z])", title)[0], folder.resolve().name]


def _may_be_header(row: list[str]) -> bool:
    """A translated worksheet is known by its cells, so any wide row of words is looked at more closely."""
    words = [cell for cell in row if cell.strip()]
    is_wide = len(words) >= FEWEST_WORKSHEET_COLUMNS and not re.search(r"\d", row[0])
    return _is_canvas(row) or _is_brightspace(row) or is_english_worksheet(row) or is_wide


def _is_canvas(header: list[str]) -> bool:
    headings = set(map(as_heading, header))
    return "id" in headings and not headings.isdisjoint({"student", "lastname"})


def _is_brightspace(header: list[str]) -> bool:
    headings = set(map(as_heading, header))
    return "end_of_line_indicator" in headings and not headings.isdisjoint({"orgdefinedid", "username"})


def _canvas(path: Path, table: Table, wanted: Wanted) -> Roster:
    people = []
    for index, cells in enumerate(table.by_heading()):
        name = cells.get("student") or _last_first(cells, "lastname", "firstname")
        if cells["id"] and name != TEST_STUDENT:
            people.append(Person(id=cells["id"].removesuffix(".0"), name=name, row=index, other_ids=_other_ids(cells)))
    rows = list(table.rows.values())
    at = _column(path, table, CANVAS_ITEM, people, wanted)
    out_of = None
    for row in rows:
        if "points_possible" in map(as_heading, row) and (out_of := as_amount(row[at])) is None and row[at].strip():
            raise UsageError(f'{path}: the Points Possible of "{table.header[at]}" cannot be read as a number.')
    return Roster(lms="Canvas", header=table.header, rows=rows, people=people, column=at, out_of=out_of)


def _brightspace(path: Path, table: Table, wanted: Wanted) -> Roster:
    people = []
    for index, cells in enumerate(table.by_heading()):
        if ids := _other_ids(cells):
            name = _last_first(cells, "last_name", "first_name") or ids[0]
            people.append(Person(id=ids[0], name=name, row=index, other_ids=ids))
    at = _column(path, table, BRIGHTSPACE_ITEM, people, wanted)
    item = BRIGHTSPACE_ITEM.fullmatch(table.header[at])
    out_of = as_amount(item[2]) if item and item[2] else None
    rows = list(table.rows.values())
    return Roster(lms="Brightspace", header=table.header, rows=rows, people=people, column=at, out_of=out_of)


def _last_first(cells: Mapping[str, str], *headings: str) -> str:
    return ", ".join(filter(None, map(cells.get, headings)))


def _other_ids(cells: Mapping[str, str]) -> tuple[str, ...]:
    """Brightspace puts # in front of each."""
    return tuple(filter(None, (cells.get(heading, "").removeprefix("#") for heading in OTHER_IDS)))


def _column(path: Path, table: Table, item: "re.Pattern[str]", people: Sequence[Person], wanted: Wanted) -> int:
    """Unasked, only an empty column with the assignment's own name is taken."""
    header, rows = table.header, list(table.rows.values())
    titles = {place: found[1] for place, cell in enumerate(header) if (found := item.fullmatch(cell))}
    if wanted.asked:
        asked = _words(wanted.asked)
        exact = [place for place, cell in enumerate(header) if asked in (_words(cell), _words(titles.get(place, cell)))]
        fits = [place for place in exact if place in titles or not titles]
        fits = fits or [place for place in titles if asked in _words(header[place])]
    else:
        names = {_words(name).replace(" ", "") for name in wanted.names}
        named = [place for place, title in titles.items() if _words(title).replace(" ", "") in names]
        ungraded = all(as_typed(rows[p.row][place]).upper() in ("", "EX", "N/A") for place in named for p in people)
        fits = named if ungraded else []
    if len(fits) != 1:
        options = listing((f'"{header[place]}"' for place in titles or range(len(header))), 40)
        raise UsageError(f"Say with --column which column of {path} takes these grades: the choices are {options}.")
    return fits[0]


def _words(text: str) -> str:
    """With a space at each end, so that "homework 5" is not found in "homework 50"."""
    return " " + " ".join(re.findall(r"\d+(?:\.\d+)*|[^\W\d_]+", text.casefold())) + " "
