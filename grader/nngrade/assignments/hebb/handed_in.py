"""The `files` criterion: the flowchart, and outputs that are what the code writes."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from nngrade.assignments.handed_out import HandedOut
from nngrade.assignments.hebb.data import FILES
from nngrade.assignments.hebb.key import DataSet
from nngrade.assignments.hebb.outputs import ANSWERS, Unreadable, file_names
from nngrade.assignments.hebb.reading import Reading
from nngrade.intake.documents import find_documents
from nngrade.intake.handin import HandIn
from nngrade.model.record import Finding, Outcome, Status
from nngrade.model.text import decode, listing

Rerun = Callable[[dict[str, bytes]], Reading]
"""Runs the program with some data files replaced."""


def check_flowchart(handin: HandIn, handed_out: HandedOut) -> Outcome:
    title = "Flowchart or pseudocode"
    if not all(handed_out.is_our_file(handin.files[path]) for path in find_documents(handin.files)):
        return Outcome.passed("files", title)
    message = "Add your own flowchart or pseudocode to the zip, as a PDF, a picture or a document."
    return Outcome.of(title, Finding(criterion="files", title="No flowchart or pseudocode", message=message))


def check_outputs(
    handin: HandIn, outputs: list[str], course: DataSet, written: Reading | None = None, rerun: Rerun | None = None
) -> list[Outcome]:
    """When the code could not be run, it is enough that the files are there."""
    own = {
        name: data
        for name in FILES
        for data in handin.named(name)
        if _words(data) != _words(course.files[name].encode())
    }
    on_own_data = cache(lambda: rerun(own) if rerun and own else None)

    def is_current(name: str) -> bool:
        copies = handin.named(name)
        return not written or _matches(name, copies, written) or _matches(name, copies, on_own_data())

    names = {output: file_names(output, len(course.s)) for output in outputs}
    missing = [name for output in outputs for name in names[output] if not handin.named(name)]
    stale = [name for output in outputs for name in names[output] if name not in missing and not is_current(name)]
    faults = [
        (missing, "Output files not handed in", "Put every file that the program writes in the zip. Missing"),
        (stale, "Handed-in outputs are not what the code writes", "Run the final code, then zip its outputs. Stale"),
    ]

    def outcome(output: str) -> Outcome:
        """A finding lists the files of every output, so that it is said once."""
        findings = tuple(
            Finding(criterion="files", title=title, message=f"{advice}: {listing(files, 10)}.")
            for files, title, advice in faults
            if set(files) & set(names[output])
        )
        return Outcome(
            criterion="files",
            title=f"{output} handed in",
            status=Status.FAILED if findings else Status.PASSED,
            credit=Fraction(len(set(names[output]) - {*missing, *stale}), len(names[output])),
            output=output,
            rests_on_our_data=not set(stale).isdisjoint(names[output]),
            findings=findings,
        )

    return [outcome(output) for output in outputs]


def _matches(name: str, copies: list[bytes], written: Reading | None) -> bool:
    """A file that was appended to counts by its last run."""
    if written is None or name not in written.files:
        return False
    if written.files[name] in copies:
        return True
    words = _words(written.files[name])
    return any(
        _words(copy)[-len(words) :] == words
        or _same_values(name, Reading({name: copy}, written.data, last_run=True), written)
        for copy in copies
    )


def _same_values(name: str, one: Reading, other: Reading) -> bool:
    if name == ANSWERS:
        return bool(one.table.rows) and one.table.rows == other.table.rows
    try:
        return one.values(name) == other.values(name)
    except Unreadable:
        return False


def _words(data: bytes) -> list[str]:
    return re.findall(r"[^\s,;]+", decode(data[-1_000_000:]))
