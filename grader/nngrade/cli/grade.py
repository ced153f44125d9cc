from collections.abc import Sequence
from pathlib import Path

from nngrade.assignments.registry import built_in, built_in_names, open_assignment, samples
from nngrade.classroom.grading import Graded, grade_class
from nngrade.classroom.store import INTEGRITY
from nngrade.cli.examining import Where, examining
from nngrade.cli.terminal import complain, progress_bar, say
from nngrade.languages.pool import cpus
from nngrade.model.errors import GraderFault, UsageError, in_use
from nngrade.model.grade import points
from nngrade.model.text import count, listing, shorten

MOST_ROWS = 40


def grade(
    name: str,
    submissions: Path,
    out: Path,
    jobs: int | None,
    roster: Path | None,
    column: str | None,
    drop: Sequence[str],
    earlier: Sequence[Path],
    where: Where,
) -> int:
    assignment = open_assignment(name)
    for path in filter(None, [submissions, roster, *earlier]):
        if not path.exists():
            raise UsageError(f"{path} does not exist.")
    secrets = filter(None, [submissions, out, assignment.folder, roster, *earlier])
    with examining(assignment, where, secrets) as examiner, progress_bar("Grading") as progress:
        graded = grade_class(
            examiner,
            submissions,
            out,
            jobs=jobs or min(cpus(), examiner.most_jobs),
            roster=roster,
            column=column,
            drop=drop,
            earlier_terms=earlier,
            progress=progress,
        )
    return _summarise(graded, out)


def demo(out: Path, where: Where) -> int:
    statuses = []
    for kind in built_in_names():
        with examining(open_assignment(built_in(kind)), where) as examiner, progress_bar("Grading") as progress:
            jobs = min(cpus(), examiner.most_jobs)
            graded = grade_class(examiner, samples(kind), out / kind, jobs=jobs, progress=progress)
        statuses.append(_summarise(graded, out / kind))
        say()
    say("The samples were written by a language model; none is a real student's work.")
    return max(statuses)


def _summarise(graded: Graded, out: Path) -> int:
    results = graded.results
    say(results.config.title, bold=True)
    for student in results.students if len(results.students) <= MOST_ROWS else ():
        grade, finding = student.grade, student.first_finding
        total = "excused" if grade.excused else f"{points(grade.score):>5} / {points(grade.max_score)}"
        star = "*" if grade.status == "provisional" else " "
        say(f"  {shorten(grade.name, 32):33}{total:>11}{star} {finding.title if finding else ''}".rstrip())
    say(
        f"{count(len(results.students), 'student')}: {graded.ran:,} run, {results.provisional:,} provisional (*), "
        f"{results.late:,} lost points for lateness."
    )
    for line in graded.moved:
        say(f"  moved  {line}")
    if graded.carried_over:
        say(f"Kept from an earlier download (--drop ID removes one): {listing(graded.carried_over, 4)}.")
    if graded.marks_kept:
        say(
            f"marks.csv was an older copy, or had lost rows, so the marks of {listing(graded.marks_kept)} were put "
            "back. To remove a mark, open the file again and empty its cell.",
            "yellow",
        )
    for title, students in results.needing_attention():
        say(f"{title}: {listing(student.grade.name for student in students)}.", "yellow")
    if results.similar_groups:
        say(f"Similar work: {count(results.similar_groups, 'group')} to look at, in {out / INTEGRITY}.", "yellow")
    if results.absent:
        say(f"Handed in nothing: {listing((student.name for student in results.absent), 20)}.", "yellow")
    for warning in results.warnings:
        say(warning, "yellow")
    for note in results.notes:
        say(note)
    for title, students_left in results.unmarked.items():
        say(f"{title} is unmarked for {students_left:,}: run `nngrade review {out}`, or fill in {out / 'marks.csv'}.")
    say(f"Open {out / 'index.html'}", bold=True)
    for message, students in (faults := results.our_faults()):
        complain(f"Our fault, not theirs, for {count(len(students), 'student')}: {message}")
    if results.in_use:
        complain(in_use(results.in_use))
    return GraderFault.exit_status if faults else UsageError.exit_status if results.in_use else 0
