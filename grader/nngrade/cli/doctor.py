from contextlib import ExitStack

from nngrade.assignments.registry import built_in, kinds_with_hooks, open_assignment, samples
from nngrade.basics.errors import GraderFault, UsageError
from nngrade.cli.examining import Where, examining
from nngrade.cli.terminal import say
from nngrade.intake.uploads import uploads_at
from nngrade.languages.registry import LANGUAGES


def doctor(where: Where) -> int:
    healthy = True

    def report(subject: str, problem: object = None, detail: object = "") -> None:
        nonlocal healthy
        healthy &= not problem
        say(f"{'FAIL' if problem else 'ok':5}{subject}: {problem or detail}", "red" if problem else None)

    assignments = [open_assignment(built_in(kind)) for kind in kinds_with_hooks()]
    with ExitStack() as stack:
        try:
            examiners = [stack.enter_context(examining(assignment, where)) for assignment in assignments]
            report("confinement", detail=examiners[0].confinement)
        except UsageError as reason:
            say(f"none confinement: {reason} `demo` and the students' kit work without it.", "yellow")
            examiners = [stack.enter_context(examining(assignment, "unconfined")) for assignment in assignments]
        for name in LANGUAGES:
            try:
                report(name, detail=examiners[0].toolchain(name))
            except GraderFault as fault:
                report(name, fault)
                continue
            for kind, examiner in zip(kinds_with_hooks(), examiners, strict=True):
                record = examiner.examine(uploads_at(samples(kind) / f"right-{name}")).record
                report(f"{name}, {kind}", record.results_problem, "a right program passes")
    return 0 if healthy else GraderFault.exit_status
