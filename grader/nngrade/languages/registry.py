"""The languages that we grade."""

from nngrade.languages.java.language import Java
from nngrade.languages.language import Language
from nngrade.languages.python.language import Python
from nngrade.languages.source import Source, parsed

LANGUAGES: dict[str, Language] = {language.name: language for language in (Java(), Python())}


def source_of(path: str, text: str) -> Source:
    """For a file that is known to be source, whatever its name."""
    return parsed(path, text, language_of(path) or "java")


def language_of(path: str) -> str | None:
    """By the file's name, to which Notepad may have added .txt."""
    name = path.lower().removesuffix(".txt")
    return next((language.name for language in LANGUAGES.values() if name.endswith(language.suffixes)), None)
