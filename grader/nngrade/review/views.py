"""What the marking page shows: one student's sheet, and the class list."""

from collections.abc import Mapping
from operator import itemgetter
from typing import Any, NamedTuple

from nngrade.classroom.history import HAND_IN
from nngrade.classroom.store import archive_of
from nngrade.model.config import Config
from nngrade.model.grade import points
from nngrade.reports.pages import listings, templates
from nngrade.review.marking import MarkChange, Tab
from nngrade.review.session import MarkingSession

QUARTERS = 4
DRAWN_AHEAD = 2


class Level(NamedTuple):
    title: str
    points: str


def levels_of(config: Config) -> dict[str, list[Level]]:
    """For each criterion that a person marks, from the lowest up. Without levels of its own, it goes in quarters."""
    found = {}
    for id, criterion in config.scheme.items():
        own = [Level(title, points(worth)) for title, worth in sorted(criterion.levels.items(), key=itemgetter(1))]
        if criterion.by_hand:
            found[id] = own or [Level("", points(config.rubric[id] * n / QUARTERS)) for n in range(QUARTERS + 1)]
    return found


def sheet(session: MarkingSession, tab: Tab, id: str, others: Mapping[str, str]) -> dict[str, Any]:
    student, cells = session.students[id], session.cells(id)
    facts = {
        "session": session,
        "tab": tab,
        "student": student,
        "grade": student.grade,
        "own": {criterion.id: criterion.score for criterion in session.graders_own(id).criteria},
        "mark": session.mark_of(id),
        "cells": cells,
        "levels": levels_of(session.config),
        "left": len(session.waiting.intersection(session.mine)),
        "other_marker": others.get(student.submission.handin),
        "archive": archive_of(student.submission.handin),
        "listings": listings(student.record.sources, student.grade.findings),
    }
    parts = templates().get_template("staff/review/sheet.html").make_module(facts)
    return {
        "id": id,
        "version": cells[HAND_IN],
        "seen": cells,
        "parts": {name: getattr(parts, name)() for name in ("who", "panel", "code")},
        "undo": _summary(session, tab, tab.undoable),
        "redo": _summary(session, tab, tab.redoable),
        "ahead": [other for other in session.after(id) if other in session.waiting][:DRAWN_AHEAD],
    }


def _summary(session: MarkingSession, tab: Tab, steps: list[list[MarkChange]]) -> dict[str, Any] | None:
    if not steps:
        return None
    ids = {change.after.id for change in steps[-1]} & session.students.keys()
    return {"what": tab.describe(steps[-1]), "is_bulk": len({session.submissions[id].handin for id in ids}) > 1}


def class_list(session: MarkingSession, tab: Tab) -> list[dict[str, Any]]:
    mine, rows = set(session.mine), []
    for id, student in session.students.items():
        grade, mark, is_in = student.grade, session.mark_of(id), student.has_handed_in
        is_open = not grade.excused and (is_in or id in session.waiting)
        tags = {
            "unmarked": is_open and any(c.by_hand and c.score is None for c in grade.criteria),
            "pending": (is_open and grade.is_waiting) or bool(mark.conflicts),
            "changed": grade.mark_is_stale,
            "late": student.is_late,
            "absent": not is_in,
            "excused": grade.excused,
        }
        rows.append(
            {
                "id": id,
                "name": tab.name(id),
                "section": session.sections.get(id, ""),
                "score": points(grade.score) if grade.status == "final" and not grade.excused else "",
                "tags": [tag for tag in tags if tags[tag]],
                "is_mine": id in mine,
            }
        )
    return rows
