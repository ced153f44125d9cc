"""Whose grade moved since the last run, and why."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from nngrade.model.grade import points
from nngrade.reports.results import ClassResults, Student


def published_grades(out: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        return {grade["id"]: grade for grade in json.loads((out / "grades.json").read_bytes())["grades"]}
    return {}


def moved(
    before: Mapping[str, Any], results: ClassResults, reruns: Mapping[str, str], new_rubric: bool
) -> Iterator[str]:
    for id in sorted(before.keys() - {student.grade.id for student in results.students}):
        yield f"{before[id]['name']}: {points(before[id]['score'])} -> no grade (dropped)"
    for student in results.students:
        grade, old = student.grade, before.get(student.grade.id)
        if old and (old["score"], old["status"]) != (grade.score, grade.status):
            why = _why(student, old, reruns.get(student.submission.handin, ""), new_rubric)
            held = " so far" * ((old["status"], grade.status) == ("final", "provisional"))
            yield f"{grade.name}: {points(old['score'])} -> {points(grade.score)}{held} ({why})"


def _why(student: Student, old: Any, rerun: str, new_rubric: bool) -> str:
    _, record, grade = student
    was = {criterion["id"]: criterion for criterion in old["criteria"]}
    changed = [criterion for criterion in grade.criteria if criterion.score != was.get(criterion.id, {}).get("score")]
    remarked = any(criterion.marked or was.get(criterion.id, {}).get("marked") for criterion in changed)
    causes = {
        "the hand-in was dropped": not record.stamp.submission and not record.faulted,
        rerun: bool(rerun) and not all(criterion.marked for criterion in changed),
        "its marks are for another version": grade.mark_is_stale and not old["mark_is_stale"] and remarked,
        "marks.csv changed": (remarked and not (rerun and grade.mark_is_stale)) or grade.excused != old["excused"],
        "its lateness changed": grade.days_late != old["days_late"],
        "the late penalty changed": grade.days_late == old["days_late"] > 0 and not (rerun or remarked or new_rubric),
        "the rubric changed": new_rubric,
    }
    return "; ".join(cause for cause, holds in causes.items() if holds) or "a check was held or released"
