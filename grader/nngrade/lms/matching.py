"""Finds each submission's student in the roster. Nobody is matched on a guess."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nngrade.basics.table import as_loose_id
from nngrade.lms.roster import Person, Roster
from nngrade.lms.times import read_time
from nngrade.model.submission import Submission

Key = tuple[str, str]
NOT_IN_FILE_NAMES = re.compile("[&<>\"'`\u2019|:/\\\\\u0300-\u036f]")
"""What Moodle takes out of a name to make a folder of it, and accents."""


class Match(NamedTuple):
    submission: Submission
    person: Person | None


def match_roster(
    submissions: Sequence[Submission], roster: Roster | None, *, as_downloaded: bool = True
) -> list[Match]:
    """Each submission gets its student's name and dates. A Moodle team's becomes one for each member."""
    if not roster:
        return [Match(submission, None) for submission in submissions]
    finder = _Finder(roster)
    matches = [match for submission in submissions for match in finder.matches(submission)]
    groups = _canvas_groups(matches) if as_downloaded else {}
    return [Match(_described(s, person, groups.get(s.id, ""), roster.lms), person) for s, person in matches]


def with_places(roster: Roster, matches: Sequence[Match]) -> Roster:
    claimed = Counter(person.row for _, person in matches if person)
    places = {submission.id: person.row for submission, person in matches if person and claimed[person.row] == 1}
    ids = {submission.id for submission, _ in matches}
    places |= {person.id: person.row for person in roster.people if not claimed[person.row] and person.id not in ids}
    return roster.model_copy(update={"places": places})


def names_overlap(one: str, other: str) -> bool:
    return not set(_words(one)).isdisjoint(_words(other))


class _Finder:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._index: dict[Key, list[Person]] = defaultdict(list)
        for person in roster.people:
            keys = {_name_key(person.name), _group_key(person.group), *_spellings("id", person.id)}
            for key in keys.union(*(_spellings("other", id) for id in person.other_ids)):
                self._index[key].append(person)

    def matches(self, submission: Submission) -> Iterator[Match]:
        lms = submission.lms if submission.lms == self._roster.lms else ""
        team = self._index.get(_group_key(submission.name), []) if lms == "Moodle" and submission.name else []
        if not submission.team and len({person.group for person in team}) == 1:
            # The number in a team's folder is the group's, which some other student may have too.
            about = {"team": submission.id, "group_name": team[0].group}
            yield from (Match(submission.model_copy(update={"id": p.id, **about}), p) for p in team)
        else:
            yield Match(submission, next(self._candidates(submission, lms), None))

    def _candidates(self, submission: Submission, lms: str) -> Iterator[Person]:
        name, by_id = submission.name, self._unique(_spellings("id", submission.id))
        if submission.roster_id:
            yield from self._unique([("id", submission.roster_id)])
        elif lms == "Canvas":
            yield from by_id
        elif lms == "Moodle":  # with blind marking, the folder has the word that the identifier begins with
            yield from (p for p in by_id if _is_part(name, p.name) or _is_part(name, self._roster.rows[p.row][0]))
        else:
            yield from (p for p in self._unique(_spellings("other", submission.id)) if _may_be(name, p))
            yield from self._unique([*_spellings("other", submission.email), _name_key(name or submission.id)])
            yield from (person for person in by_id if _may_be(name, person))

    def _unique(self, keys: Sequence[Key]) -> list[Person]:
        return [self._index[key][0] for key in keys if key[1] and len(self._index.get(key, ())) == 1]


def _canvas_groups(matches: Sequence[Match]) -> dict[str, str]:
    """By the one member whom the download names. It is of groups if most files are not named after their student."""
    named = [(s, person) for s, person in matches if person and s.lms == "Canvas" and s.name]
    groups = {s.id: s.name for s, person in named if sorted(_letters(s.name)) != sorted(_letters(person.name))}
    unlike = [s for s, person in named if Counter(_letters(s.name)) - Counter(_letters(person.name))]
    return groups if 2 * len(unlike) > len(named) else {}


def _described(submission: Submission, person: Person | None, group_name: str, lms: str) -> Submission:
    if not person:
        is_undated = submission.lms == lms == "Moodle" and not submission.submitted_at
        return submission.model_copy(update={"time_unknown": True}) if is_undated else submission
    update: dict[str, object] = {"name": person.name, "group_name": group_name or submission.group_name}
    if submission.lms == "Moodle" and person.submitted:
        time = read_time(person.submitted)
        update |= {"submitted_at": time, "time_unknown": not time, "due": person.due, "late_by": person.late_by}
        update["late_by_unknown"] = person.late_by_unknown
    elif not submission.submitted_at:
        update |= {"submitted_at": read_time(person.submitted), "due": person.due, "late_by": person.late_by}
    return submission.model_copy(update=update)


def _spellings(kind: str, id: str) -> list[Key]:
    """The exact one first."""
    return [(kind, id), (f"loose {kind}", as_loose_id(id))]


def _name_key(name: str) -> Key:
    return "name", " ".join(sorted(_words(name)))


def _group_key(name: str) -> Key:
    return "group", " ".join(NOT_IN_FILE_NAMES.sub("", _decomposed(name)).replace("_", " ").split())


def _may_be(name: str, person: Person) -> bool:
    """Either side may have no name, or a nickname."""
    return not name or person.name in person.other_ids or names_overlap(name, person.name)


def _is_part(one: str, other: str) -> bool:
    shorter, longer = sorted((set(_words(one)), set(_words(other))), key=len)
    return bool(shorter) and shorter <= longer


def _words(name: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d_]+", NOT_IN_FILE_NAMES.sub("", _decomposed(name)))


def _letters(name: str) -> str:
    return "".join(_words(name))


def _decomposed(name: str) -> str:
    return unicodedata.normalize("NFKD", name.casefold())
