import textwrap
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nngrade.assignments.assignment import CONFIG, GENERATOR
from nngrade.assignments.registry import open_assignment
from nngrade.authoring import create, validate
from nngrade.basics.text import count
from nngrade.cli.terminal import say


def init(kind: str, folder: Path, options: Mapping[str, Any]) -> None:
    _report(create.create_assignment(kind.lower(), folder, options))
    say(
        f"\nMade {folder}. Keep it from students, and give them the kit: nngrade handout {folder} --out kit.zip",
        bold=True,
    )
    say(f"First read the handout, and set the points and the due date in {folder / CONFIG}.")


def validate_folder(name: str) -> None:
    _report(validate.validate(open_assignment(name)))


def _report(found: validate.Validation) -> None:
    say("\n".join(found.facts))
    if found.assumed:
        say(f"\nAssumed from the examples (if one is wrong, change {GENERATOR}):", bold=True)
        say(textwrap.indent(found.assumed, "  "))
    mutants = count(found.caught + len(found.survivors), "mutant")
    say(f"\nThe cases catch {found.caught} of {mutants}: copies of the solution with one small change.", bold=True)
    if found.survivors:
        say("This survivor passes every case. It may be harmless; if not, the cases need an input that shows it.")
        say(textwrap.indent(str(found.survivors[0]), "  "))
    for warning in found.warnings:
        say(f"\nWarning: {warning}", "yellow")
