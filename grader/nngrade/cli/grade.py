import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path

from nngrade.assignments.registry import built_in, built_in_names, open_assignment, samples
from nngrade.basics.errors import GraderFault, UsageError, in_use
from nngrade.basics.text import count, listing, shorten
from nngrade.classroom.grading import Graded, grade_class
from nngrade.classroom.store import INTEGRITY, Store
from nngrade.cli.examining import Where, examining
from nngrade.cli.terminal import complain, progress_bar, say
from nngrade.languages.pool import cpus
from nngrade.lms.download import Download
from nngrade.model.grade import points

MOST_ROWS = 40
ADDRESS = re.compile(r"\s*\w\w+://|[^/]+/courses/\d")


def grade(
    name: str,
    source: str,
    out: Path,
    jobs: int | None,
    roster: Path | None,
    column: str | None,
    drop: Sequence[str],
    earlier: Sequence[Path],
    where: Where,
) -> int:
    assignment = open_assignment(name)
    is_address = bool(ADDRESS.match(source)) and not Path(source).exists()
    if is_address and (roster or column):
        raise UsageError("Canvas gives the roster itself, so leave out --roster and --column.")
    paths = [*filter(None, [None if is_address else Path(source), roster, *earlier])]
    for path in paths:
        if not path.exists():
            raise UsageError(f"{path} does not exist.")
    with (
        _from_canvas(source, out) if is_address else nullcontext(Path(source)) as submissions,
        examining(assignment, where, [*paths, out, assignment.folder]) as examiner,
        progress_bar("Grading") as progress,
    ):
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


@contextmanager
def _from_canvas(address: str, out: Path) -> Iterator[Download]:
    from nngrade.canvas.address import read_address, take_token
    from nngrade.canvas.api import Canvas
    from nngrade.canvas.fetching import fetched

    with closing(Canvas(read_address(address), take_token())) as canvas, ExitStack() as stack:
        with progress_bar("Downloading") as progress:
            download = stack.enter_context(fetched(canvas, Store(out), progress))
        yield download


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
