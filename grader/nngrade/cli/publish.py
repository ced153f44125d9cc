from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from fractions import Fraction
from pathlib import Path

import typer

from nngrade.basics.errors import UsageError
from nngrade.basics.text import count, listing, shorten
from nngrade.canvas.address import read_address, take_token
from nngrade.canvas.api import Canvas
from nngrade.canvas.memory import LOCK, Memory, read_memory
from nngrade.canvas.planning import Planner, Update, in_teams
from nngrade.canvas.posting import Posting
from nngrade.canvas.replies import EXCUSED, CanvasSubmission
from nngrade.classroom.store import Store
from nngrade.classroom.views import update_views
from nngrade.cli.terminal import progress_bar, say
from nngrade.model.grade import points
from nngrade.reports.results import ClassResults


def publish(folder: Path, replacing: Sequence[str], *, is_agreed: bool) -> int:
    store = Store(folder)
    with closing(Canvas(read_address(_memory(store).address), take_token())) as canvas, store.locked(LOCK):
        results = update_views(store)
        planner = _planner(canvas, results, _memory(store), replacing)
        now = {submission.id: submission for submission in canvas.submissions("submission_comments")}
        planner.memory.known |= {id: [now[id].cell] for id in replacing if id in now}
        teams = in_teams(planner.students, canvas.teams_graded_as_one())
        updates = [update for team in teams for update in planner.updates(team, now)]
        needed = [update for update in updates if update.is_needed]

        say(f'"{canvas.assignment.name}" at {canvas.address}', bold=True)
        for update in needed:
            say(f"  {shorten(planner.students[update.id].grade.name, 32):33}{_change(update)}")
        _say_left_out(updates, planner)
        if results.absent:
            say(f"No grade, as they handed in nothing: {listing((s.name for s in results.absent), 20)}.", "yellow")
        if needed:
            _say_what_follows(canvas, results, [now[update.id] for update in needed])
            if not (is_agreed or _agrees(f"Post this for {count(len(needed), 'student')}?")):
                say("Nothing was posted.")
                return 0
        with progress_bar("Posting") as progress:
            done = Posting(canvas, planner, store, now).post(teams, progress)
    _say_left_out(done, planner)
    say(f"Posted for {count(sum(s.is_needed for s in done), 'student')}." if needed else "There is nothing to post.")
    return UsageError.exit_status if any(update.why_not for update in done) else 0


def _memory(store: Store) -> Memory:
    if not (memory := read_memory(store)):
        raise UsageError(f"First grade into {store.folder} from the assignment's address in Canvas; marks are kept.")
    return memory


def _planner(canvas: Canvas, results: ClassResults, memory: Memory, replacing: Sequence[str]) -> Planner:
    assignment, students = canvas.assignment, {student.grade.id: student for student in results.students}
    if assignment.grading_type in ("pass_fail", "not_graded"):
        raise UsageError(f'"{assignment.name}" takes no points in Canvas; set it to display its grade as points.')
    if unknown := [id for id in replacing if id not in students]:
        raise UsageError(f"--replace takes an id from marks.csv, and nobody has the id {listing(unknown)}.")
    out_of = Fraction(str(assignment.points_possible)) if assignment.points_possible else None
    return Planner(students, results.config, memory, out_of)


def _change(update: Update) -> str:
    new = "excused" if update.new == EXCUSED else update.new
    grade = (
        f"{new}, as before" if update.old == update.new else f"{new}, in place of {update.old}" if update.old else new
    )
    return grade + ", with the report" * bool(update.report)


def _say_left_out(updates: Iterable[Update], planner: Planner) -> None:
    reasons: Mapping[str, list[str]] = defaultdict(list)
    for update in (update for update in updates if update.why_not):
        reasons[update.why_not].append(f"{planner.students[update.id].grade.name} ({update.id})")
    for reason, names in reasons.items():
        say(f"Left out, as {reason}: {listing(names, 40)}.", "yellow")


def _say_what_follows(canvas: Canvas, results: ClassResults, posted: Sequence[CanvasSubmission]) -> None:
    assignment, most = canvas.assignment, sum(results.config.rubric.values())
    if assignment.points_possible and assignment.points_possible != most:
        say(f"Our {points(most)} points are scaled to Canvas's {points(assignment.points_possible)}.")
    if assignment.post_manually:
        say('Students will not see these until you choose "Post grades" in Canvas, unless theirs is posted already.')
    else:
        say("Students will see these at once.", bold=True)
    if not canvas.deducts_for_lateness():
        say("Canvas will not deduct for lateness.")
        return
    late = {submission.id for submission in posted if submission.late}
    say(f"Canvas will also deduct for lateness, from {count(len(late), 'student')}.", bold=True)
    if twice := [s.grade.name for s in results.students if s.grade.id in late and s.lost_points_for_lateness]:
        advice = "To stop that, set `left_to_lms = true` under [deadline], and grade again."
        say(f"These would lose points for it twice: {listing(twice, 20)}. {advice}", "red")


def _agrees(question: str) -> bool:
    with suppress(typer.Abort):
        return typer.confirm(question)
    return False
