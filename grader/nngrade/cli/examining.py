"""Decides where students' code runs: on this computer, or in a container."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from nngrade.assignments.assignment import SHIPPED_KEY, Assignment
from nngrade.basics.errors import UsageError
from nngrade.cli.terminal import remark
from nngrade.examiner import Examiner
from nngrade.languages.pool import RunnerPool
from nngrade.sandbox.proof import NoConfinement

Where = Literal["confined", "container", "here", "unconfined"]
""""here" is for the user's own code, or ours: it is confined only if this computer can do that itself."""


def chosen(usual: Where, *, container: bool, unconfined: bool = False) -> Where:
    if container and unconfined:
        raise UsageError("Give --container or --unconfined, not both.")
    return "container" if container else "unconfined" if unconfined else usual


@contextmanager
def examining(assignment: Assignment, where: Where, secrets: Iterable[Path] = ()) -> Iterator[Examiner]:
    with RunnerPool(assignment.config.limits) as pool:
        reason = ""
        try:
            if where in ("confined", "here"):
                pool.confine(secrets)
        except NoConfinement as why:
            reason = f"Students' code cannot be confined here ({why})" * (where == "confined")
        needs_container = reason or where == "container"
        with closing(_in_container(assignment, reason) if needs_container else Examiner(assignment, pool)) as examiner:
            yield examiner


def _in_container(assignment: Assignment, reason: str) -> Examiner:
    if (assignment.folder / SHIPPED_KEY).exists():
        raise UsageError("The kit's checker runs your program directly; leave out --container.")
    from nngrade.container.client import ContainerExaminer
    from nngrade.container.engine import NoEngine, find_engine

    try:
        return ContainerExaminer(assignment, find_engine(), remark)
    except NoEngine as advice:
        way_out = ", or pass --unconfined to run it with all of your own rights" * bool(reason)
        raise UsageError(f"{reason or 'A container needs an engine'}: {advice}{way_out}.") from None
