"""An LMS's own list of the class: who is in it, and where their grade goes."""

from datetime import datetime, timedelta
from fractions import Fraction

from nngrade.basics.table import as_heading
from nngrade.model.base import Model


class Person(Model):
    id: str
    name: str
    row: int
    other_ids: tuple[str, ...] = ()
    group: str = ""
    submitted: str = ""
    """When, as the worksheet spells it."""
    due: datetime | None = None
    """Their own deadline, with any extension."""
    late_by: timedelta | None = None
    late_by_unknown: bool = False
    """The worksheet says something about their lateness or their deadline that we cannot read."""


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

    def sections(self) -> dict[str, str]:
        """By student. Moodle has groups instead."""
        at = next(
            (place for place, cell in enumerate(self.header) if as_heading(cell) in ("section", "sections")), None
        )
        groups = {person.row: person.group for person in self.people}
        return {id: groups[row] if at is None else self.rows[row][at].strip() for id, row in self.places.items()}
