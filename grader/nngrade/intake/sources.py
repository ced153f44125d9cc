"""Finds the source code among a hand-in's files, and ranks the programs in it."""

import re
from collections.abc import Iterator, Sequence

from nngrade.basics.text import decode, unix_lines
from nngrade.intake.handin import HandIn
from nngrade.intake.notebooks import modules_written, notebook_as_python, script_as_python
from nngrade.languages.language import Program
from nngrade.languages.registry import LANGUAGES, language_of
from nngrade.languages.source import Source, parsed

MOST_SOURCES = 300
MOST_SOURCE_BYTES = 2_000_000
OTHER_LANGUAGES = {
    "C++": ".cpp .cc .cxx .hpp", "C": ".c", "C#": ".cs", "Kotlin": ".kt .kts", "Scala": ".scala", "Go": ".go",
    "JavaScript": ".js .mjs", "TypeScript": ".ts", "Rust": ".rs", "Swift": ".swift", "Ruby": ".rb", "PHP": ".php",
    "MATLAB": ".m .mlx", "R": ".r .rmd", "Julia": ".jl", "Haskell": ".hs", "Pascal": ".pas", "Perl": ".pl",
    "Visual Basic": ".vb .bas", "Fortran": ".f .f90", "Lua": ".lua", "Dart": ".dart", "Processing": ".pde",
    "Groovy": ".groovy", "Lisp": ".lisp .scm .rkt .clj", "OCaml": ".ml", "F#": ".fs",
}  # fmt: skip
OLD_WORDS = {"old", "older", "backup", "backups", "bak", "copy", "orig", "draft", "previous", "scratch", "unused"}


def read_sources(handin: HandIn) -> list[Source]:
    """Too much source is noted in the hand-in as a part that could not be opened.

    The modules that a notebook saves are added to it.
    """
    for path, data in list(handin.files.items())[:MOST_SOURCES]:
        if path.lower().endswith(".ipynb") and b"%%" in data:
            for name, code in modules_written(decode(data)).items():
                handin.files.setdefault(path[: path.rfind("/") + 1] + name, code.encode(errors="replace"))
    found = {path: language for path in handin.files if (language := language_of(path))}
    if len(found) > MOST_SOURCES or sum(len(handin.files[path]) for path in found) > MOST_SOURCE_BYTES:
        limit = f"{MOST_SOURCES} source files or {MOST_SOURCE_BYTES // 10**6} MB of source"
        handin.unopened.append(f"What you sent holds more than {limit}.")
        return []
    sources = [parsed(path, _text(path, handin.files[path]), found[path]) for path in sorted(found)]
    return [source for source in sources if source.text.strip()] or list(_pasted_into_text_files(handin))


def encoding_repairs(handin: HandIn, sources: Sequence[Source]) -> Iterator[str]:
    for source in sources:
        if source.path.lower().endswith((".txt", ".ipynb")):
            yield f"{source.path}: its code was read as a {source.language.title()} file."
        elif source.text.count("get_ipython()") != handin.files[source.path].count(b"get_ipython()"):
            yield f"{source.path}: its lines for IPython were read as a notebook's."
        elif unix_lines(handin.files[source.path].decode(errors="replace")) != source.text:
            yield f"{source.path}: converted to plain UTF-8, with ordinary spaces."


def other_language(path: str) -> str | None:
    """The name of a language that we cannot run."""
    suffix = "." + path.lower().rpartition(".")[2] if "." in path else ""
    return next((name for name, suffixes in OTHER_LANGUAGES.items() if suffix in suffixes.split()), None)


def looks_old(program: Program) -> int:
    """How many words in its path say that it is not the current version."""
    return sum(word.lower() in OLD_WORDS for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", program.entry.path))


def by_preference(program: Program) -> tuple[object, ...]:
    """Among programs that do the same job: the current one, then the later upload, then the plainer."""
    entry = program.entry
    return looks_old(program), -entry.copy_number, len(entry.folders), entry.path


def _text(path: str, data: bytes) -> str:
    text = unix_lines(decode(data))
    if path.lower().endswith(".ipynb"):
        text = unix_lines(notebook_as_python(text))
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # code pasted from a web page is indented with these
    return script_as_python(text) if path.lower().endswith(".py") else text


def _pasted_into_text_files(handin: HandIn) -> Iterator[Source]:
    """With no source file at all, a text file that is a whole valid program stands in for one."""
    for path, data in list(handin.files.items())[:MOST_SOURCES]:
        if path.lower().endswith(".txt") and len(data) < MOST_SOURCE_BYTES // 20 and re.search(rb"class |def ", data):
            for language in LANGUAGES:
                source = Source(path, _text(path, data), language)
                if not source.root.has_error and source.find("method_declaration", "function_definition"):
                    yield source
