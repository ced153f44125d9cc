import platform
import sys
import sysconfig
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tree_sitter import Node

from nngrade.languages.language import Language, Problem, Program, same_name
from nngrade.languages.python.repairs import RULES
from nngrade.languages.source import Source, ancestors, field, line_of, text_of
from nngrade.model.config import Limits
from nngrade.model.disk import package_folder
from nngrade.sandbox.proof import Needs
from nngrade.sandbox.request import Request

DRIVER = "nngrade.languages.python.driver.start"
DEFINITIONS = {"function_definition", "class_definition", "decorated_definition", "comment"}


class Python(Language):
    name = "python"
    suffixes = (".py", ".pyw", ".ipynb")
    rules = RULES
    steps_per_second = 1_000_000
    edits_to_try = 200

    def toolchain(self) -> str:
        return f"Python {platform.python_version()}"

    def needs(self) -> Needs:
        numpy, library = package_folder("numpy").resolve(), Path(sysconfig.get_path("stdlib")).resolve()
        shared_objects = Path(sys.base_prefix, "lib").glob("*.so*")
        return Needs(
            trees=[library, *shared_objects],
            packages=[path for path in (numpy, numpy.with_name("numpy.libs")) if path.exists()],
            listable=[library],
            modules=[DRIVER],
        )

    def builder(self) -> "PythonBuilder":
        return PythonBuilder()

    def mains(self, sources: Sequence[Source]) -> Iterator[Program]:
        """Files that do something when run, less those that another file imports only for its functions."""
        for source in sources:
            acts = any(node.type not in DEFINITIONS and _calls(source, node) for node in source.root.named_children)
            imported = any(source.stem in _imports(other) for other in sources if other is not source)
            if source.root.has_error or (acts and (not imported or "__name__" in source.names)):
                yield Program(self.with_dependencies(source, sources))

    def functions(self, sources: Sequence[Source], owner: str, name: str) -> Iterator[Program]:
        for source in sources:
            found = [f for f in source.find("function_definition") if same_name(field(f, "name"), name)]
            for function in found:
                classes = [field(node, "name") for node in ancestors(function) if node.type == "class_definition"]
                spelt = field(function, "name")
                remarks = [f"The class should be named {owner}, not {c}." for c in classes[:1] if c != owner]
                if spelt != name and not (spelt.islower() and "_" in spelt):
                    remarks.append(f"The function should be spelt {name}, not {spelt}.")
                yield Program(
                    self.with_dependencies(source, sources),
                    "".join(classes[:1]),
                    spelt,
                    " ".join(f"def {spelt}{field(function, 'parameters')}".split()),
                    line_of(function),
                    tuple(remarks),
                )
            if not found and source.root.has_error and any(same_name(used, name) for used in source.names):
                yield Program(self.with_dependencies(source, sources), function=name)

    def heirs(self, source: Source, owner: str) -> list[str]:
        return [
            owner
            for node in source.find("class_definition")
            if field(node, "name") == owner and field(node, "superclasses")
        ]

    def provides(self, source: Source) -> set[str]:
        return {source.stem}

    def uses(self, source: Source) -> frozenset[str]:
        return _imports(source)


def _calls(source: Source, statement: Node) -> bool:
    return any(statement.start_byte <= call.start_byte < statement.end_byte for call in source.find("call"))


def _imports(source: Source) -> frozenset[str]:
    """Every name in an import statement."""
    return frozenset(text_of(name) for dotted in source.find("dotted_name") for name in dotted.named_children)


class PythonBuilder:
    """Building is only writing the files: the driver reports syntax errors, as the interpreter would."""

    def build(self, program: Program, texts: Mapping[Source, str], folder: Path) -> list[Problem]:
        for source, text in texts.items():
            (folder / f"{program.built_name(source)}.py").write_bytes(text.encode())
        return []

    def request(self, program: Program, folder: Path, limits: Limits) -> Request:
        wants_numpy = any("numpy" in source.names for source in program.sources)
        numpy = str(package_folder("numpy").resolve().parent) if wants_numpy else ""
        packages = {name for source in program.sources for name in source.folders if name.isidentifier()}
        return Request([str(folder), numpy, *sorted(packages)], module=DRIVER, **limits.model_dump())

    def close(self) -> None:
        """Nothing is kept running."""
