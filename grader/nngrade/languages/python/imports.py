"""What a Python file imports."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from tree_sitter import Node

from nngrade.languages.python.driver.layout import TOP, Layout, Place
from nngrade.languages.source import Source, field, text_of

STATEMENTS = ("import_statement", "import_from_statement")


class Import(NamedTuple):
    module: str
    """The longest name that may be a module's."""
    binds: str


def place_of(source: Source) -> Place:
    """In the spelling that Python gives to names."""
    return tuple(normalize("NFKC", part).replace(".", "_") for part in (*source.folders, source.stem))


def imports_in(source: Source) -> Iterator[Import]:
    for statement in source.find(*STATEMENTS):
        package = _absolute(field(statement, "module_name"), source)
        for name in statement.children_by_field_name("name"):
            dotted = _spelt(field(name, "name") or text_of(name))
            yield Import(f"{package}.{dotted}".lstrip("."), field(name, "alias") or dotted.partition(".")[0])
        if any(child.type == "wildcard_import" for child in statement.children):
            yield Import(package, "*")


def with_imports(entry: Source, sources: Sequence[Source]) -> tuple[Source, ...]:
    """Of two uploads of one file, the later counts."""
    ranked = sorted(sources, key=lambda s: (s is entry, s.path.endswith(".py"), not s.root.has_error, s.copy_number))
    by_place = {place_of(source): source for source in ranked}
    layout, needed = Layout(by_place, place_of(entry)[:-1]), [entry]
    for source in needed:
        for place in (place for found in imports_in(source) for place in layout.along(found.module)):
            if (module := layout.module_at(place)) and by_place[module] not in needed:
                needed.append(by_place[module])
    return tuple(needed)


def unused_libraries(sources: Sequence[Source]) -> list[str]:
    """Those that are named only in import statements."""
    found = [found for source in sources for found in imports_in(source)]
    used = {"*"}
    for source in sources if found else ():
        used |= {text_of(name) for name in source.find("identifier") if not _is_in_import(name)}
    needed = {module.partition(".")[0] for module, binds in found if binds in used}
    return sorted({module.partition(".")[0] for module, _ in found} - needed)


def _is_in_import(name: Node) -> bool:
    return bool(name.parent and name.parent.type in ("dotted_name", "aliased_import"))


def _absolute(module: str, source: Source) -> str:
    module = _spelt(module)
    if not (dots := len(module) - len(module.lstrip("."))):
        return module
    return ".".join(filter(None, [TOP, *place_of(source)[:-dots], module[dots:]]))


def _spelt(dotted: str) -> str:
    return normalize("NFKC", "".join(dotted.split()))
