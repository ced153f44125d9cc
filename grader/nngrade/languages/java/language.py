from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tree_sitter import Node

from nngrade.basics.errors import GraderFault
from nngrade.languages.java.compiler import CompileError, CompileServer
from nngrade.languages.java.jdk import drivers_cache, find_jdk
from nngrade.languages.java.newer import beyond_us
from nngrade.languages.java.repairs import RULES, TYPES, modifiers, package
from nngrade.languages.java.schemata import combined, is_first_value, slot_of
from nngrade.languages.language import Costs, Language, Program, same_name
from nngrade.languages.messages import Problem
from nngrade.languages.source import Edit, Source, ancestors, field, line_of, parts, text_of
from nngrade.model.config import Limits
from nngrade.sandbox.proof import Needs
from nngrade.sandbox.request import Request

# The JVM's defaults reserve gigabytes of address space, which the sandbox does not allow.
SMALL_JVM = [
    *("-Xms16m", "-Xss1m", "-XX:CompressedClassSpaceSize=32m", "-XX:MaxMetaspaceSize=96m"),
    *("-XX:ReservedCodeCacheSize=32m", "-Xrs", "-Djava.awt.headless=true", "-Djava.io.tmpdir=."),
    *("-XX:-OmitStackTraceInFastThrow", "-XX:+DisableAttachMechanism"),
    # Every class comes from our own compiler, so none needs verifying.
    *("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"),
    "-XX:ArchiveRelocationMode=0",
]
MOST_COMPILES, MOST_OWN_BUILDS = 12, 4
EXCEPTIONS = """ArrayIndexOutOfBounds StringIndexOutOfBounds IndexOutOfBounds NullPointer Arithmetic NumberFormat
InputMismatch NoSuchElement IllegalArgument IllegalState NegativeArraySize ClassCast ConcurrentModification
UnsupportedOperation IllegalFormatConversion FileNotFound NoSuchFile IO Runtime"""


class Java(Language):
    name = "java"
    suffixes = (".java",)
    rules = RULES
    steps_per_second = 100_000_000
    most_steps_per_second = 5_000_000_000
    exceptions = frozenset(f"{name}Exception" for name in EXCEPTIONS.split())
    smallest_program = "class Main { public static void main(String[] args) { System.out.println(6 * 7); } }"
    costs = Costs(process=80_000, build=50_000, edit=700, token=0, run=800)

    def toolchain(self) -> str:
        return f"JDK {find_jdk().version}"

    def needs(self) -> Needs:
        home = find_jdk().home
        # Linux distributions link a JDK's settings into /etc; conda keeps its libraries one folder up.
        settings = [
            path.resolve() for name in ("conf", "lib") for path in (home / name).rglob("*") if path.is_symlink()
        ]
        libraries = [home.parent] if home.name == "jvm" else []
        return Needs(trees=[home, *settings, *libraries], packages=[drivers_cache()], listable=[home / "lib"])

    def builder(self) -> "JavaBuilder":
        return JavaBuilder()

    def mains(self, sources: Sequence[Source]) -> Iterator[Program]:
        for source in sources:
            found = [m for m in source.find("method_declaration") if field(m, "name") == "main"]
            for method in found:
                yield Program(self.with_dependencies(source, sources), _owner(source, method), line=line_of(method))
            if not found and source.root.has_error and "main" in source.names:
                yield Program(self.with_dependencies(source, sources))  # for the compiler to explain

    def functions(self, sources: Sequence[Source], name: str) -> Iterator[Program]:
        for source in sources:
            methods = [m for m in source.find("method_declaration") if m.child_by_field_name("body")]
            found = [method for method in methods if same_name(field(method, "name"), name)]
            for method in found:
                returns = field(method, "type") + field(method, "dimensions")
                signature = f"{returns} {field(method, 'name')}{field(method, 'parameters')}"
                declared = parts(method.child_by_field_name("parameters"))
                yield Program(
                    self.with_dependencies(source, sources),
                    _owner(source, method),
                    field(method, "name"),
                    " ".join(f"{field(method, 'type_parameters')} {signature}".split()),
                    line_of(method),
                    tuple(field(parameter, "name") or text_of(parts(parameter)[-1]) for parameter in declared),
                    tuple(word for word in modifiers(method) if word in ("public", "static")),
                    "".join(returns.split()),
                )
            if not found and source.root.has_error and any(same_name(used, name) for used in source.names):
                yield Program(self.with_dependencies(source, sources), function=name)

    def heirs(self, source: Source, owner: str) -> list[str]:
        named = [node for node in source.find("class_declaration") if field(node, "name") == owner]
        return [
            _owner(source, node.children[-1]) for node in named if field(node, "superclass") + field(node, "interfaces")
        ]

    def with_dependencies(self, entry: Source, sources: Sequence[Source]) -> tuple[Source, ...]:
        provided = {source: _provides(source) for source in sources}
        needed, settled = [entry], {(package(entry), name) for name in provided[entry]}
        for source in needed:
            for other in sorted(sources, key=lambda other: _distance(source, other, provided[other])):
                # Two packages may each have a class of one name. Any other twin is an older copy.
                home, is_seen = package(other), _sees(source, other)
                rivals = {name for its_home, name in settled if its_home == home or not is_seen}
                if (provided[other] & source.names) - rivals:
                    needed.append(other)
                    settled |= {(home, name) for name in provided[other]}
        return tuple(needed)


def _sees(source: Source, other: Source) -> bool:
    """Whether it is in the other's package, or names it."""
    return (name := package(other)) == package(source) or bool(name and f"{name}." in source.text)


def _provides(source: Source) -> set[str]:
    """The names by which other files use this one."""
    return {field(node, "name") for node in source.root.named_children if node.type in TYPES} or {source.stem}


def _distance(source: Source, other: Source, provided: set[str]) -> tuple[object, ...]:
    """In a package that it sees, then nearest, then properly named, then the later upload."""
    apart = set(enumerate(source.folders)) ^ set(enumerate(other.folders))
    return (
        not _sees(source, other),
        len(apart),
        other.stem not in provided,
        other.root.has_error,
        -other.copy_number,
        other.path,
    )


def _owner(source: Source, method: Node) -> str:
    """The binary name of its class; empty in a compact source file, whose class takes the file's name."""
    classes = [field(node, "name") for node in ancestors(method) if node.type in TYPES]
    return ".".join(filter(None, [package(source), "$".join(reversed(classes))])) if classes else ""


class JavaBuilder:
    def __init__(self) -> None:
        self._jdk = find_jdk()
        self._server = CompileServer(self._jdk)

    def build(self, program: Program, texts: Mapping[Source, str], folder: Path) -> list[Problem]:
        errors = self._compile(program, texts, folder)
        problems = [error.problem for error in errors]
        if any("cant.write" in error.code for error in errors):
            raise GraderFault(f"The compiler could not save its work: {problems[0].text}")
        if errors and not self._compile(program, {source: source.text for source in texts}, folder):
            return []  # our own edits broke it, so it runs as the student wrote it
        if errors and (reason := beyond_us(program, errors, self._jdk.feature)):
            return [Problem("toolchain", reason), *problems]
        return problems

    def build_edits(
        self,
        program: Program,
        texts: Mapping[Source, str],
        source: Source,
        patches: Sequence[Edit],
        likely: int,
        folder: Path,
    ) -> list[str | None]:
        """An edit that cannot go behind a switch has a folder of its own, and a negative number."""
        repaired = source.with_text(texts[source])
        together, apart = self._build_together(program, texts, source, patches, folder)
        choices = {number: str(number) for number in together}
        for number in [number for number in apart if number < likely][:MOST_OWN_BUILDS]:
            (own := folder / str(-2 - number)).mkdir()
            if not self._compile(program, {**texts, source: repaired.edited([patches[number]])}, own):
                choices[number] = own.name
        return [choices.get(number) for number in range(len(patches))]

    def _build_together(
        self, program: Program, texts: Mapping[Source, str], source: Source, patches: Sequence[Edit], folder: Path
    ) -> tuple[list[int], list[int]]:
        """Those that were built, and those that need a build of their own. The compiler's errors show which to drop."""
        repaired = source.with_text(texts[source])
        slots = [slot_of(repaired, patch) for patch in patches]
        kept = {number: patch for number, patch in enumerate(patches) if slots[number]}
        for _ in range(MOST_COMPILES):
            text, owners = combined(repaired, kept)
            if not (errors := self._compile(program, {**texts, source: text}, folder)):
                return list(kept), [number for number, slot in enumerate(slots) if not slot]
            if not (invalid := {owners[problem.line] for _, problem in errors if problem.line in owners}):
                # A constant that is chosen as it runs is no longer one, which a `case` or a `char` may need.
                slots = [None if slot and is_first_value(slot) else slot for slot in slots]
                invalid = {number for number in kept if not slots[number]}
            if not invalid:
                break
            kept = {number: patch for number, patch in kept.items() if number not in invalid}
        return [], list(range(len(patches)))

    def _compile(self, program: Program, texts: Mapping[Source, str], folder: Path) -> list[CompileError]:
        return self._server.compile({program.built_name(source): texts[source] for source in texts}, folder)

    def request(self, program: Program, limits: Limits) -> Request:
        return Request(self._jdk.command("Driver", *SMALL_JVM, f"-Xmx{limits.memory_mb}m"), **limits.model_dump())

    def close(self) -> None:
        self._server.close()
