"""The languages that we grade."""

from nngrade.languages.java.language import Java
from nngrade.languages.language import Language
from nngrade.languages.python.language import Python

LANGUAGES: dict[str, Language] = {language.name: language for language in (Java(), Python())}
