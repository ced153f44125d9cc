"""What the text of a mark's cell means."""

from fractions import Fraction

from nngrade.basics.table import as_number
from nngrade.classroom.history import NO_HAND_IN, Revision
from nngrade.model.accommodations import LONGEST_EXTENSION
from nngrade.model.config import Config
from nngrade.model.grade import Mark, points

YES, NO = ("yes", "y", "true", "x", "1", "ex", "excused"), ("", "no", "n", "false", "0")
CONFLICT = "CONFLICT: "


def mark_columns(config: Config) -> list[str]:
    return [*config.rubric, "comment", "excused", "extension_days", "days_late"]


def conflict(one: str, other: str) -> str:
    """The cell holds both values until a person types the right one."""
    return CONFLICT + " | ".join(value.removeprefix(CONFLICT) or "blank" for value in (one, other))


def is_same(column: str, typed: str, stored: str) -> bool:
    """Whether a spreadsheet could have made one from the other by opening and saving it."""
    if typed == stored:
        return True
    if column == "comment":  # a letter that the file's encoding lacks is saved as a question mark
        pairs = zip(typed, stored, strict=True)
        return len(typed) == len(stored) and all(a == b or (a == "?" and not b.isascii()) for a, b in pairs)
    if column == "excused":
        return any(typed.lower() in words and stored.lower() in words for words in (YES, NO))
    return as_number(typed) is not None and as_number(typed) == as_number(stored)


def wanted_instead(column: str, cell: str, config: Config) -> str | None:
    """What the column takes, if this cell is not that."""
    if not cell or column == "comment" or cell.startswith(CONFLICT):
        return None
    if column == "excused":
        return None if cell.lower() in YES + NO else "yes or blank"
    most, value = Fraction(str(config.rubric.get(column, LONGEST_EXTENSION))), _value(column, cell, config)
    if value is not None and value <= most:
        return None
    levels = config.criteria[column].levels if column in config.criteria else {}
    return ", ".join([f"a number from 0 to {points(most)}", *levels, "or blank"])


def _value(column: str, cell: str, config: Config) -> Fraction | None:
    """A level's title stands for its points."""
    levels = config.criteria[column].levels if cell and column in config.criteria else {}
    named = (Fraction(str(worth)) for title, worth in levels.items() if title.casefold() == cell.casefold())
    return next(named, as_number(cell))


def stale_columns(revision: Revision, config: Config) -> list[str]:
    """Those whose mark was given to another version of the hand-in."""
    columns = (*config.rubric, "days_late")
    return [column for column in columns if revision.cell(column) and revision.versions[column] != revision.handin]


def as_mark(revision: Revision, config: Config) -> Mark:
    conflicts = {
        column: cell for column in mark_columns(config) if (cell := revision.cell(column)).startswith(CONFLICT)
    }
    stale = stale_columns(revision, config)

    def is_held(column: str) -> bool:
        if column in conflicts or "excused" in conflicts or (column == "days_late" and "extension_days" in conflicts):
            return True
        if column not in stale:
            return False
        # A person's judgement usually suits the next version too, unless one of the two is no hand-in at all.
        by_hand = column in config.rubric and config.scheme[column].by_hand
        return not by_hand or NO_HAND_IN in (revision.versions[column], revision.handin)

    given = {id: _value(id, revision.cell(id), config) for id in config.rubric}
    days_late = as_number(revision.cell("days_late"))
    return Mark(
        points={id: value for id, value in given.items() if value is not None},
        comment="" if "comment" in conflicts else revision.cell("comment"),
        excused=revision.cell("excused").lower() in YES,
        days_late=None if days_late is None else float(days_late),
        extension_days=float(as_number(revision.cell("extension_days")) or 0),
        stale=frozenset(stale),
        held=frozenset(filter(is_held, (*config.rubric, "days_late"))),
        conflicts={column: cell.removeprefix(CONFLICT) for column, cell in conflicts.items()},
    )
