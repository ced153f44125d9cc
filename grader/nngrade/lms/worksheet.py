"""Moodle's grading worksheet. Its headings are translated, so outside English its columns are known by their cells."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from nngrade.basics.errors import UsageError
from nngrade.basics.table import Table, as_amount, as_heading, as_typed
from nngrade.lms.roster import Person, Roster
from nngrade.lms.times import YEAR, read_time

IDENTIFIER = re.compile(r"(\D+)(\d+)")
SECONDS = {"year": 365 * 86_400, "day": 86_400, "hour": 3600, "min": 60, "sec": 1}
DURATION = re.compile(rf"(\d{{1,4}}) ({'|'.join(SECONDS)})s?")


class Layout(NamedTuple):
    grade: int
    maximum: int | None
    name: int | None
    group: int | None
    due: int | None
    submitted: int | None
    status: Sequence[int]
    """The columns that may be the status."""
    ids: Sequence[int]


def is_english_worksheet(header: list[str]) -> bool:
    return {"identifier", "grade"} <= set(map(as_heading, header))


def read_worksheet(path: Path, table: Table) -> Roster | None:
    """None for a table that is not one."""
    rows, headings = list(table.rows.values()), [as_heading(cell) for cell in table.header]
    columns = [[as_typed(row[place]) for row in rows] for place in range(len(headings))]
    if in_english := is_english_worksheet(table.header):
        if "scale" in headings:
            raise UsageError(f"{path} is for an assignment that Moodle grades on a scale; give it points in Moodle.")
        first = headings.index("identifier")
    else:
        first = 0
    identifiers = [IDENTIFIER.fullmatch(cell) for cell in columns[first]]
    if not in_english and not (all(identifiers) and len({found[1] for found in identifiers if found}) == 1):
        return None
    if not (layout := _by_headings(headings) if in_english else _by_cells(columns)):
        return None
    people = [_person(index, found, rows[index], layout) for index, found in enumerate(identifiers) if found]
    out_of = None
    if people and layout.maximum is not None and not (out_of := as_amount(columns[layout.maximum][people[0].row])):
        raise UsageError(f'{path}: its "{table.header[layout.maximum]}" cannot be read as a number.')
    return Roster(lms="Moodle", header=table.header, rows=rows, people=people, column=layout.grade, out_of=out_of)


def _by_headings(headings: list[str]) -> Layout:
    def places(*names: str) -> list[int]:
        return [place for place, heading in enumerate(headings) if heading in names]

    def place(name: str) -> int | None:
        return next(iter(places(name)), None)

    return Layout(
        grade=headings.index("grade"),
        maximum=place("maximum_grade"),
        name=place("full_name"),
        group=place("group"),
        due=place("due_date"),
        submitted=place("last_modified_(submission)"),
        status=places("status"),
        ids=places("email_address", "id_number", "username"),
    )


def _by_cells(columns: list[list[str]]) -> Layout | None:
    """The order is fixed: identifier, [name, ids], status, [three dates], [group], grade, maximum, words, two times."""

    def where(holds: Callable[[str], object]) -> list[int]:
        return [place for place, cells in enumerate(columns) if all(map(holds, cells))]

    amounts, grades = where(as_amount), where(lambda cell: not cell or as_amount(cell) is not None)
    words, times = where(lambda cell: not re.search(r"^$|\d", cell)), where(lambda c: c == "-" or _has_time(c))
    maxima = [at for at in amounts if len(set(columns[at])) == 1 and at - 1 in grades and at + 1 in words and at > 2]
    if not maxima or len(times := [place for place in times if place > maxima[-1]]) < 2:
        return None
    grade = maxima[-1] - 1
    dates = [
        place for place in where(lambda cell: not cell or (_has_time(cell) and " - " not in cell)) if place < grade
    ]
    texts = [place for place in range(1, grade) if place not in dates]
    is_named = len(texts) > 1 and 2 * len(set(columns[1])) > len(columns[1])  # with blind marking, the status is here
    return Layout(
        grade=grade,
        maximum=maxima[-1],
        name=1 if is_named else None,
        group=texts[-1] if len(texts) > 1 else None,
        due=next((place for place in dates if {place - 1, place + 1} <= set(dates) and any(columns[place])), None),
        submitted=times[0],
        status=texts,
        ids=[place for place in where(lambda cell: "@" in cell) if place < grade],
    )


def _has_time(cell: str) -> bool:
    return bool(re.search(r"\d[:.h]\d\d(\s?[AaPp]\.?[Mm]\.?)?$", cell))


def _person(index: int, identifier: "re.Match[str]", row: list[str], layout: Layout) -> Person:
    def cell(place: int | None) -> str:
        return "" if place is None else as_typed(row[place])

    # After the status itself come remarks: how late it is, and until when an extension runs.
    remarks = [remark for place in layout.status for remark in cell(place).split(" - ")[1:]]
    extensions = [re.split(r"[:\uff1a]\s*(?!\d\d\b(?!.*\d{4}))", r, maxsplit=1)[-1] for r in remarks if _is_dated(r)]
    deadlines = [read_time(text) for text in (cell(layout.due), *extensions) if text]
    late = [remark for remark in remarks if re.search(r"\d\s*[^\W\d]", remark) and not _is_dated(remark)]
    late = [remark for remark in late if "overdue by" not in remark]  # that one is counted up to the download
    late_by = _duration(late[0]) if late else None
    due: datetime | None = deadlines[-1] if deadlines else None
    return Person(
        id=identifier[2],
        name=cell(layout.name) or identifier[0],
        row=index,
        other_ids=tuple(filter(None, map(cell, layout.ids))),
        group=cell(layout.group),
        submitted=cell(layout.submitted),
        due=due,
        late_by=late_by,
        late_by_unknown=not due and bool(deadlines or (late and not late_by)),
    )


def _is_dated(remark: str) -> bool:
    return bool(YEAR.search(remark)) and _has_time(remark)


def _duration(remark: str) -> timedelta | None:
    parts = DURATION.findall(remark) if remark.endswith(" late") else []
    return timedelta(seconds=sum(int(number) * SECONDS[unit] for number, unit in parts)) if parts else None
