import json
from collections.abc import Sequence
from pathlib import Path

from nngrade.assignments.registry import open_assignment
from nngrade.basics.disk import write_whole
from nngrade.basics.text import count, listing
from nngrade.classroom.integrity import given_code, outside_works, works_in
from nngrade.cli.terminal import say
from nngrade.reports.text import bullets
from nngrade.similarity.comparison import Comparison
from nngrade.similarity.explanation import explain, groups

MOST_PAIRS_PRINTED = 20


def similarity(submissions: Path, name: str | None, earlier: Sequence[Path], as_json: bool, html: Path | None) -> None:
    assignment = open_assignment(name) if name else None
    own = list(works_in(submissions))
    works = [*own, *outside_works(assignment, earlier, submissions)]
    comparison = Comparison(works, given_code(assignment))
    pairs = comparison.pairs()
    if html:
        from nngrade.reports.integrity import integrity_page

        write_whole(
            html, integrity_page(comparison, pairs, assignment.config.title if assignment else submissions.name)
        )
    if as_json:
        rows = [
            {
                "a": works[p.one].id,
                "b": works[p.other].id,
                "score": p.score,
                "flagged": p.flagged,
                "identical": p.identical,
            }
            for p in pairs
        ]
        print(json.dumps({"pairs": rows}))
        return
    flagged = [pair for pair in pairs if pair.flagged]
    say(f"{count(len(own), 'submission')}: {count(len(groups(flagged)), 'group')} to look at.", bold=True)
    for group in groups(flagged):
        say(f"  {listing((works[work].name for work in group), 20)}")
    for pair in flagged[:MOST_PAIRS_PRINTED]:
        say("\n" + bullets(f"{works[pair.one].name} and {works[pair.other].name}", explain(comparison, pair).reasons))
    if nearest := max((pair for pair in pairs if not pair.flagged), key=lambda pair: pair.likeness, default=None):
        names = f"{works[nearest.one].name} and {works[nearest.other].name}"
        say(f"\nThe nearest pair that is not flagged: {names}, {nearest.likeness:.0%} alike.")
    if flagged and not html:
        say("\nLikeness is never proof. Add --html FILE to read each pair side by side.")
