"""Gathers the works to compare: a class, earlier terms, our own samples, and what everyone was given."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from nngrade.assignments.assignment import SHAPES, Assignment
from nngrade.assignments.handed_out import HANDOUT
from nngrade.assignments.registry import samples
from nngrade.basics.disk import code_version, digest
from nngrade.basics.text import decode, listing
from nngrade.classroom.store import INTEGRITY, Integrity, Store
from nngrade.intake.handin import unpack
from nngrade.intake.sources import read_sources
from nngrade.lms.download import read_download
from nngrade.reports.results import ClassResults, Student
from nngrade.similarity.work import Work

SAMPLES = "nngrade's samples"


def works_in(path: Path, outside: str = "") -> Iterator[Work]:
    """Runs nothing. `outside` says where works that are not this class's come from."""
    download = read_download(path)
    senders = {submission.handin: submission for submission in download.submissions}
    for handin, uploads in download.uploads.items():
        files = {source.path: source.text for source in read_sources(unpack(uploads))}
        name = senders[handin].name or handin
        if outside:
            yield Work(f"{outside}/{handin}", files, f"{name} ({outside})", outside=True, is_sample=outside == SAMPLES)
        else:
            yield Work(handin, files, name, team=senders[handin].group_name)


def graded_works(results: ClassResults) -> list[Work]:
    """A group's members are one work."""
    teams: dict[str, list[Student]] = {}
    for student in results.students:
        teams.setdefault(student.submission.handin, []).append(student)
    return [
        Work(
            handin,
            team[0].record.sources,
            listing(s.grade.name for s in team),
            wrong_output=team[0].record.wrong_output,
            team=team[0].submission.group_name,
            page=team[0].staff_page,
        )
        for handin, team in teams.items()
    ]


def outside_works(assignment: Assignment | None, earlier_terms: Sequence[Path], submissions: Path | None) -> list[Work]:
    folders = {term: term.name for term in earlier_terms}
    if assignment and assignment.config.kind not in SHAPES:
        folders[samples(assignment.config.kind)] = SAMPLES
    others = [path for path in folders if not (submissions and path.samefile(submissions))]
    return [work for path in others for work in works_in(path, folders[path])]


def look_for_copies(store: Store, results: ClassResults, assignment: Assignment, outside: Sequence[Work]) -> None:
    """Writes the integrity page, unless everything that it rests on is as it was."""
    works, given = [*graded_works(results), *outside], given_code(assignment)
    facts = digest(
        code_version("nngrade"), code_version("nngrade_templates"), results.config.title, *map(repr, [given, *works])
    )
    if store.read_integrity().facts == facts and (store.folder / INTEGRITY).exists():
        return
    from nngrade.reports.integrity import integrity_page
    from nngrade.similarity.comparison import Comparison
    from nngrade.similarity.explanation import groups

    comparison = Comparison(works, given)
    pairs = comparison.pairs(only_nearest=True)
    store.write_integrity(Integrity())
    store.written.write(INTEGRITY, integrity_page(comparison, pairs, results.config.title, in_results=True))
    found = groups([pair for pair in pairs if pair.flagged])
    handins = {works[work].id: number for number, group in enumerate(found, 1) for work in group}
    store.write_integrity(
        Integrity(facts=facts * (INTEGRITY not in store.written.in_use), groups=len(found), handins=handins)
    )


def given_code(assignment: Assignment | None) -> Work | None:
    """The starter files, the handout's code, and its words as a comment."""
    if not assignment:
        return None
    files = {path: decode(data) for path, data in assignment.handed_out.starters.items()}
    if handout := assignment.handed_out.handouts.get(HANDOUT):
        text = decode(handout)
        files["handout.java"] = f"/* {text.replace('*/', '')} */"
        for number, (language, code) in enumerate(re.findall(r"(?s)```(java|py)\w*\s(.*?)```", text)):
            files[f"handout{number}.{language}"] = code
    return Work("given", files)
