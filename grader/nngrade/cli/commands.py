"""Every command's arguments and help."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from nngrade.cli.terminal import say

app = typer.Typer(
    help="Grades Java and Python assignments: two built-in neural networks, or any that you make from a solution.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

AssignmentName = Annotated[
    str, Argument(metavar="ASSIGNMENT", help="A folder made by init, or a built-in such as hebb or neuralnet.")
]
Results = Annotated[Path, Argument(metavar="DIR", help="A folder that grade wrote.")]
OutFolder = Annotated[Path, Option(metavar="DIR", help="The folder to write into.")]
OutZip = Annotated[Path, Option(metavar="ZIP", help="The zip to write.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Container = Annotated[bool, Option("--container", help="Run programs in Docker or Podman, even if that is not needed.")]
Unconfined = Annotated[bool, Option("--unconfined", help="Run students' code with all of your own rights.")]
Earlier = Annotated[
    list[Path] | None,
    Option(metavar="FOLDER", help="An earlier term's submissions, to look for copies in. Repeatable."),
]


@app.command()
def demo(out: OutFolder = Path("nngrade-demo"), container: Container = False) -> None:
    """Grade the sample classes."""
    from nngrade.cli.examining import chosen
    from nngrade.cli.grade import demo

    raise typer.Exit(demo(out, chosen("here", container=container)))


@app.command()
def check(
    assignment: AssignmentName,
    path: Annotated[Path, Argument(help="A source file, a folder or an archive.")],
    as_json: AsJson = False,
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write the report as a page.")] = None,
    container: Container = False,
    unconfined: Unconfined = False,
) -> None:
    """Check one hand-in."""
    from nngrade.cli.check import check

    raise typer.Exit(check(assignment, path, as_json, html, container=container, unconfined=unconfined))


@app.command()
def grade(
    assignment: AssignmentName,
    submissions: Annotated[
        str, Argument(help="A Canvas assignment's address, an LMS's download, or a folder of submissions.")
    ],
    out: OutFolder,
    jobs: Annotated[
        int | None, Option(min=1, max=256, help="How many to run at once. Default: one for each CPU.")
    ] = None,
    roster: Annotated[Path | None, Option(metavar="CSV", help="A gradebook export, or Moodle's worksheet.")] = None,
    column: Annotated[str | None, Option(metavar="NAME", help="The roster's column for these grades.")] = None,
    drop: Annotated[
        list[str] | None, Option(metavar="ID", help="Take this student's hand-in out of the class. Repeatable.")
    ] = None,
    earlier: Earlier = None,
    container: Container = False,
    unconfined: Unconfined = False,
) -> None:
    """Grade a class. Grading into the same folder again adds to it, and runs only what changed."""
    from nngrade.cli.examining import chosen
    from nngrade.cli.grade import grade

    where = chosen("confined", container=container, unconfined=unconfined)
    raise typer.Exit(grade(assignment, submissions, out, jobs, roster, column, drop or [], earlier or [], where))


@app.command()
def publish(
    folder: Results,
    yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False,
    replace: Annotated[
        list[str] | None, Option(metavar="ID", help="Post this grade although it was changed in Canvas. Repeatable.")
    ] = None,
) -> None:
    """Post the final grades and the reports to Canvas. It shows what would change, and asks."""
    from nngrade.cli.publish import publish

    raise typer.Exit(publish(folder, replace or [], is_agreed=yes))


@app.command()
def init(
    kind: Annotated[
        str, Argument(metavar="KIND", help="function or program, for your own; or hebb, neuralnet, perceptron, scores.")
    ],
    folder: Annotated[Path, Argument(metavar="DIR")],
    solution: Annotated[Path | None, Option(metavar="FILE", help="Java or Python; a file or a folder.")] = None,
    examples: Annotated[
        Path | None,
        Option(metavar="PATH", help="A file with one call to a line; or for a program, a folder of NAME.in."),
    ] = None,
    generator: Annotated[Path | None, Option(metavar="FILE", help="Python: generate(rng) gives one more.")] = None,
    handout: Annotated[Path | None, Option(metavar="FILE", help="Your own handout.")] = None,
    data: Annotated[Path | None, Option(metavar="FOLDER", help="hebb: the course's own data files.")] = None,
    letters: Annotated[str | None, Option(metavar="WXYZ", help="hebb: the letters to draw, or to name.")] = None,
    homework: Annotated[int | None, Option(metavar="{3,4,5}", help="hebb: which homework. Default: 5.")] = None,
) -> None:
    """Make an assignment from your solution and a few examples, or from a built-in."""
    from nngrade.cli.authoring import init

    own = {"solution": solution, "examples": examples, "generator": generator, "handout": handout}
    options = own | {"data": data, "letters": letters, "homework": homework}
    init(kind, folder, {name: value for name, value in options.items() if value is not None})


@app.command()
def validate(assignment: AssignmentName) -> None:
    """Run the solution and its mutants, and say how strong the cases are."""
    from nngrade.cli.authoring import validate_folder

    validate_folder(assignment)


@app.command()
def reference(assignment: AssignmentName, out: OutFolder) -> None:
    """Write the right outputs."""
    from nngrade.assignments.registry import open_assignment
    from nngrade.basics.disk import write_files
    from nngrade.basics.text import listing

    files = open_assignment(assignment).shape.golden_files()
    write_files(out, {name: text.encode() for name, text in files.items()})
    say(f"Wrote {listing(files, 12)} in {out}.")


@app.command()
def doctor(container: Container = False) -> None:
    """Test this machine: the JDK, the confinement, and a real run in each language."""
    from nngrade.cli.doctor import doctor
    from nngrade.cli.examining import chosen

    raise typer.Exit(doctor(chosen("confined", container=container)))


@app.command()
def handout(assignment: AssignmentName, out: OutZip) -> None:
    """Write the students' kit: the handout, the data, starter files and the checker."""
    from nngrade.assignments.registry import open_assignment
    from nngrade.bundles.kit import kit_files

    _write_zip(out, kit_files(open_assignment(assignment)))
    say(f"Wrote {out}. It holds some right outputs, but no solution, no secret case and not your seed.")


@app.command()
def gradescope(assignment: AssignmentName, out: OutZip) -> None:
    """Write an autograder to upload to Gradescope."""
    from nngrade.assignments.registry import open_assignment
    from nngrade.bundles.autograder import autograder_files, settings_to_enter
    from nngrade.reports.text import bullets

    opened = open_assignment(assignment)
    _write_zip(out, autograder_files(opened))
    say(
        bullets(
            f"Wrote {out}. Upload it to a programming assignment with these settings", settings_to_enter(opened.config)
        )
    )


@app.command()
def similarity(
    submissions: Annotated[Path, Argument(help="An LMS's download, or a folder with an entry for each student.")],
    assignment: Annotated[
        str | None, Option(metavar="A", help="Discount its given code, and compare with our samples.")
    ] = None,
    earlier: Earlier = None,
    as_json: AsJson = False,
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write the pairs side by side.")] = None,
) -> None:
    """Look for copied work, running none of it."""
    from nngrade.cli.similarity import similarity

    similarity(submissions, assignment, earlier or [], as_json, html)


@app.command()
def review(
    folder: Results,
    marker: Annotated[str | None, Option(metavar="NAME", help="For the history. Default: your user name.")] = None,
    section: Annotated[list[str] | None, Option(metavar="NAME", help="Mark only this section. Repeatable.")] = None,
    share: Annotated[str, Option(metavar="1/2", help="Mark only this part of the class.", show_default=False)] = "1/1",
    port: Annotated[int, Option(min=0, max=65535, help="Default: the one that the class page links to.")] = 0,
    browser: Annotated[bool, Option(help="Open the page in the browser.")] = True,
    unconfined: Annotated[bool, Option("--unconfined", help="Draw documents with all of your own rights.")] = False,
) -> None:
    """Mark by hand, with one key or click for each student."""
    from nngrade.classroom.store import Store
    from nngrade.container.client import ContainerConverter
    from nngrade.review.server import serve
    from nngrade.review.session import MarkingSession
    from nngrade.review.shares import Share

    session = MarkingSession(Store(folder), " ".join((marker or "").split()), Share.asked_for(section or [], share))
    converter = ContainerConverter([folder], say, unconfined=unconfined)
    serve(session, converter, port, announce=say, open_browser=browser)


@app.command()
def merge(
    folder: Results,
    other: Annotated[Path, Argument(metavar="OTHER", help="Another marker's copy of that folder.")],
) -> None:
    """Take in the marks from another copy of a results folder, and show any conflict."""
    from nngrade.cli.merge import merge_folders

    merge_folders(folder, other)


@app.command()
def history(
    folder: Results,
    student: Annotated[str, Argument(help="An id, or part of a name. Default: everyone.", show_default=False)] = "",
    restore: Annotated[int | None, Option(metavar="N", help="Put back the value that change N replaced.")] = None,
) -> None:
    """List every change to the marks, or put an earlier value back."""
    from nngrade.cli.history import history

    history(folder, student, restore)


def _write_zip(path: Path, files: dict[str, bytes]) -> None:
    from nngrade.basics.disk import write_whole, zipped

    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, zipped(files.items()))
