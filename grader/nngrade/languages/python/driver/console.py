"""Stands in for the person at the keyboard: keeps the end of what is printed, and answers prompts."""

import io
import re
from typing import Any, TextIO

from nngrade.languages.python.driver import events

TAIL = 2000
MOST_ANSWERS = 40


class Screen(io.RawIOBase):
    def __init__(self) -> None:
        self.tail = b""
        self.unanswered = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.tail = (self.tail + data)[-TAIL:]
        self.unanswered = (self.unanswered + data)[-TAIL:]
        return len(data)


class Keyboard(io.RawIOBase):
    def __init__(self, screen: Screen, printed: TextIO, answers: list[tuple[str, str]]) -> None:
        self._screen, self._printed, self._answers = screen, printed, answers
        self._typed: list[str] = []
        self._line = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._line.readinto(buffer):
            return count
        if not self._printed.closed:
            self._printed.flush()
        prompt = self._screen.unanswered.decode(errors="replace").strip().rpartition("\n")[2]
        self._screen.unanswered = b""
        answer = self.answer(prompt)
        self._line = io.BytesIO(b"" if answer is None else f"{answer}\n".encode())
        return self._line.readinto(buffer)

    def answer(self, prompt: str) -> str | None:
        """The first answer whose pattern fits the prompt. An empty pattern gives its answer only if it is new."""
        for pattern, answer in self._answers if len(self._typed) < MOST_ANSWERS else ():
            if re.search(pattern, prompt, re.IGNORECASE) if pattern else answer not in self._typed:
                self._typed.append(answer)
                events.report(events.line("prompt" if pattern else "guess", prompt, answer))
                return answer
        return None
