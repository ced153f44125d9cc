"""The staff-only page on copied work."""

from heapq import nlargest
from operator import attrgetter

from nngrade.reports.pages import listings, templates
from nngrade.similarity.comparison import Comparison, Pair
from nngrade.similarity.explanation import citations, explain, groups

MOST_PAIRS_SHOWN, UNFLAGGED_SHOWN = 30, 3


def integrity_page(comparison: Comparison, pairs: list[Pair], title: str, *, in_results: bool = False) -> str:
    """Side by side first go the pairs that bring in somebody new, so that a large group crowds nobody out."""
    flagged, works = [pair for pair in pairs if pair.flagged], comparison.works
    seen: set[int] = set()
    repeats = []
    for pair in flagged:
        repeats.append(seen >= {pair.one, pair.other})
        seen |= {pair.one, pair.other}
    shown = [pair for _, _, pair in sorted(zip(repeats, range(len(flagged)), flagged, strict=True))][:MOST_PAIRS_SHOWN]
    nearest = nlargest(UNFLAGGED_SHOWN, (pair for pair in pairs if not pair.flagged), key=attrgetter("likeness"))
    return (
        templates()
        .get_template("staff/integrity.html")
        .render(
            title=title,
            works=works,
            groups=groups(flagged),
            flagged=flagged,
            shown=[(pair, explain(comparison, pair)) for pair in shown],
            nearest=[(pair, explain(comparison, pair)) for pair in nearest if pair.likeness],
            in_results=in_results,
            citations=citations(works),
            listings=listings,
        )
    )
