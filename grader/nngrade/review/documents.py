"""A hand-in's documents, in forms that a browser can show without running anything."""

import mimetypes
from collections.abc import Iterable
from html import unescape
from re import findall
from typing import Literal, NamedTuple

from nngrade.intake.documents import TEXTS, find_documents, word_parts
from nngrade.model.text import decode, printable, unix_lines

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg")
MOST_CHARACTERS = 100_000
MOST_DOCUMENTS = 40


class Document(NamedTuple):
    name: str
    kind: Literal["picture", "pdf", "text", "download"]
    data: bytes

    @property
    def text(self) -> str:
        return printable(unix_lines(decode(self.data[: 4 * MOST_CHARACTERS])))[:MOST_CHARACTERS]

    @property
    def media_type(self) -> str:
        shown = self.kind in ("picture", "pdf") and mimetypes.guess_type("x." + self.name.lower().rpartition(".")[2])[0]
        return shown or "application/octet-stream"


def documents_in(files: dict[str, bytes], outputs: Iterable[str], *, everything: bool) -> list[Document]:
    """With `everything`, the other files follow as downloads, for a hand-in that a person must open."""
    paths = find_documents(files, outputs)
    found = [document for path in paths for document in _shown(path, files[path])]
    others = [Document(path, "download", data) for path, data in files.items() if everything and path not in paths]
    return [*found, *others][:MOST_DOCUMENTS]


def _shown(path: str, data: bytes) -> list[Document]:
    name = path.lower()
    if name.endswith(PICTURES):
        return [Document(path, "picture", data)]
    if name.endswith(".pdf") and data.lstrip().startswith(b"%PDF"):
        return [Document(path, "pdf", data)]
    if name.endswith(TEXTS) or "." not in name.rpartition("/")[2]:
        return [Document(path, "text", data)]
    return [*(_inside_word_file(path, data) if name.endswith(".docx") else ()), Document(path, "download", data)]


def _inside_word_file(path: str, data: bytes) -> list[Document]:
    parts = word_parts(data)
    xml = parts.get("word/document.xml", b"").decode(errors="replace")
    pieces = findall(r"<w:t(?: [^<>]*)?>([^<]*)|(</w:p>|<w:br/>)|(<w:tab/>)", xml)
    text = unescape("".join(words + "\n" * bool(line) + "\t" * bool(tab) for words, line, tab in pieces))
    pictures = [
        Document(f"{path}: {name.rpartition('/')[2]}", "picture", parts[name])
        for name in sorted(parts)
        if "/media/" in name and name.lower().endswith(PICTURES)
    ]
    return [Document(path, "text", text.encode(errors="replace"))] * bool(text.strip()) + pictures
