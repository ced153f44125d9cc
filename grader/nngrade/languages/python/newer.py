"""Tells code that is wrong from code that our Python merely cannot run."""

import builtins
import re
import sys
from pathlib import Path

from tree_sitter import Node

from nngrade.languages.language import Program
from nngrade.languages.messages import Problem
from nngrade.languages.newer_names import version_needed
from nngrade.languages.source import Source, parts, text_of

NEWER_NAMES = Path(__file__).with_name("newer_names.txt")
NEWER_SYNTAX = ("type_alias_statement", "type_parameter", "except_group_clause")
EXCEPTIONS = frozenset(
    name for name, value in vars(builtins).items() if isinstance(value, type) and issubclass(value, BaseException)
)


def beyond_us(program: Program, problem: Problem) -> str | None:
    """Why this error may not be the student's fault."""
    source = program.source_named(problem.file)
    in_notebook = bool(source and source.path.lower().endswith(".ipynb"))
    if problem.kind == "compile" and source and not source.root.has_error:
        if in_notebook and re.search("outside (async )?function|__future__", problem.text):
            return "it needs IPython itself"
        return "it may need a newer Python" if _has_newer_syntax(source, problem.line) else None
    if in_notebook and re.match(r"NameError: name '(_{1,3}|_i?\d+)'", problem.text):
        return "it needs IPython itself"
    if "_StandIn" in problem.text:
        return "it needs a real answer from a library that is not here"
    if re.match(r"(Attribute|Import)Error: .*(was removed in the NumPy|deprecated alias)", problem.text):
        return "it needs an older numpy"
    is_about_a_name = problem.text.startswith(("AttributeError", "ImportError", "TypeError", "NameError"))
    if is_about_a_name and version_needed(NEWER_NAMES, problem.text) > sys.version_info.minor:
        return "it needs a newer Python"
    return None


def _has_newer_syntax(source: Source, line: int) -> bool:
    newer = [
        *source.find(*NEWER_SYNTAX),
        *filter(_is_newer_string, source.find("string")),
        *(clause for clause in source.find("except_clause") if any(c.type in (",", "*") for c in clause.children)),
    ]
    return any(node.start_point[0] < line <= node.end_point[0] + 1 for node in newer)


def _is_newer_string(string: Node) -> bool:
    """A template, or an f-string with quotes, a backslash or a line break between its braces."""
    inside = [text_of(part) for part in parts(string) if part.type == "interpolation"]
    return bool(re.match("(?i)r?t", text_of(string)) or re.search(r"""["'\\\n#]""", "".join(inside)))
