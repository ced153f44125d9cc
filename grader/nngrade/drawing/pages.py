"""A hand-in's documents as a row of pages. What could not be drawn is a page too, which says why."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from nngrade.basics.text import decode, printable, unix_lines
from nngrade.drawing.converting import CannotDraw, Converter, Drawn
from nngrade.drawing.drawio import drawio_pages, is_drawio
from nngrade.drawing.word import read_word_file
from nngrade.intake.documents import TEXTS, find_documents

JPEG, SVG, PDF = "image/jpeg", "image/svg+xml", "application/pdf"
FOR_THE_BROWSER = {f".{kind}": f"image/{kind}" for kind in ("png", "gif", "bmp", "webp", "avif")}
FOR_THE_BROWSER |= {".jpg": JPEG, ".jpeg": JPEG, ".jfif": JPEG, ".svg": SVG}
PHOTOS = (".heic", ".heif", ".tif", ".tiff", ".psd")
OFFICE = (
    ".doc .docx .rtf .odt .fodt .wps .pages .ppt .pptx .odp .key .odg .fodg .vsd .vsdx .vsdm .emf .wmf .xls .xlsx .ods"
)
HEIF_BRANDS = (b"ftyphei", b"ftypmif")
MOST_CHARACTERS = 100_000
MOST_DOCUMENTS = 20
REMEMBERED = 40


class Page(NamedTuple):
    path: str
    """Of the document, in the hand-in."""
    picture: bytes = b""
    media_type: str = ""
    text: str = ""
    problem: str = ""


class Pages:
    def __init__(self, converter: Converter) -> None:
        self._converter = converter
        self._of_document = lru_cache(REMEMBERED)(self._drawn)

    def of(self, files: dict[str, bytes], outputs: Iterable[str]) -> list[Page]:
        paths = find_documents(files, outputs)
        pages = [page for path in paths[:MOST_DOCUMENTS] for page in self._of_document(path, files[path])]
        too_many = f"Only the first {MOST_DOCUMENTS} of {len(paths)} documents are shown."
        return pages + [Page(path, problem=too_many) for path in paths[MOST_DOCUMENTS:][:1]]

    def _drawn(self, path: str, data: bytes) -> list[Page]:
        try:
            return list(self._pages(path, data)) or [Page(path, problem="There is nothing in it.")]
        except CannotDraw as reason:
            problem = f"This could not be drawn: {reason}."
        if _is_pdf(data):
            return [Page(path, data, PDF, problem=f"{problem} Your browser may show it below.")]
        word = read_word_file(data if _suffix(path) == ".docx" else b"")
        pages = [Page(path, text=_shown(word.text))] * bool(word.text)
        pages += [Page(path, part, kind) for name, part in word.media.items() if (kind := _picture_type(name))]
        problem += " Only its text and pictures are shown, so any shapes and arrows are missing." * bool(pages)
        return [page._replace(problem=problem) for page in pages or [Page(path)]]

    def _pages(self, path: str, data: bytes) -> Iterator[Page]:
        """Phones give a HEIC photo any name, so the content is asked first."""
        suffix = _suffix(path)
        if is_drawio(data):
            yield from (Page(path, picture, SVG) for picture in drawio_pages(data))
        elif _is_pdf(data):
            yield from _as_pages(path, self._converter.draw(data, ".pdf", needs_office=False))
        elif data[4:11] in HEIF_BRANDS or suffix in PHOTOS:
            yield from _as_pages(path, self._converter.draw(data, ".photo", needs_office=False))
        elif suffix in OFFICE.split():
            yield from _as_pages(path, self._converter.draw(data, suffix, needs_office=True))
        elif media_type := _picture_type(path):
            yield Page(path, data, media_type)
        elif suffix in (*TEXTS, "", ".fprg"):
            yield Page(path, text=_shown(decode(data[: 4 * MOST_CHARACTERS])))
        else:
            raise CannotDraw("we cannot read this kind of file")


def _as_pages(path: str, drawn: Drawn) -> Iterator[Page]:
    cut = f"Only the first {len(drawn.pictures)} of its {drawn.pages} pages are shown."
    return (Page(path, picture, JPEG, problem=cut * (drawn.pages > len(drawn.pictures))) for picture in drawn.pictures)


def _is_pdf(data: bytes) -> bool:
    return data[:1000].lstrip().startswith(b"%PDF")


def _suffix(path: str) -> str:
    _, dot, ending = path.rpartition("/")[2].lower().rpartition(".")
    return dot and dot + ending


def _picture_type(path: str) -> str | None:
    return FOR_THE_BROWSER.get(_suffix(path))


def _shown(text: str) -> str:
    return printable(unix_lines(text))[:MOST_CHARACTERS]
