"""Which students are one marker's."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nngrade.basics.errors import UsageError
from nngrade.basics.text import listing


class Share(NamedTuple):
    sections: Sequence[str] = ()
    part: int = 1
    parts: int = 1

    @classmethod
    def asked_for(cls, sections: Sequence[str], fraction: str) -> "Share":
        found = re.fullmatch(r"\s*(\d{1,3})\s*(?:/|of)\s*(\d{1,3})\s*", fraction)
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise UsageError(f'--share is "{fraction}". Write 1/2 for the first of two markers, and 2/2 for the other.')
        return cls(sections, int(found[1]), int(found[2]))

    def of(self, teams: Sequence[Sequence[str]], sections: Mapping[str, str]) -> set[str]:
        """A team is never split: it is in the section of its first member."""
        known = sorted(set(filter(None, sections.values())))
        for wanted in self.sections:
            if not any(_names(section, wanted) for section in known):
                choices = (
                    f"The sections are {listing(known, 30)}" if known else "Give `grade` a roster that has sections"
                )
                raise UsageError(f'Nobody is in the section "{wanted}". {choices}.')
        if self.sections:
            teams = [team for team in teams if any(_names(sections.get(team[0], ""), s) for s in self.sections)]
        return {id for team in teams[self.part - 1 :: self.parts] for id in team}

    def __str__(self) -> str:
        return ", ".join([*self.sections, *[f"share {self.part} of {self.parts}"] * (self.parts > 1)])


def _names(cell: str, wanted: str) -> bool:
    """A cell may list several sections, but "Lab 1" is not in "Lab 10"."""
    return bool(re.search(rf"(?<!\w){re.escape(wanted.strip())}(?!\w)", cell, re.IGNORECASE))
