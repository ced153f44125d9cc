"""A small edit that might fix a program."""

from collections.abc import Sequence
from typing import NamedTuple

from tree_sitter import Node

from nngrade.languages.source import Edit, Source, replace, text_of


class Mutation(NamedTuple):
    kind: str
    node: Node
    """Where the student should look."""
    edits: Sequence[Edit]
    oddity: float = 0
    """How much stranger the code is as it stands than it would be after the edit."""


def changing(kind: str, node: Node, text: str, oddity: float = 0) -> Mutation:
    return Mutation(kind, node, [replace(node, text)], oddity)


def swapping(kind: str, one: Node, other: Node, oddity: float = 0) -> Mutation:
    return Mutation(kind, one, [replace(one, text_of(other)), replace(other, text_of(one))], oddity)


def before(source: Source, node: Node, statement: str) -> Edit:
    return Edit(
        node.start_byte,
        node.start_byte,
        statement.removesuffix(";") + ("; " if source.language == "java" else f"\n{_indent(source, node)}"),
    )


def after(source: Source, node: Node, statement: str) -> Edit:
    return Edit(
        node.end_byte, node.end_byte, (" " if source.language == "java" else f"\n{_indent(source, node)}") + statement
    )


def _indent(source: Source, node: Node) -> str:
    line = source.lines[node.start_point[0]]
    return line[: len(line) - len(line.lstrip())]
