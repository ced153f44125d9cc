"""One input, and one answer to it. Both are kept as the JSON that the drivers read and write."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple

from nngrade.languages.messages import UNREADABLE, Kind, Problem
from nngrade.languages.python.driver.cases import as_line
from nngrade.languages.python.driver.values import decode, encode
from nngrade.languages.runner import EVENTS

RUNAWAYS: Final = ("endless", "recursion", "memory")
STOPPED: Final = "stopped"
SLOW: Final = "slow"
UNRUN: Final = "unrun"


class Case(NamedTuple):
    input: str
    expected: str = ""
    function: str = ""
    """Empty for a whole program."""
    access: Literal["example", "practice", "secret"] = "secret"
    """Examples are in the handout. They and the practice cases are in the kit."""
    edit: str = "null"
    """In the search for a fix: what tells the driver which edit to make for this case."""

    @classmethod
    def of_call(cls, function: str, arguments: Sequence[Any]) -> "Case":
        return cls(as_line(encode(list(arguments))), function=function)

    @classmethod
    def of_run(cls, typed: str, files: Mapping[str, bytes]) -> "Case":
        return cls(as_line({"input": typed, "files": as_pairs(files)}))

    @property
    def arguments(self) -> list[Any]:
        return list(json.loads(self.input, object_hook=decode))

    @property
    def typed(self) -> str:
        return str(json.loads(self.input)["input"])

    @property
    def files(self) -> dict[str, bytes]:
        return {} if self.function else _from_pairs(json.loads(self.input)["files"])

    @property
    def answer(self) -> "Answer":
        return read_answer(self.expected)


class Answer(NamedTuple):
    line: str = ""
    """As the driver wrote it; empty if we have changed it."""
    failure: Problem | None = None
    value: Any = None
    arguments: Sequence[Any] = ()
    """As they were after the call."""
    printed: str = ""
    console: str = ""
    """The end of what it printed, errors included."""
    files: Mapping[str, bytes] = {}
    events: Sequence[Problem] = ()

    def failed(self, *kinds: Kind) -> bool:
        return self.failure is not None and self.failure.kind in kinds

    def event(self, *kinds: Kind) -> Problem | None:
        return next((event for event in (*self.events, self.failure) if event and event.kind in kinds), None)

    def failing(self, failure: Problem) -> "Answer":
        return self._replace(line="", failure=failure)

    def with_files(self, files: Mapping[str, bytes]) -> "Answer":
        written = {name: data for name, data in files.items() if name != EVENTS}
        return self._replace(files=written, events=Problem.in_lines(files.get(EVENTS, b"")))


def read_answer(line: str) -> Answer:
    """Short answers recur, in one program's run and from one student to the next."""
    return _read_short(line) if len(line) < 300 else _read(line)


def _read(line: str) -> Answer:
    try:
        found = json.loads(line, object_hook=decode)
        failure = Problem.of(found["failure"]) if found.get("failure") else None
        texts = str(found.get("printed", "")), str(found.get("console", ""))
        answer = Answer(line, failure, found.get("value"), list(found.get("arguments", ())), *texts)
        return answer.with_files(_from_pairs(found["files"])) if found.get("files") else answer
    except UNREADABLE:
        return Answer(failure=Problem(STOPPED))


_read_short = lru_cache(maxsize=20_000)(_read)


def as_pairs(files: Mapping[str, bytes]) -> list[tuple[str, str]]:
    return [(name, data.decode("latin-1")) for name, data in files.items()]


def _from_pairs(pairs: Sequence[Sequence[str]]) -> dict[str, bytes]:
    return {str(name): text.encode("latin-1") for name, text in pairs}
