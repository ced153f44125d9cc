"""Source code as escaped HTML, a line at a time."""

from markupsafe import Markup, escape

from nngrade.languages.source import Source
from nngrade.model.text import printable

CLASSES = {"comment": "c", "string": "s", "number": "n", "keyword": "k"}
MOST_LINES = 3000


def highlight(source: Source) -> list[Markup]:
    pieces, done, data = [], 0, source.data
    for token in source.tokens:
        if kind := CLASSES.get(token.kind):
            opening = f'<span class="{kind}">'
            text = str(escape(token.text)).replace("\n", f"</span>\n{opening}")
            pieces += [str(escape(data[done : token.start].decode(errors="replace"))), opening, text, "</span>"]
            done = token.end
    pieces.append(str(escape(data[done:].decode(errors="replace"))))
    return [Markup(line) for line in printable("".join(pieces)).rstrip("\n").split("\n")[:MOST_LINES]]
