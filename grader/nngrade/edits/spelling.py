"""Edits that correct a name, or a text."""

import builtins
import keyword
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

from nngrade.edits.mutation import Mutation, changing
from nngrade.edits.tree import CALLS, FUNCTIONS, arguments_of, called
from nngrade.languages.python.language import uncalled_main
from nngrade.languages.source import Edit, Source, field, replace, stands_alone, text_of

LIBRARY = {
    "python": {
        *dir(builtins),
        *keyword.kwlist,
        *dir(list),
        *dir(str),
        *dir(dict),
        *dir(set),
        "write",
        "close",
        "readline",
    },
    "java": set(
        """String System Math Scanner Integer Double Arrays ArrayList List File PrintWriter FileWriter boolean double
        int void return while public static class import true false null length size println print printf equals
        charAt parseInt nextInt nextLine close main""".split()  # noqa: SIM905
    ),
}
NEAR = 0.75
JAVA_IMPORTS = "import java.util.*; import java.io.*; import java.math.*; "


def names(source: Source) -> Iterator[Mutation]:
    """A name that is hardly used, and is close to one that is known."""
    nodes = source.find("identifier", "type_identifier")
    uses, library = Counter(map(text_of, nodes)), LIBRARY[source.language]
    known = sorted({*library, *uses})
    for name in (name for name in uses if uses[name] <= 2 and name not in library and len(name) > 2):
        others = {other.lower(): other for other in known if other != name}
        near = {*_near_in_library(name.lower(), source.language), *map(str.lower, uses)} & others.keys()
        for other in get_close_matches(name.lower(), near, 2, NEAR):
            places = [node for node in nodes if text_of(node) == name]
            yield Mutation("name", places[0], [replace(node, others[other]) for node in places], -2)


@lru_cache(maxsize=1000)
def _near_in_library(name: str, language: str) -> list[str]:
    return get_close_matches(name, set(map(str.lower, LIBRARY[language])), 3, NEAR)


def imports(source: Source) -> Iterator[Mutation]:
    if source.language == "java":
        if types := source.find("class_declaration"):
            at = (source.find("import_declaration") or types)[0].start_byte
            yield Mutation("import", types[0], [Edit(at, at, JAVA_IMPORTS)], -9)
        return
    imported = {word for line in source.find("import_statement") for word in source.words(line)}
    for node in source.find("attribute"):
        if (module := field(node, "object")) in sys.stdlib_module_names and module not in imported:
            yield Mutation("import", node, [Edit(0, 0, f"import {module}\n")], -1)


def texts(source: Source, wanted: Sequence[str]) -> Iterator[Mutation]:
    """`wanted` are the names of files, and the words that the examples print."""
    strings = [n for n in source.find("string", "string_literal") if not stands_alone(n) and len(text_of(n)) < 100]
    by_spelling = {word.lower(): word for word in wanted}
    for node in strings:
        text = text_of(node)
        for word in dict.fromkeys(re.findall(r"[\w.-]*[^\W\d][\w.-]*", text.partition(text[-1])[2])):
            is_file = bool(re.search(r"\w\.\w+$", word))
            for other in get_close_matches(word.lower(), by_spelling, 3, 0.3 if is_file else 0.6):
                if word not in wanted:
                    yield changing("file" if is_file else "text", node, text.replace(word, by_spelling[other]), 1)
        if text[1:-1] in wanted:
            others = [word for word in wanted if word != text[1:-1] and ("." in word) == ("." in text)][:3]
            yield from (
                changing("text", node, text.replace(text[1:-1], word), 1 if "." in word else -1) for word in others
            )
        if text[1:-1] in ("w", "a"):
            yield changing("text", node, text.translate(str.maketrans("wa", "aw")), -1)


def line_ends(source: Source) -> Iterator[Mutation]:
    for call in source.find(*CALLS):
        if called(call) == "write" and "\\n" not in "".join(source.words(call)):
            yield from (changing("text", text, f'{text_of(text)} + "\\n"', 2) for text in arguments_of(call)[:1])


def entry_points(source: Source, wanted: Sequence[str]) -> Iterator[Mutation]:
    """Gives a function the name that is `wanted`, or calls the one that nothing calls."""
    defined = {field(function, "name"): function for function in source.find(*FUNCTIONS)}
    for name in (name for name in wanted if name not in defined):
        for other in get_close_matches(name, [other for other in defined if other not in wanted], 2, 0.4):
            places = [node for node in source.find("identifier") if text_of(node) == other]
            at = defined[other].child_by_field_name("name") or places[0]
            yield Mutation("name", at, [replace(node, name) for node in places], 5)
    if source.language == "python" and (found := uncalled_main([source])):
        end = len(source.data)
        yield Mutation("call", found[1], [Edit(end, end, f"\n{field(found[1], 'name')}()\n")], 3)
