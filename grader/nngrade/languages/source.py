"""A source file as a syntax tree, and edits that keep its line numbers."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib import import_module
from operator import attrgetter
from pathlib import PurePosixPath
from typing import Literal, NamedTuple, TypeVar

from tree_sitter import Language, Node, Parser

Kind = Literal["comment", "string", "number", "name", "keyword", "symbol"]

COPY_SUFFIX = re.compile(r"(-\d+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}| ?\(\d+\))+$")
"""What an LMS or a browser adds to a name that is already taken."""

T = TypeVar("T")
_START = attrgetter("start_byte")
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(["comment", "line_comment", "block_comment"], "comment"),
    **dict.fromkeys(["string", "string_literal", "character_literal"], "string"),
    **dict.fromkeys(["integer", "float", "decimal_integer_literal", "decimal_floating_point_literal"], "number"),
    **dict.fromkeys(["identifier", "type_identifier"], "name"),
}


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int
    end: int
    line: int


class Edit(NamedTuple):
    start: int
    end: int
    text: str


@dataclass(frozen=True, eq=False)
class Source:
    path: str
    text: str
    language: str

    @cached_property
    def data(self) -> bytes:
        return self.text.encode(errors="replace")

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def stem(self) -> str:
        """The file's name as its author knew it."""
        return COPY_SUFFIX.sub("", PurePosixPath(self.path).name.split(".")[0])

    @property
    def copy_number(self) -> int:
        """3 for `Main-3.java`: of two uploads with one name, the later has the higher number."""
        suffix = PurePosixPath(self.path).name.split(".")[0].removeprefix(self.stem)
        return int((re.findall(r"\d{1,9}", suffix) or [0])[0])

    @property
    def folders(self) -> tuple[str, ...]:
        return PurePosixPath(self.path).parent.parts

    @cached_property
    def root(self) -> Node:
        return Parser(_grammar(self.language)).parse(self.data).root_node

    def find(self, *types: str) -> list[Node]:
        """Every node of these types, in the order of the text."""
        nodes = [node for type in types for node in self._walk[0].get(type, ())]
        return nodes if len(types) == 1 else sorted(nodes, key=_START)

    def find_in(self, outer: Node | None, *types: str) -> list[Node]:
        """Those of them that lie inside `outer`, or are it."""
        found = (node for type in types for node in _starting_in(outer, self._walk[0].get(type, []), _START))
        return sorted((node for node in found if inside(node, outer)), key=_START)

    def code_in(self, node: Node | None) -> list[Token]:
        return _starting_in(node, self.code, attrgetter("start"))

    def words(self, node: Node | None) -> tuple[str, ...]:
        """They are the same however it is spaced or commented."""
        return tuple([token.text for token in self.code_in(node)])

    @property
    def tokens(self) -> list[Token]:
        return self._walk[1]

    @cached_property
    def remarks(self) -> list[Token]:
        """Comments, and strings that stand alone as Python's docstrings do."""
        alone = {node.start_byte for node in self.find("string") if stands_alone(node)}
        return [token for token in self.tokens if token.kind == "comment" or token.start in alone]

    @cached_property
    def code(self) -> list[Token]:
        """The tokens that are not remarks."""
        remarks = {token.start for token in self.remarks}
        return [token for token in self.tokens if token.start not in remarks]

    @cached_property
    def words_by_line(self) -> dict[int, list[str]]:
        found = defaultdict(list)
        for token in self.code:
            found[token.line].append(token.text)
        return found

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(map(text_of, self.find("identifier", "type_identifier")))

    @cached_property
    def _walk(self) -> tuple[dict[str, list[Node]], list[Token]]:
        by_type: dict[str, list[Node]] = defaultdict(list)
        tokens: list[Token] = []
        data, covered = self.data, 0
        kind_of, make = _KINDS.get, tuple.__new__  # this runs for every node of every hand-in
        for node in _nodes(self.root):
            if (type := node.type).isidentifier():  # punctuation is half of all nodes, and is never looked for
                by_type[type].append(node)
            if (kind := kind_of(type)) or not node.child_count:
                start, end = node.byte_range
                if covered <= start < end:
                    covered, text = end, data[start:end].decode("utf-8", "replace")
                    kind = kind or ("keyword" if text.isalpha() else "symbol")
                    tokens.append(make(Token, (kind, text, start, end, node.start_point[0] + 1)))
        return by_type, tokens

    def with_text(self, text: str) -> "Source":
        return Source(self.path, text, self.language)

    def edited(self, edits: Iterable[Edit]) -> str:
        """An edit inside an earlier one is dropped. Replaced line breaks are put back."""
        pieces, done = [], 0
        for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
            if start >= done:
                lost = self.data.count(b"\n", start, end) - text.count("\n")
                pieces += [self.data[done:start], text.encode(), b"\n" * lost]
                done = end
        return b"".join([*pieces, self.data[done:]]).decode(errors="replace")


def _starting_in(outer: Node | None, items: list[T], start: Callable[[T], int]) -> list[T]:
    first, last = (bisect_left(items, byte, key=start) for byte in (outer.byte_range if outer else (0, 0)))
    return items[first:last]


def _nodes(root: Node) -> Iterator[Node]:
    """In the order of the text. Unlike `children`, a cursor keeps none of them in memory."""
    cursor = root.walk()
    while node := cursor.node:
        yield node
        if not cursor.goto_first_child():
            while not cursor.goto_next_sibling():
                if not cursor.goto_parent():
                    return


@lru_cache(maxsize=32)
def parsed(path: str, text: str, language: str) -> Source:
    """Remembers the latest few, so that the views of a hand-in can use the tree that graded it."""
    return Source(path, text, language)


@cache
def _grammar(language: str) -> Language:
    return Language(import_module(f"tree_sitter_{language}").language())


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def field(node: Node, name: str) -> str:
    return text_of(node.child_by_field_name(name))


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def parts(node: Node | None) -> list[Node]:
    """The named children, less comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def ancestors(node: Node) -> Iterable[Node]:
    while parent := node.parent:
        yield (node := parent)


def inside(node: Node, outer: Node | None) -> bool:
    return outer is not None and outer.start_byte <= node.start_byte and node.end_byte <= outer.end_byte


def stands_alone(node: Node) -> bool:
    """Whether it is a whole statement, in any version of the grammar."""
    return bool(node.parent and node.parent.type in ("expression_statement", "module", "block"))


def replace(node: Node, text: str) -> Edit:
    return Edit(node.start_byte, node.end_byte, text)


def wrap(node: Node, before: str, after: str) -> list[Edit]:
    return [Edit(node.start_byte, node.start_byte, before), Edit(node.end_byte, node.end_byte, after)]
