"""The answer key: three data sets with their results, and what each known mistake writes."""

from collections.abc import Sequence
from typing import Any

from nngrade.assignments.assignment import Key
from nngrade.assignments.hebb.data import FILES, Matrix, read_sheets
from nngrade.diagnosis.causes import Explanation
from nngrade.model.base import Model
from nngrade.model.disk import digest

STAGES = ("inputs", "targets", "weights", "outputs", "labels")


class DataSet(Model):
    files: dict[str, str]
    plain_files: dict[str, str]
    """The same data in the handout's layout, if the instructor's differs from it."""
    tests: Matrix
    s: Matrix
    t: Matrix
    w: Matrix
    y: Matrix
    labels: list[str]


class HebbKey(Key):
    grid: tuple[int, int]
    sets: list[DataSet]
    """The course's; new test pixels; and those with new training pixels too."""
    right: list[str]
    """A signature for each stage."""
    signatures: list[tuple[Explanation, list[str]]]
    """The same for each variant."""


def signature(values: Sequence[Any]) -> str:
    """Of one stage's values on every set, each as one flat list."""
    return digest(repr(list(values)))[:10]


def build(inputs: str, files: dict[str, bytes], seed: int) -> HebbKey:
    import numpy as np

    from nngrade_reference.hebb import Data, HebbNet
    from nngrade_reference.hebb_mistakes import CATALOGUE
    from nngrade_reference.hebb_trials import draw_trials

    sheets = read_sheets(files)
    course = Data(*(np.array(sheet.bits) for sheet in sheets))
    every = [course, *draw_trials(course, seed)]

    def data_set(data: Data) -> DataSet:
        bits = list(
            zip(FILES, sheets, (data.training.tolist(), data.targets.tolist(), data.tests.tolist()), strict=True)
        )
        given = {name: sheet.with_bits(rows) for name, sheet, rows in bits}
        plain = {name: sheet.plain(rows) for name, sheet, rows in bits}
        results = {name: array.tolist() for name, array in vars(HebbNet(course).run(data)).items()}
        return DataSet(files=given, plain_files={} if plain == given else plain, tests=data.tests.tolist(), **results)

    def signatures(net: HebbNet) -> list[str]:
        stages = zip(*(vars(net.run(data)).values() for data in every), strict=True)
        return [signature([array.ravel().tolist() for array in stage]) for stage in stages]

    return HebbKey(
        inputs=inputs,
        mistakes=Key.describe(CATALOGUE),
        grid=(sheets[0].shape[0], sheets[0].shape[1]),
        sets=[data_set(data) for data in every],
        right=signatures(HebbNet(course)),
        signatures=[(ids, signatures(net(course))) for ids, net in CATALOGUE.variants()],
    )
