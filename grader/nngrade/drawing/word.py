"""What can be read of a Word file without LibreOffice: its text and its pictures, but not its shapes."""

from typing import NamedTuple
from xml.etree.ElementTree import ParseError, fromstring

from nngrade.intake.documents import word_parts

BREAKS = {"p": "\n", "br": "\n", "tab": "\t"}


class WordFile(NamedTuple):
    text: str
    media: dict[str, bytes]


def read_word_file(data: bytes) -> WordFile:
    parts = word_parts(data)
    try:
        body = fromstring(parts.get("word/document.xml", b""))
    except (ParseError, ValueError, LookupError):
        return WordFile("", {})
    # Each shape is stored twice, the second time for older programs.
    for extra in [*body.iterfind(".//{*}Fallback"), *body.iterfind(".//{*}tabs")]:
        extra.clear()
    tags = ((element, element.tag.rpartition("}")[2]) for element in body.iter())
    text = "".join(element.text or "" if tag == "t" else BREAKS.get(tag, "") for element, tag in tags)
    return WordFile(text.strip(), {name: parts[name] for name in sorted(parts) if "/media/" in name})
