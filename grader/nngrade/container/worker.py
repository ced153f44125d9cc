"""What runs in the container, as root:  python -m nngrade.container.worker {examine,draw}"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from nngrade.assignments.assignment import SHIPPED_KEY
from nngrade.assignments.registry import open_assignment
from nngrade.basics.disk import write_files
from nngrade.container.messages import Order, Reply
from nngrade.drawing.converting import CannotDraw, Converter
from nngrade.examiner import Examiner, fault_in_words
from nngrade.intake.handin import HandIn
from nngrade.languages.pool import RunnerPool
from nngrade.languages.registry import LANGUAGES
from nngrade.sandbox.proof import NoConfinement


def examine() -> Iterator[Reply]:
    orders, private = _orders(), Path(tempfile.mkdtemp())
    write_files(private, next(orders).assignment)
    assignment = open_assignment(private)
    with RunnerPool(assignment.config.limits) as pool:
        try:
            pool.confine([private / SHIPPED_KEY])
        except NoConfinement as reason:
            yield Reply(problem=f"Even in the container, students' code cannot be confined ({reason}).")
            return
        examiner = Examiner(assignment, pool)
        yield Reply(confinement=examiner.confinement, toolchains={name: examiner.toolchain(name) for name in LANGUAGES})
        for order in orders:
            try:
                record, written = examiner.judge(order.handin or HandIn())
                yield Reply(record=record, written=written)
            except Exception as error:
                yield Reply(problem=fault_in_words(error))


def draw() -> Iterator[Reply]:
    orders, converter = _orders(), Converter([])
    next(orders)
    yield Reply()
    for order in orders:
        try:
            pictures, pages = converter.draw(order.document, order.suffix, needs_office=order.needs_office)
            yield Reply(pictures=pictures, pages=pages)
        except CannotDraw as reason:
            yield Reply(problem=str(reason))


def _orders() -> Iterator[Order]:
    return map(Order.model_validate_json, sys.stdin.buffer)


if __name__ == "__main__":
    for reply in {"examine": examine, "draw": draw}[sys.argv[1]]():
        sys.stdout.buffer.write(reply.line())
        sys.stdout.buffer.flush()
