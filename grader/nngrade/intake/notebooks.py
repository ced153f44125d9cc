"""Turns a notebook, or a script saved from one, into plain Python."""

import ast
import json
import re
from contextlib import suppress

from nngrade.languages.source import Source, field, parts, text_of

AUTOMAGIC = re.compile(r"(pip|conda|mamba|uv|cd|ls|pwd|cat|mkdir|cp|mv|rm|env|who|whos|time|timeit|run|matplotlib)\b.*")
"""IPython lets a cell of one line leave out the % of these."""
HOLD_PYTHON = ("time", "timeit", "capture", "prun", "writefile", "file")
WRITES_A_MODULE = re.compile(r"(?s)\s*%%(?:write)?file +(-a +)?((?:\w+/)*\w+\.py) *\r?\n(.*)")
SPECIAL_LINE = re.compile(r"(?m)^\s*[%!]|^\w[\w ,]*= *[%!]|^\?|\?\s*$|run_cell_magic")


def notebook_as_python(text: str) -> str:
    """Text cells become comments. Empty if it is not a notebook."""
    cells = [(kind, text) for kind, text in _cells(text) if not WRITES_A_MODULE.match(text)]
    code = "\n".join(text for kind, text in cells if kind == "code")
    return "\n\n".join(_cell(text, code) if kind == "code" else _as_comment(text) for kind, text in cells) + "\n"


def modules_written(text: str) -> dict[str, str]:
    """The Python files that its cells save, by name."""
    modules: dict[str, str] = {}
    for found in filter(None, (WRITES_A_MODULE.match(cell) for _, cell in _cells(text))):
        appends, name, code = found.groups()
        modules[name] = modules.get(name, "") * bool(appends) + code + "\n"
    return modules


def script_as_python(text: str) -> str:
    """Unchanged, unless it has IPython's syntax and nothing else is wrong with it."""
    if SPECIAL_LINE.search(text) and ("run_cell_magic" in text or _parse(text).root.has_error):
        blank_lines = "\n" * text[: len(text) - len(text.lstrip())].count("\n")
        if not _parse(plain := blank_lines + _transformed(text)).root.has_error:
            return plain
    return text


def _cells(text: str) -> list[tuple[str, str]]:
    try:
        return [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(text)["cells"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        return []


def _cell(text: str, all_code: str) -> str:
    magic = AUTOMAGIC.fullmatch(text.strip())
    is_variable = magic and re.search(rf"(?m)\b{magic[1]} *=(?!=)|\b(def|import|for|as) +{magic[1]}\b", all_code)
    if magic and (not is_variable or _parse(text).root.has_error):
        text = "%" + text.strip()
    is_plain = not text[:1].isspace() and "run_cell_magic" not in text and not _parse(text).root.has_error
    return text if is_plain else _transformed(text).rstrip("\n")


def _transformed(text: str) -> str:
    from IPython.core.inputtransformer2 import TransformerManager

    with suppress(SyntaxError, RuntimeError):  # the run then reports what is wrong with it
        text = TransformerManager().transform_cell(text)  # type: ignore[no-untyped-call]
    lines = text.split("\n")
    for call in reversed(_parse(text).find("call")):
        if field(call, "function") == "get_ipython().run_cell_magic" and call.start_point[1] == 0:
            with suppress(ValueError, SyntaxError):
                name, _, body = (
                    ast.literal_eval(text_of(part)) for part in parts(call.child_by_field_name("arguments"))
                )
                if name in HOLD_PYTHON and not _parse(inner := _transformed(str(body))).root.has_error:
                    lines[call.start_point[0] : call.end_point[0] + 1] = [inner.rstrip("\n")]
    return "\n".join(lines)


def _as_comment(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in text.splitlines())


def _parse(text: str) -> Source:
    return Source("", text, "python")
