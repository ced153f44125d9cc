"""The first assignment.toml, handout and starter files of a new assignment."""

import re
import textwrap
from collections.abc import Sequence

from nngrade.assignments.function.declaration import snake_case
from nngrade.assignments.key import Key
from nngrade.cases.outputs import PRINTED, Function
from nngrade.model.config import Config
from nngrade.reports.pages import text_template

EMPTY_VALUES = {"void": "", "boolean": "false", "char": "' '"} | dict.fromkeys(
    ["int", "long", "double", "float", "short", "byte"], "0"
)


def settings(kind: str, title: str, seed: int, languages: Sequence[str], guessed: bool) -> str:
    return text_template("assignment.toml").render(
        kind=kind, title=title, seed=seed, languages=languages, guessed=guessed
    )


def handout(title: str, key: Key, config: Config) -> str:
    files = [name for name in key.outputs if name != PRINTED]
    return text_template("handout.md").render(title=title, key=key, config=config, files=files)


def starters(key: Key, name: str, languages: Sequence[str]) -> dict[str, str]:
    """`name` is the solution's file, without its ending."""
    name = name if name.isidentifier() and name.isascii() and name.lower() != "solution" else "main"
    owner = key.functions[0].owner or "Solution" if key.functions else name[0].upper() + name[1:]
    found = {
        "java": (f"{owner}.java", _java(owner, key.functions)),
        "python": (f"{snake_case(key.functions[0].name if key.functions else name)}.py", _python(key.functions)),
    }
    return dict(found[language] for language in languages)


def _java(owner: str, functions: Sequence[Function]) -> str:
    methods = [_method(function) for function in functions if "java" in function.declarations]
    methods = methods or [
        "public static void main(String[] args) throws Exception {\n    // Write your program here.\n}"
    ]
    imports = "import java.math.*;\n" * ("Big" in "".join(methods)) + "import java.util.*;\n"
    return f"{imports}\npublic class {owner} {{\n{textwrap.indent((chr(10) * 2).join(methods), '    ')}\n}}\n"


def _method(function: Function) -> str:
    declaration = function.declarations["java"]
    value = EMPTY_VALUES.get(re.findall(r"(\S+) \w+\(", declaration)[0], "null")
    return f"{declaration} {{\n    // Write your code here.\n" + f"    return {value};\n" * bool(value) + "}"


def _python(functions: Sequence[Function]) -> str:
    if not functions:
        return 'def main():\n    # Write your program here.\n    pass\n\n\nif __name__ == "__main__":\n    main()\n'
    code = [f"{function.declarations['python']}:\n    # Write your code here.\n    pass\n" for function in functions]
    if functions[0].language == "python" and functions[0].owner:
        return f"class {functions[0].owner}:\n" + textwrap.indent("\n".join(code), "    ")
    return "\n\n".join(code)
