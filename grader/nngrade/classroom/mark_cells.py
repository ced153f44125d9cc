"""What the text of a mark's cell means."""

from fractions import Fraction

from nngrade.classroom.history import NO_HAND_IN, Revision
from nngrade.model.config import CRITERIA, Config, Criterion
from nngrade.model.grade import Mark, points
from nngrade.model.table import as_number

YES, NO = ("yes", "y", "true", "x", "1", "ex", "excused"), ("", "no", "n", "false", "0")
LONGEST_EXTENSION = 365
CONFLICT = "CONFLICT: "


def mark_columns(config: Config) -> list[str]:
    return [*(id for id in CRITERIA if id in config.rubric), "comment", "excused", "extension_days"]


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
    most = next((Fraction(str(most)) for id, most in config.rubric.items() if id == column), LONGEST_EXTENSION)
    value = as_number(cell)
    return None if value is not None and value <= most else f"a number from 0 to {points(most)}, or blank"


def stale_criteria(revision: Revision, config: Config) -> list[Criterion]:
    """Those whose mark was given to another version of the hand-in."""
    return [id for id in config.rubric if revision.cell(id) and revision.versions[id] != revision.handin]


def as_mark(revision: Revision, config: Config) -> Mark:
    conflicts = {
        column: cell for column in mark_columns(config) if (cell := revision.cell(column)).startswith(CONFLICT)
    }
    stale = stale_criteria(revision, config)

    def is_held(id: Criterion) -> bool:
        if id in conflicts or "excused" in conflicts or (id == "on_time" and "extension_days" in conflicts):
            return True
        # A flowchart's mark usually suits the next version too, unless one of the two is no hand-in at all.
        return id in stale and (id != "logic" or NO_HAND_IN in (revision.versions[id], revision.handin))

    given = {id: as_number(revision.cell(id)) for id in config.rubric}
    return Mark(
        points={id: value for id, value in given.items() if value is not None},
        comment="" if "comment" in conflicts else revision.cell("comment"),
        excused=revision.cell("excused").lower() in YES,
        extension_days=float(as_number(revision.cell("extension_days")) or 0),
        stale=frozenset(stale),
        held=frozenset(filter(is_held, config.rubric)),
        conflicts={column: cell.removeprefix(CONFLICT) for column, cell in conflicts.items()},
    )
