from pathlib import Path

from nngrade.basics.errors import UsageError, in_use
from nngrade.classroom.class_scores import open_marks
from nngrade.classroom.history import HAND_IN, Change
from nngrade.classroom.marks import Marks
from nngrade.classroom.store import Store
from nngrade.classroom.views import update_views
from nngrade.cli.terminal import say


def history(folder: Path, student: str, restore: int | None) -> None:
    store = Store(folder)
    marks = open_marks(store, *store.read_graded())
    ids = _students(marks, student)
    changes = {
        number: change
        for number, change in enumerate(marks.history.changes, 1)
        if change.id in ids and (change.column != HAND_IN or change.old)
    }
    if restore is None:
        for number, change in changes.items():
            say(f"{number:4}  {change.when:%Y-%m-%d %H:%M}  {change.who}, in {change.how}  {_describe(marks, change)}")
        say("--restore N puts back the value that change N replaced." if changes else "No mark has been given yet.")
        return
    if restore not in changes or changes[restore].column == HAND_IN:
        raise UsageError(f"{restore} is not the number of a change to a mark; `nngrade history {folder}` lists them.")
    change = changes[restore]
    earlier = [c for c in marks.history.changes[: restore - 1] if (c.id, c.column) == (change.id, change.column)]
    marks.set(change.id, {change.column: change.old}, "history", {c.column: c.version for c in earlier})
    marks.save()
    if held := update_views(store).in_use:
        say(in_use(held), "yellow")
    say(f"{_name(marks, change.id)}: {change.column} is {_quoted(change.old)} again. The reports are up to date.")


def _students(marks: Marks, wanted: str) -> set[str]:
    if wanted in marks.history.latest:
        return {wanted}
    ids = {id for id in marks.history.latest if wanted.casefold() in _name(marks, id).casefold()}
    if not ids:
        raise UsageError(f'No student has the id or the name "{wanted}".')
    return ids


def _describe(marks: Marks, change: Change) -> str:
    kept = f"{_quoted(change.new)} kept for the hand-in {change.version}"
    moved = f"{_quoted(change.old)} -> {_quoted(change.new)}"
    return f"{_name(marks, change.id)}: {change.column} {kept if change.old == change.new else moved}"


def _name(marks: Marks, id: str) -> str:
    return f"{name} ({id})" if (name := marks.names.get(id)) else id


def _quoted(value: str) -> str:
    return f'"{" ".join(value.split())}"' if value else "blank"
