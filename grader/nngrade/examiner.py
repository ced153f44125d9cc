"""Takes uploaded files through the pipeline, and stamps the record. Every command grades through here."""

from collections.abc import Sequence
from typing import NamedTuple

from nngrade.assignments.assignment import Assignment
from nngrade.basics.disk import code_version, digest
from nngrade.basics.errors import GraderFault
from nngrade.basics.text import shorten
from nngrade.intake.handin import HandIn, fingerprint, unpack
from nngrade.languages.pool import RunnerPool
from nngrade.languages.registry import LANGUAGES
from nngrade.model.record import Finding, Outcome, Record, Stamp, Status
from nngrade.model.submission import Upload
from nngrade.pipeline import Judged, judge


class Examined(NamedTuple):
    record: Record
    handed_in: dict[str, bytes]
    written: dict[str, bytes]


class Examiner:
    """Runs programs on this computer. Any number of threads may use it."""

    most_jobs = 256

    def __init__(self, assignment: Assignment, pool: RunnerPool) -> None:
        self.assignment, self._pool = assignment, pool

    def examine(self, uploads: Sequence[Upload], version: str | None = None) -> Examined:
        """Never raises for a hand-in: whatever goes wrong on our side is recorded as our fault.

        `version` is for uploads that are our own copy of a hand-in, and stand for the original.
        """
        stamp, handin = Stamp(), HandIn()
        try:
            stamp = Stamp(submission=version or fingerprint(uploads))
            record, written = self.judge(handin := unpack(uploads))
            stamped = record.model_copy(update={"stamp": self.stamp(stamp.submission, record.language)})
            return Examined(stamped, handin.files, written)
        except Exception as error:
            return Examined(our_fault(error, stamp), handin.files, {})

    def stamp(self, version: str, language: str | None) -> Stamp:
        """Raises GraderFault if the language's toolchain is missing."""
        return Stamp(
            submission=version,
            key=self.assignment.version,
            limits=digest(repr(self.assignment.config.limits)),
            toolchain=self.toolchain(language) if language else "",
            grader=digest(code_version("nngrade"), code_version("nngrade_builtins")),
        )

    def judge(self, handin: HandIn) -> Judged:
        with self._pool.runner() as runner:
            return judge(handin, self.assignment, runner)

    def toolchain(self, language: str) -> str:
        return LANGUAGES[language].toolchain()

    @property
    def confinement(self) -> str:
        return str(self._pool.confinement or "")

    def close(self) -> None:
        self._pool.close()


def our_fault(error: Exception, stamp: Stamp) -> Record:
    message = fault_in_words(error)
    finding = Finding(criterion="results", title="The grader could not finish", message=message, attention=True)
    return Record(stamp=stamp, outcomes=(Outcome.of("The program runs", finding, Status.FAULT),))


def fault_in_words(error: Exception) -> str:
    return shorten(str(error) if isinstance(error, GraderFault) else f"The grader failed with {error!r}.", 400)
