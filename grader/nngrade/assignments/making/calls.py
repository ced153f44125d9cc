"""Reads a call such as `search(42, [1, 5, 10])`, in Python's or JSON's literals."""

import ast
import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

WORDS = {
    "true": True,
    "false": False,
    "null": None,
    "none": None,
    "inf": math.inf,
    "infinity": math.inf,
    "nan": math.nan,
}
AFTER_THE_CALL = re.compile(r"(?<=\))\s*;?\s*(//.*|(?:-+>|=>|\u2192|=(?!=))(?P<stated>.*))$")
DEEPEST = 30
FORM = "write one call to a line, such as search(42, [1, 5, 10])"


class BadCall(Exception):
    """Says what is wrong, and what to do."""


class Call(NamedTuple):
    name: str
    arguments: list[Any]
    keywords: dict[str, Any]
    stated: list[Any]
    """Holds the answer that was written after it, if any."""

    def in_order(self, parameters: Sequence[str]) -> list[Any]:
        named = parameters[len(self.arguments) :][: len(self.keywords)]
        if set(named) != set(self.keywords):
            raise BadCall(f"give the arguments of {self.name} in order, leaving none out: {', '.join(parameters)}")
        return [*self.arguments, *(self.keywords[name] for name in named)]


def read_call(text: str) -> Call:
    """It may be written as a test would: in `assert` or `print`, or with `==` or `->` and its answer."""
    text = text.strip().removeprefix(">>>").strip()
    stated = []
    if not (node := _parsed(text)) and (after := AFTER_THE_CALL.search(text)):
        node = _parsed(text[: after.start()])
        stated = [_parsed(after["stated"].strip())] if after["stated"] else []
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.FloorDiv):  # a Java comment of one word
        node = node.left
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.Is):
        stated = list(node.comparators[:1])
        node = node.left
    while isinstance(node, ast.Call) and _name(node) in ("print", "println") and len(node.args) == 1:
        node = node.args[0]
    if not isinstance(node, ast.Call) or not _name(node):
        raise BadCall("use plain quotes, not curly ones" if re.search("[\u2018\u201c]", text) else FORM)
    keywords = {keyword.arg or "": _value(keyword.value) for keyword in node.keywords}
    return Call(_name(node), list(map(_value, node.args)), keywords, list(map(_value, stated)))


def _parsed(text: str) -> ast.expr | None:
    try:
        (statement,) = ast.parse(text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return statement.test if isinstance(statement, ast.Assert) else getattr(statement, "value", None)


def _name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", "") or getattr(call.func, "attr", ""))


def _value(node: ast.expr | None, depth: int = 0) -> Any:
    if depth > DEEPEST:
        raise BadCall(f"a value may be nested {DEEPEST} deep at most")
    try:
        match node:
            case ast.Constant(value=bool() | int() | float() | str() | None):
                return node.value
            case ast.Name(id=word) if word.lower() in WORDS:
                return WORDS[word.lower()]
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                return (-1 if isinstance(node.op, ast.USub) else 1) * +_value(node.operand, depth + 1)
            case ast.List() | ast.Tuple() | ast.Set():
                items = [_value(item, depth + 1) for item in node.elts]
                return {ast.List: list, ast.Tuple: tuple, ast.Set: set}[type(node)](items)
            case ast.Dict():
                return {_value(k, depth + 1): _value(v, depth + 1) for k, v in zip(node.keys, node.values, strict=True)}
            case ast.Call(func=ast.Name(id="set" | "frozenset" | "float" as maker), args=[] | [_], keywords=[]):
                return (float if maker == "float" else set)(*(_value(given, depth + 1) for given in node.args))
    except (TypeError, ValueError):
        pass
    raise BadCall('each value must be written out, as 3, 2.5, "text", true, null, [1, 2], (1, 2), {1, 2} or {"a": 1}')
