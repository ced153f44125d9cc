"""Source code as escaped HTML, a line at a time."""

from functools import lru_cache
from html import escape

from nngrade.basics.text import printable
from nngrade.languages.registry import source_of

CLASSES = {"comment": "c", "string": "s", "number": "n", "keyword": "k"}
MOST_LINES = 3000


@lru_cache(maxsize=8192)
def highlight(path: str, text: str) -> str:
    """No tag spans two lines."""
    source, pieces, done = source_of(path, text), [], 0
    for kind, word, start, end, _ in source.tokens:
        if kind in CLASSES:
            opening = f'<span class="{CLASSES[kind]}">'
            between = escape(source.data[done:start].decode(errors="replace"))
            pieces += [between, opening, escape(word).replace("\n", f"</span>\n{opening}"), "</span>"]
            done = end
    pieces.append(escape(source.data[done:].decode(errors="replace")))
    return "\n".join(printable("".join(pieces)).rstrip("\n").split("\n")[:MOST_LINES])
