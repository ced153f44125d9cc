"""The parts of an answer that are graded, each by its own name."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from nngrade.basics.text import decode
from nngrade.cases.case import RUNAWAYS, Answer, Case
from nngrade.cases.comparing import (
    exception_kind,
    pieces,
    plain_form,
    same_exception,
    same_piece,
    same_text,
    same_value,
)
from nngrade.cases.prompts import same_printed, without_prompts
from nngrade.cases.showing import literal, show_text, show_value
from nngrade.model.base import Model
from nngrade.model.config import Compare

NEVER = "never"
"""The form of every answer that never came."""
PRINTED = "printed"
END_OF_INPUT = ("EOFError", "NoSuchElementException")


class Function(Model):
    """One that students must write, as the solution declares it."""

    name: str
    language: str
    owner: str = ""
    parameters: tuple[str, ...]
    modifiers: tuple[str, ...] = ()
    returns: str = ""
    """The declared type."""
    declarations: dict[str, str] = {}
    """Its first line, in each language that can express it."""
    gives_value: bool = True
    changes: tuple[int, ...] = ()
    """The arguments that it must change in place."""
    prints: bool = False


class Output(ABC):
    name: str

    @property
    def title(self) -> str:
        return self.name

    def is_asked_in(self, case: Case) -> bool:
        return True

    @abstractmethod
    def matches(self, case: Case, answer: Answer) -> bool: ...

    def form(self, answer: Answer) -> str:
        """Equal for two programs that give the same answer, in whatever language and layout."""
        if failure := answer.failure:
            return NEVER if failure.kind in RUNAWAYS else f"{failure.kind} {exception_kind(failure.text)}"
        return self.content(answer)

    def content(self, answer: Answer) -> str:
        return ""

    def show(self, answer: Answer, beside: Answer, language: str) -> str:
        """With the part in view that differs from the other answer."""
        return ""


@dataclass
class Returned(Output):
    """What a call returns, changes, prints or throws."""

    function: Function
    compare: Compare
    _forms: dict[str, str] = field(default_factory=dict)
    _verdicts: dict[tuple[str, str], bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.name = self.function.name

    def is_asked_in(self, case: Case) -> bool:
        return case.function == self.name

    def matches(self, case: Case, answer: Answer) -> bool:
        if answer.line == case.expected:
            return True
        if not 0 < len(answer.line) < 50:
            return self._same(case.answer, answer)
        if (pair := (case.expected, answer.line)) not in self._verdicts:  # a few short answers recur many times
            self._verdicts[pair] = self._same(case.answer, answer)
        return self._verdicts[pair]

    def _same(self, expected: Answer, actual: Answer) -> bool:
        if expected.failure or actual.failure:
            both = expected.failure and actual.failure and actual.failure.kind == "crash"
            return bool(both) and same_exception(*(each.failure.text for each in (expected, actual) if each.failure))
        if self.function.prints and not same_printed(expected.printed, actual.printed, self.compare):
            return False
        wanted, found = self._values(expected), self._values(actual)
        return len(wanted) == len(found) and all(
            same_value(*pair, self.compare) for pair in zip(wanted, found, strict=True)
        )

    def _values(self, answer: Answer) -> list[object]:
        changed = [value for place, value in enumerate(answer.arguments) if place in self.function.changes]
        return [answer.value] * self.function.gives_value + changed

    def content(self, answer: Answer) -> str:
        if not (form := self._forms.get(answer.line)):
            form = " ".join([*map(plain_form, self._values(answer)), *without_prompts(answer.printed).split()])
            if 0 < len(answer.line) < 50:
                self._forms[answer.line] = form
        return form

    def in_full(self, answer: Answer) -> str:
        """On one line."""
        if answer.failure:
            return f"raises {answer.failure.text}"
        printed = [f"prints {without_prompts(answer.printed)!r}"] * self.function.prints
        return "; ".join([*map(literal, self._values(answer)), *printed])

    def show(self, answer: Answer, beside: Answer, language: str) -> str:
        function = self.function
        if answer.failure:
            return f"an exception: {answer.failure.text.partition(':')[0]}"
        shown = [show_value(answer.value, language)] * function.gives_value
        for place, value in enumerate(answer.arguments):
            if place in function.changes:
                shown.append(f"{function.parameters[place]} is now {show_value(value, language)}")
        if function.prints:
            shown.append(
                _show_beside(
                    without_prompts(answer.printed, beside.printed),
                    without_prompts(beside.printed, answer.printed),
                    self.compare,
                )
            )
        return "\n".join(shown)


@dataclass
class Printed(Output):
    compare: Compare
    known: frozenset[str]
    """The pattern of each line that the solution prints."""
    name = PRINTED

    @property
    def title(self) -> str:
        return "What it prints"

    def matches(self, case: Case, answer: Answer) -> bool:
        if not _ended_well(answer) or (expected := case.answer.printed) == answer.printed:
            return _ended_well(answer)
        return same_printed(expected, answer.printed, self.compare, case.typed, self.known)

    def content(self, answer: Answer) -> str:
        return " ".join(pieces(without_prompts(answer.printed), self.compare))

    def show(self, answer: Answer, beside: Answer, language: str) -> str:
        return _show_beside(
            without_prompts(answer.printed, beside.printed),
            without_prompts(beside.printed, answer.printed),
            self.compare,
        )


@dataclass
class Written(Output):
    """A file, or with a `*` in its name, several."""

    name: str
    compare: Compare

    def matches(self, case: Case, answer: Answer) -> bool:
        found = self._texts(answer)
        return _ended_well(answer) and all(
            name in found and same_text(text, found[name], self.compare)
            for name, text in self._texts(case.answer).items()
        )

    def _texts(self, answer: Answer) -> dict[str, str]:
        names = {name.lower(): name for name in sorted(answer.files)}
        return {low: decode(answer.files[name]) for low, name in names.items() if fnmatchcase(low, self.name.lower())}

    def content(self, answer: Answer) -> str:
        return repr({name: pieces(text, self.compare) for name, text in self._texts(answer).items()})

    def show(self, answer: Answer, beside: Answer, language: str) -> str:
        texts, others = self._texts(answer), self._texts(beside)
        names = sorted({*texts, *others}, key=lambda name: (texts.get(name) == others.get(name), name))
        if not names or names[0] not in texts:
            return f"({names[0] if names else self.name} is not written)"
        shown = _show_beside(texts[names[0]], others.get(names[0], ""), self.compare)
        return f"{names[0]}:\n{shown}" if "*" in self.name else shown


def _ended_well(answer: Answer) -> bool:
    """At home, a last "Press Enter" would have been answered."""
    return not answer.failure or (answer.failed("crash") and answer.failure.text.startswith(END_OF_INPUT))


def _show_beside(text: str, other: str, compare: Compare) -> str:
    """Around the first line that differs."""
    theirs, seen = pieces(other, compare), 0
    for number, line in enumerate(text.splitlines()):
        for piece in line.split() if compare.text == "words" else [line.rstrip()]:
            if seen >= len(theirs) or not (same_piece(piece, theirs[seen], compare)):
                return show_text(text, number)
            seen += 1
    return show_text(text, len(text))
