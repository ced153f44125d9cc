from pathlib import Path

from nngrade.basics.errors import UsageError, in_use
from nngrade.basics.text import count, listing, shorten
from nngrade.classroom.class_scores import open_marks
from nngrade.classroom.merging import merge
from nngrade.classroom.store import Store
from nngrade.classroom.views import update_views
from nngrade.cli.terminal import say


def merge_folders(folder: Path, other: Path) -> None:
    store, theirs = Store(folder), Store(other)
    (class_list, records), (their_list, their_records) = store.read_graded(), theirs.read_graded()
    if not class_list.config.continues(their_list.config):
        raise UsageError(f'{other} holds another assignment, "{their_list.config.title}".')
    if class_list.config.rubric != their_list.config.rubric:
        raise UsageError(f"{other} has another rubric. Grade both folders with the same assignment.toml first.")
    history, marks = open_marks(theirs, their_list, their_records).history, open_marks(store, class_list, records)
    taken, conflicts = merge(marks, history)
    marks.save()
    results = update_views(store)
    if results.in_use:
        say(in_use(results.in_use), "yellow")

    markers = f", given by {listing(dict.fromkeys(change.who for change in taken))}" * bool(taken)
    say(f"Took {count(len(taken), 'mark')} for {count(len({change.id for change in taken}), 'student')}{markers}.")
    for pair in conflicts:
        values = " or ".join(f'"{shorten(change.new, 60)}" from {change.who}' for change in pair)
        say(f"Conflict: {marks.names.get(pair[0].id) or pair[0].id}, {pair[0].column}: {values}.", "yellow")
    if conflicts:
        say(f"Give the right values in `nngrade review {folder}`. Until then, they do not count.")
    if stale := [student.grade.name for student in results.students if student.grade.mark_is_stale]:
        say(f"Marked on an earlier hand-in: {listing(stale)}.")
    if strangers := sorted({change.id for change in taken} - {student.grade.id for student in results.students}):
        say(f"Their marks are kept, but this folder has no hand-in from {listing(strangers)}.")
