"""The screen and the keyboard of one case."""

import contextlib
import io
import re
import sys
from typing import Any, TextIO

from nngrade.languages.python.driver import events

TAIL = 2000
MOST_ANSWERS = 40
READ = "\x1e"
"""Put into the printed text wherever the program read, so that the grader can tell a prompt from output."""
ASKED = "\x1d"
"""Put before what `input` was given."""


class Screen(io.RawIOBase):
    """Keeps the start of what is printed, and its end."""

    def __init__(self, room: int) -> None:
        self.head, self.tail, self.unanswered, self._room = bytearray(), b"", b"", room

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: bytes) -> int:  # type: ignore[override]
        if len(self.head) < self._room:
            self.head += data[: self._room]
        self.tail = (self.tail + data)[-TAIL:]
        self.unanswered = (self.unanswered + data)[-TAIL:]
        return len(data)


class Console(io.RawIOBase):
    """Types the case's input a line at a time, as a person would. If there is none, it answers prompts."""

    current: "Console"

    def __init__(self, typed: str, job: Any) -> None:
        self._screen, self._errors = Screen(job.most_bytes), Screen(0)
        self._input, self._line = io.BytesIO(typed.encode()), io.BytesIO()
        self._prompts: list[tuple[str, str]] = [] if typed else job.prompts
        self._answered: list[str] = []
        self._streams: list[TextIO] = [
            io.TextIOWrapper(screen, "utf-8", errors="replace")  # type: ignore[type-var]
            for screen in (self._screen, self._errors)
        ]
        self._streams.append(io.TextIOWrapper(io.BufferedReader(self), "utf-8"))
        for name, stream in zip(("stdout", "stderr", "stdin"), self._streams, strict=True):
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
        Console.current = self

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        if count := self._line.readinto(buffer):
            return count
        self._mark_read()
        self._line = io.BytesIO(self._answer_prompt() if self._prompts else self._input.readline())
        return self._line.readinto(buffer)

    def ask(self, prompt: object) -> None:
        self._flush()
        self._screen.head += ASKED.encode()
        self._screen.write(str(prompt).encode(errors="replace"))

    def _mark_read(self) -> None:
        self._flush()
        if not self._screen.head.endswith(READ.encode()):
            self._screen.head += READ.encode()

    def finish(self) -> tuple[str, str]:
        """What was printed, and the end of it with any errors."""
        self._flush()
        tail = (self._screen.tail + self._errors.tail)[-TAIL:]
        return self._screen.head.decode(errors="replace"), tail.decode(errors="replace")

    def _flush(self) -> None:
        for stream in (*self._streams[:2], sys.stdout):
            with contextlib.suppress(Exception):  # the program may have closed it, or put anything in its place
                stream.flush()

    def _answer_prompt(self) -> bytes:
        """With the first answer whose pattern fits. An empty pattern gives its answer only if it is new."""
        shown = self._screen.unanswered + self._errors.unanswered
        prompt = shown.decode(errors="replace").strip().rpartition("\n")[2]
        self._screen.unanswered = self._errors.unanswered = b""
        for pattern, answer in self._prompts if len(self._answered) < MOST_ANSWERS else ():
            if re.search(pattern, prompt, re.IGNORECASE) if pattern else answer not in self._answered:
                self._answered.append(answer)
                events.report(events.Event("prompt" if pattern else "guess", prompt, answer))
                return f"{answer}\n".encode()
        return b""
