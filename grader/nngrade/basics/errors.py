"""The errors that reach a user, each as one sentence and an exit status."""

from collections.abc import Iterable


class NngradeError(Exception):
    exit_status: int


class UsageError(NngradeError):
    """A wrong call or configuration: the user can fix it."""

    exit_status = 2


class GraderFault(NngradeError):
    """We or this machine failed. It never costs a student a point."""

    exit_status = 3


class InUse(UsageError):
    """On Windows, a file that another program has open cannot be replaced."""


def in_use(paths: Iterable[object]) -> str:
    return (
        f"Another program, such as Excel, has this open, so it was not updated: {', '.join(map(str, paths))}. "
        "Nothing is lost. Close it, and run the command again."
    )
