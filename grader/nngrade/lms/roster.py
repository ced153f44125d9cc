"""The Canvas gradebook or Moodle's grading worksheet: who is in the class, and where their grade goes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from nngrade.lms.names import read_time
from nngrade.model.base import Model
from nngrade.model.errors import UsageError
from nngrade.model.submission import Submission
from nngrade.model.table import as_heading, as_loose_id, as_number, as_typed, read_table
from nngrade.model.text import listing

GENERIC = ("homework", "assignment", "project", "exercise", "problem")
OTHER_IDS = ("sis_user_id", "sis_login_id", "email_address", "id_number", "username", "integration_id")


class Person(Model):
    id: str
    name: str
    row: int
    other_ids: tuple[str, ...] = ()
    group: str = ""
    submitted: str = ""


class Roster(Model):
    lms: str
    header: list[str]
    rows: list[list[str]]
    people: list[Person]
    column: int
    out_of: Fraction | None
    """What the LMS takes full marks to be."""
    places: dict[str, int] = {}
    """Each student's row, by the id that we use for them."""


def read_roster(path: Path, title: str, column: str | None = None) -> Roster:
    table = read_table(path, _is_header, "Student and ID (from Canvas) or Identifier and Grade (from Moodle)")
    headings, rows = [as_heading(cell) for cell in table.header], list(table.rows.values())

    def cell(row: list[str], *wanted: str) -> str:
        return ", ".join(as_typed(row[headings.index(name)]) for name in wanted if name in headings)

    def person(index: int, id: str, name: str) -> Person:
        row = rows[index]
        others = tuple(filter(None, (cell(row, heading) for heading in OTHER_IDS)))
        return Person(
            id=id,
            name=name,
            row=index,
            other_ids=others,
            group=cell(row, "group"),
            submitted=cell(row, "last_modified_(submission)"),
        )

    if "id" in headings:
        names = [cell(row, "student") or cell(row, "lastname", "firstname") for row in rows]
        people = [
            person(i, cell(row, "id").removesuffix(".0"), names[i])
            for i, row in enumerate(rows)
            if cell(row, "id") and names[i] != "Student, Test"
        ]
        choices = [i for i, name in enumerate(table.header) if re.search(r"\(\d+\)\s*$", name)]
        at = _column(path, table.header, choices, title, column)
        out_of = next((as_number(row[at]) for row in rows if "points_possible" in map(as_heading, row)), None)
    else:
        numbers = [re.search(r"\d+$", row[0].strip()) for row in rows]
        people = [
            person(i, number[0], cell(rows[i], "full_name") or as_typed(rows[i][1]))
            for i, number in enumerate(numbers)
            if number
        ]
        at = _column(path, table.header, [i for i, name in enumerate(headings) if name == "grade"], title, column)
        out_of = next((as_number(row[at + 1]) for row in rows if len(row) > at + 1), None)
    if len({person.id for person in people}) < len(people):
        twice = next(id for id, times in Counter(person.id for person in people).items() if times > 1)
        raise UsageError(f"{path} has two rows with the id {twice}.")
    lms = "Canvas" if "id" in headings else "Moodle"
    return Roster(lms=lms, header=table.header, rows=rows, people=people, column=at, out_of=out_of)


def _is_header(row: list[str]) -> bool:
    """Moodle translates its headings, so there it is the number of them that tells."""
    headings = [as_heading(cell) for cell in row if cell.strip()]
    is_canvas = "id" in headings and not {"student", "lastname"}.isdisjoint(headings)
    return is_canvas or {"identifier", "grade"} <= set(headings) or (len(headings) >= 7 and "id" not in headings)


def _column(path: Path, header: list[str], choices: list[int], title: str, asked: str | None) -> int:
    def plain(name: str) -> str:
        return as_heading(re.sub(r"\(\d+\)\s*$", "", name))

    if asked:
        exact = [i for i, name in enumerate(header) if as_heading(asked) in (as_heading(name), plain(name))]
        fits = exact or [i for i in choices if asked.lower() in header[i].lower()]
    else:
        word = re.split(r"\W", title.lower())[0]
        named = [i for i in choices if plain(header[i]) == plain(title)]
        fits = (
            choices
            if len(choices) == 1
            else named or [i for i in choices if len(word) > 3 and word not in GENERIC and word in header[i].lower()]
        )
    if len(fits) != 1:
        options = listing((f'"{header[i]}"' for i in choices or range(len(header))), 40)
        raise UsageError(f"Say with --column which column of {path} takes these grades: the choices are {options}.")
    return fits[0]


def enrol(submissions: Sequence[Submission], lms: str, roster: Roster) -> tuple[list[Submission], Roster]:
    """Gives the submissions their students' names, and the roster each one's row. Nobody is matched on a guess."""
    index: dict[tuple[str, str], list[Person]] = defaultdict(list)
    for person in roster.people:
        keys = {("name", _name(person.name)), ("group", person.group), *_spellings("id", person.id)}
        for key in keys.union(*(_spellings("other", id) for id in person.other_ids)):
            index[key].append(person)
    claims = [pair for submission in submissions for pair in _members(submission, lms == roster.lms, index)]
    claimed = Counter(person.row for _, person in claims if person)
    places = {submission.id: person.row for submission, person in claims if person and claimed[person.row] == 1}
    ids = {submission.id for submission, _ in claims}
    places |= {person.id: person.row for person in roster.people if not claimed[person.row] and person.id not in ids}
    return [submission for submission, _ in claims], roster.model_copy(update={"places": places})


def _members(
    submission: Submission, same_lms: bool, index: Mapping[tuple[str, str], list[Person]]
) -> Iterator[tuple[Submission, Person | None]]:
    own = _spellings("id", submission.id)
    others = [*_spellings("other", submission.id), *_spellings("other", submission.email)]
    # A plain folder has no name beside its id, and may be called after either.
    keys = (
        own if same_lms else [*others, ("name", _name(submission.name or submission.id)), *own * (not submission.name)]
    )
    if same_lms and submission.name and (team := index.get(("group", submission.name))):
        for person in team:
            yield (_named(submission, person).model_copy(update={"id": person.id, "team": submission.id}), person)
    elif found := next((index[key] for key in keys if key[1] and len(index.get(key, ())) == 1), None):
        yield _named(submission, found[0]), found[0]
    else:
        yield submission, None


def _spellings(kind: str, id: str) -> list[tuple[str, str]]:
    """The exact one first."""
    return [(kind, id), (f"loose {kind}", as_loose_id(id))]


def _named(submission: Submission, person: Person) -> Submission:
    time = submission.submitted_at or read_time(person.submitted)
    return submission.model_copy(update={"name": person.name, "submitted_at": time})


def _name(name: str) -> str:
    return " ".join(sorted(re.findall(r"[^\W_]+", name.lower())))
