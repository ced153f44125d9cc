"""The edits worth trying on a program, the likeliest first."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nngrade.assignments.result import Result
from nngrade.assignments.shape import Shape
from nngrade.checks.failures import CRASHES
from nngrade.edits.knowledge import Knowledge
from nngrade.edits.mutation import Mutation
from nngrade.edits.rules import mutations_of
from nngrade.edits.tree import FUNCTIONS, enclosing
from nngrade.languages.language import Program
from nngrade.languages.reach import unreached
from nngrade.languages.source import Source, field, line_of

EMPTY, NOTHING = re.compile(r'\[\]|""'), re.compile('None|"value":null')
WORD = re.compile(r"\w+|[^\w\s]")


class Candidate(NamedTuple):
    source: Source
    mutation: Mutation
    weight: float = 0

    @property
    def line(self) -> int:
        return line_of(self.mutation.node)

    @property
    def edited(self) -> Source:
        return self.source.with_text(self.source.edited(self.mutation.edits))

    @property
    def size(self) -> int:
        """About the tokens that must be typed. Deleting is less work, and a new statement more."""
        data, edits = self.source.data, self.mutation.edits
        old = Counter(
            word for edit in edits for word in WORD.findall(data[edit.start : edit.end].decode(errors="replace"))
        )
        new = Counter(word for edit in edits for word in WORD.findall(edit.text))
        return max(1, (old - new).total() // 3, (new - old).total() + 2 * (not old))


@dataclass(frozen=True)
class Leads:
    """What the wrong answers tell of where to look."""

    suspects: Sequence[str] = ()
    """The kinds of edit that fix the known mistakes which they match."""
    words: Collection[str] = ()
    crashes: Collection[tuple[str | None, int]] = ()
    unlikely: Collection[str] = ()
    """The kinds of edit that would fix a symptom which it does not have."""

    @classmethod
    def of(cls, result: Result, shape: Shape, knowledge: Knowledge) -> "Leads":
        assert result.attempt
        suspects = [kind for ids in result.explanations for id in ids for kind in knowledge.mistakes[id].suspects]
        # What keeps a loop from ending is seldom on its own line, so only crashes count.
        crashes = [(f.file, f.line) for f in result.run_failures if f.line and f.title.startswith(CRASHES)]
        wrong = [(shape.cases[index], result.attempt.answers[index]) for index in result.attempt.wrong]
        symptoms = {
            "return": any(NOTHING.search(answer.line) for _, answer in wrong),
            "empty": any(case.function and EMPTY.search(case.input) for case, _ in wrong),
        }
        return cls(list(dict.fromkeys(suspects)), result.clues, crashes, [k for k in symptoms if not symptoms[k]])

    def weight(self, source: Source, mutation: Mutation) -> float:
        line = line_of(mutation.node)
        weight = mutation.oddity - 4 * (mutation.kind in self.unlikely)
        if mutation.kind in self.suspects:
            weight += max(3, 7 - self.suspects.index(mutation.kind))
        if self.words:
            function, words = enclosing(mutation.node, FUNCTIONS), source.words_by_line[line]
            text = f"{' '.join(words)} {field(function, 'name') if function else ''}"
            weight += 2 * any(word.lower() in self.words for word in re.findall(r"[A-Z]?[a-z]+|\w+", text))
            weight -= 4 * ({"System", "out"} <= {*words})
        for path, crash in self.crashes:
            if path == source.path and 0 <= crash - line <= 4:
                return weight + (2 + 4 * (mutation.kind in ("name", "import")) if line == crash else 1)
        return weight


def candidates_for(programs: Sequence[Program], knowledge: Knowledge, leads: Leads) -> list[Candidate]:
    found: dict[object, Candidate] = {}
    for source, idle in unreached(programs).items():
        for mutation in mutations_of(source, knowledge):
            # Closing a file sooner would only hide a crash.
            if (mutation.kind == "call" or mutation.node not in idle) and not (
                leads.crashes and mutation.kind == "close"
            ):
                candidate, same = Candidate(source, mutation, leads.weight(source, mutation)), (source, *mutation.edits)
                found[same] = max(found.get(same, candidate), candidate, key=lambda each: each.weight)
    return sorted(found.values(), key=lambda candidate: -candidate.weight)
