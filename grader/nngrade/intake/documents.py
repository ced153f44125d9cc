"""Finds what may be a flowchart or pseudocode. A person decides whether it is."""

import re
from collections.abc import Iterable, Mapping
from xml.parsers import expat

from nngrade.basics.text import decode, words_in
from nngrade.intake.handin import DOCUMENTS, plain_name, unpack
from nngrade.intake.sources import other_language
from nngrade.model.submission import Upload

TEXTS = tuple(
    f".{extension}"
    for extension in "txt text md markdown tex typ rst org adoc pseudo alg mmd mermaid puml dot gv".split()  # noqa: SIM905
)
NOT_PROSE = re.compile(r"(.*_data|requirements)\.txt|.*\.(java|py)\.txt|licen[cs]e.*|makefile")
LIKELY = re.compile("flow|chart|pseudo|diagram|algorithm|logic", re.IGNORECASE)
WORD_CONTENT = ("w:t", "m:t", "w:drawing", "w:pict", "w:object")
FEWEST_WORDS = 3
SIGNATURE_BYTES = 8


def find_documents(files: Mapping[str, bytes], outputs: Iterable[str] = ()) -> list[str]:
    """The likeliest first. `outputs` are the files that the program writes, in which * stands for a number."""
    stems = [re.escape(name.removesuffix(".txt")).replace(r"\*", r"\d+").replace("_", "_?") for name in outputs]
    written = re.compile(rf"({'|'.join(stems)})([\W_\d].*)?\.txt")
    names = {path: name for path in files if not written.fullmatch(name := plain_name(path))}
    found = [path for path, name in names.items() if _is_document(name, files[path])]
    return sorted(found, key=lambda path: (not LIKELY.search(path.rpartition("/")[2]), path))


def word_parts(data: bytes) -> dict[str, bytes]:
    """A Word file is a zip, so it is opened within the same bounds as any other."""
    parts = unpack([Upload.of("word.zip", data)]).files
    return {name.removeprefix("word.zip/"): part for name, part in parts.items()}


def _shows_anything(xml: bytes) -> bool:
    """Word's text and drawings, or draw.io's shapes. In doubt it does."""
    shown, parser = [], expat.ParserCreate()
    parser.StartElementHandler = lambda tag, attributes: shown.append(tag in WORD_CONTENT or "vertex" in attributes)
    try:
        parser.Parse(xml, True)
    except (expat.ExpatError, LookupError, ValueError):
        return True
    return any(shown)


def _is_document(name: str, data: bytes) -> bool:
    if name.endswith(".docx") and (body := word_parts(data).get("word/document.xml")):
        return _shows_anything(body)
    if name.endswith((".drawio", ".dio")) and b"<mxCell" in data:
        return _shows_anything(data)
    if name.endswith(DOCUMENTS):
        return len(data.strip()) > SIGNATURE_BYTES
    is_code = name.endswith((".java", ".py", ".pyw", ".ipynb", ".iml")) or other_language(name)
    if NOT_PROSE.fullmatch(name) or is_code or not (name.endswith(TEXTS) or "." not in name or LIKELY.search(name)):
        return False
    text = decode(data[:4000])
    is_words = sum(map(str.isalpha, text)) > sum(map(str.isdigit, text)) and "\0" not in text
    return len(set(words_in(text))) >= FEWEST_WORDS and (is_words or bool(LIKELY.search(name)))
