"""Printing. Nothing that reaches the terminal can carry a control character or markup."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from nngrade.basics.text import printable


def say(text: str = "", colour: str | None = None, *, bold: bool = False) -> None:
    typer.secho(printable(text), fg=colour, bold=bold or None)


def remark(text: str) -> None:
    """Beside the output, which may be JSON."""
    typer.secho(printable(text), err=True)


def complain(text: str) -> None:
    typer.secho(printable(text), fg="red", err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
