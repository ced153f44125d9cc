from nngrade.assignments.registry import built_in, kinds_with_hooks, open_assignment, samples
from nngrade.cli.terminal import say
from nngrade.intake.uploads import uploads_at
from nngrade.languages.pool import RunnerPool
from nngrade.languages.registry import LANGUAGES
from nngrade.model.config import Limits
from nngrade.model.errors import GraderFault
from nngrade.pipeline import examine
from nngrade.sandbox.proof import NoConfinement


def doctor() -> int:
    healthy = True

    def report(subject: str, problem: object = None, detail: object = "") -> None:
        nonlocal healthy
        healthy &= not problem
        say(f"{'FAIL' if problem else 'ok':5}{subject}: {problem or detail}", "red" if problem else None)

    with RunnerPool(Limits()) as pool:
        try:
            pool.confine()
            report("confinement", detail=pool.confinement)
        except NoConfinement as reason:
            say(f"none confinement: {reason}. `check` and `demo` work; `grade` needs --unconfined.", "yellow")
        for name, language in LANGUAGES.items():
            try:
                report(name, detail=language.toolchain())
            except GraderFault as fault:
                report(name, fault)
                continue
            for kind in kinds_with_hooks():
                with pool.runner() as runner:
                    sample = uploads_at(samples(kind) / f"right-{name}")
                    record = examine(sample, open_assignment(built_in(kind)), runner).record
                report(f"{name}, {kind}", record.results_problem, "a right program passes")
    return 0 if healthy else GraderFault.exit_status
