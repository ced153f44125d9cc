import ast
import json
import platform
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tree_sitter import Node

from nngrade.basics.disk import package_folder
from nngrade.languages.language import Costs, Language, Program, same_name
from nngrade.languages.messages import Problem
from nngrade.languages.python import newer
from nngrade.languages.python.driver.modules import MANIFEST
from nngrade.languages.python.imports import imports_in, place_of, unused_libraries, with_imports
from nngrade.languages.python.repairs import RULES
from nngrade.languages.source import Edit, Source, ancestors, field, inside, line_of, parts, stands_alone, text_of
from nngrade.model.config import Limits
from nngrade.sandbox.proof import Needs
from nngrade.sandbox.request import Request

warnings.filterwarnings("ignore", module="<unknown>")  # what ast.parse thinks of a student's code

DRIVER = "nngrade.languages.python.driver.start"
DEFINITIONS = {"function_definition", "class_definition", "decorated_definition", "comment"}


class Python(Language):
    name = "python"
    suffixes = (".py", ".pyw", ".ipynb")
    rules = RULES
    steps_per_second = 1_000_000
    most_steps_per_second = 100_000_000
    exceptions = newer.EXCEPTIONS
    smallest_program = "print(6 * 7)"
    costs = Costs(process=5000, build=500, edit=150, token=1.5, run=100)

    def toolchain(self) -> str:
        return f"Python {platform.python_version()}"

    def needs(self) -> Needs:
        numpy = package_folder("numpy").resolve()
        return Needs(packages=[p for p in (numpy, numpy.with_name("numpy.libs")) if p.exists()], modules=[DRIVER])

    def builder(self) -> "PythonBuilder":
        return PythonBuilder()

    def mains(self, sources: Sequence[Source]) -> Iterator[Program]:
        """Files that do something when run, less those that another file imports only for its functions."""
        named = {
            source: {part for found in imports_in(source) for part in found.module.split(".")} for source in sources
        }
        for source in sources:
            acts = any(node.type not in DEFINITIONS and _calls(source, node) for node in source.root.named_children)
            name = place_of(source)[-1]
            imported = name == "__init__" or any(name in named[other] for other in sources if other is not source)
            if source.root.has_error or (acts and (not imported or "__name__" in source.names)):
                yield Program(self.with_dependencies(source, sources))

    def functions(self, sources: Sequence[Source], name: str) -> Iterator[Program]:
        for source in sources:
            found = [f for f in source.find("function_definition") if same_name(field(f, "name"), name)]
            for function in found:
                classes = [field(node, "name") for node in ancestors(function) if node.type == "class_definition"]
                declared = map(text_of, parts(function.child_by_field_name("parameters")))
                names = [re.split(r"[\s:=]", parameter)[0] for parameter in declared]
                yield Program(
                    self.with_dependencies(source, sources),
                    "".join(classes[:1]),
                    field(function, "name"),
                    " ".join(f"def {field(function, 'name')}{field(function, 'parameters')}".split()),
                    line_of(function),
                    tuple(name for name in names if name.isidentifier() and name not in ("self", "cls")),
                )
            if not found and source.root.has_error and any(same_name(used, name) for used in source.names):
                yield Program(self.with_dependencies(source, sources), function=name)

    def heirs(self, source: Source, owner: str) -> list[str]:
        return [
            owner
            for node in source.find("class_definition")
            if field(node, "name") == owner and field(node, "superclasses")
        ]

    def with_dependencies(self, entry: Source, sources: Sequence[Source]) -> tuple[Source, ...]:
        return with_imports(entry, sources)

    def syntax_error(self, source: Source) -> int:
        try:
            ast.parse(source.text)
        except SyntaxError as error:
            return error.lineno or 1
        except (ValueError, RecursionError, MemoryError):
            return 1
        return 0

    def beyond_us(self, program: Program, event: Problem) -> str | None:
        return newer.beyond_us(program, event)


def uncalled_main(sources: Sequence[Source]) -> tuple[Source, Node] | None:
    """A function that takes no arguments, and that nothing calls or passes on."""
    uses = Counter(text_of(name) for source in sources for name in source.find("identifier") if _is_used(name))
    for source in sources:
        idle = [
            function
            for function in source.find("function_definition")
            if function.parent == source.root
            and field(function, "parameters") == "()"
            and uses[field(function, "name")] == 1
        ]
        if idle:
            return source, max(idle, key=lambda f: (field(f, "name") == "main", f.end_byte - f.start_byte))
    return None


def _is_used(name: Node) -> bool:
    """Not if it stands alone, nor under a test of `__name__` that is misspelt."""
    tests = [field(outer, "condition") for outer in ancestors(name) if outer.type == "if_statement"]
    is_unreachable = any("__name__ ==" in test and "__main__" not in test for test in tests)
    return not (stands_alone(name) or is_unreachable)


def _calls(source: Source, statement: Node) -> bool:
    return any(inside(call, statement) for call in source.find("call"))


class PythonBuilder:
    """Building is only writing the files: the driver reports syntax errors, as the interpreter would."""

    def build(self, program: Program, texts: Mapping[Source, str], folder: Path) -> list[Problem]:
        for source, text in texts.items():
            (folder / f"{program.built_name(source)}.py").write_bytes(text.encode())
        places = {program.built_name(source): place_of(source) for source in program.sources}
        (folder / MANIFEST).write_text(json.dumps({"places": places, "unused": unused_libraries(program.sources)}))
        return []

    def build_edits(
        self,
        program: Program,
        texts: Mapping[Source, str],
        source: Source,
        patches: Sequence[Edit],
        likely: int,
        folder: Path,
    ) -> list[str | None]:
        self.build(program, texts, folder)
        return [json.dumps([program.built_name(source), *patch]) for patch in patches]

    def request(self, program: Program, limits: Limits) -> Request:
        wants_numpy = any("numpy" in source.names for source in program.sources)
        numpy = str(package_folder("numpy").resolve().parent) if wants_numpy else ""
        return Request([numpy], module=DRIVER, **limits.model_dump())

    def close(self) -> None:
        """Nothing is kept running."""
