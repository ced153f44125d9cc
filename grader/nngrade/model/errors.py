"""The errors that reach a user, each as one sentence and an exit status."""


class NngradeError(Exception):
    exit_status: int


class UsageError(NngradeError):
    """A wrong call or configuration: the user can mend it."""

    exit_status = 2


class GraderFault(NngradeError):
    """We or this machine failed. It never costs a student a point."""

    exit_status = 3
