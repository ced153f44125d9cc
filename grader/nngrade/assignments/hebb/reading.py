"""What one run wrote, read by value against one data set."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from nngrade.assignments.hebb.key import DataSet
from nngrade.assignments.hebb.outputs import (
    ANSWERS,
    INPUTS,
    TARGETS,
    UNWRITTEN,
    WEIGHTS,
    Row,
    Table,
    Unreadable,
    file_names,
    read_table,
    read_values,
)
from nngrade.intake.handin import plain_name
from nngrade.model.text import decode

MOST_BYTES_PER_VALUE = 200


def expected_values(data: DataSet, output: str) -> dict[str, list[int]]:
    """By file, for the outputs other than y_out.txt."""
    rows = {INPUTS: data.s, TARGETS: data.t, WEIGHTS: [[w for row in data.w for w in row]]}[output]
    return dict(zip(file_names(output, len(data.s)), rows, strict=True))


class Reading:
    def __init__(self, files: Mapping[str, bytes], data: DataSet, *, last_run: bool = False) -> None:
        self.files = {plain_name(name): content for name, content in files.items()}
        self.data, self._last_run = data, last_run

    @cached_property
    def table(self) -> Table:
        patterns, width = len(self.data.y), len(self.data.y[0])
        try:
            content = self._content(ANSWERS, patterns * width)
        except Unreadable as reason:
            return Table(flaw=str(reason))
        return read_table(decode(content), patterns, width, last_run=self._last_run)

    @cached_property
    def wrong_rows(self) -> list[int]:
        right = enumerate(map(Row, self.data.y, self.data.labels), 1)  # type: ignore[arg-type]
        return [k for k, row in right if self.table.rows.get(k) != row]

    def values(self, name: str) -> list[float]:
        """Raises Unreadable."""
        pixels, outputs = len(self.data.w), len(self.data.w[0])
        shape = {"s": (pixels,), "t": (outputs,), "w": (pixels, outputs)}[name[0]]
        return _read_values(self._content(name, pixels * outputs), shape, self._last_run)

    def stage(self, output: str) -> list[float] | None:
        """All of an output's values in one list, if its files can be read."""
        try:
            return [value for name in file_names(output, len(self.data.s)) for value in self.values(name)]
        except Unreadable:
            return None

    def wrong_files(self, output: str) -> list[str]:
        if output == ANSWERS:
            return [ANSWERS] if self.wrong_rows or self.table.flaw else []
        return [name for name, values in expected_values(self.data, output).items() if not self._holds(name, values)]

    def _holds(self, name: str, expected: list[int]) -> bool:
        try:
            return self.values(name) == expected
        except Unreadable:
            return False

    def _content(self, name: str, values: int) -> bytes:
        if name not in self.files:
            raise Unreadable(UNWRITTEN)
        if len(self.files[name]) > 100_000 + MOST_BYTES_PER_VALUE * values:
            raise Unreadable("is far too long to be the answer")
        return self.files[name]


@lru_cache(maxsize=256)
def _read_values(content: bytes, shape: tuple[int, ...], last_run: bool) -> list[float]:
    """Most files come out the same on several data sets, and for several students."""
    return read_values(decode(content), shape, last_run=last_run)
