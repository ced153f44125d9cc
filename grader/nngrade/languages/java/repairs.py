"""Rules that let a Java program run here as it did at home. None changes its logic or its line numbers.

The calls that they put in go to `Guard`, `Local` and `Console` under drivers/.
"""

from collections.abc import Iterator

from tree_sitter import Node

from nngrade.languages.language import Repair, Rule
from nngrade.languages.source import Edit, Source, field, line_of, parts, replace, text_of, wrap

TYPES = ("class_declaration", "interface_declaration", "enum_declaration", "record_declaration")
OPENERS = {"FileReader", "FileWriter", "FileInputStream", "FileOutputStream", "RandomAccessFile"}
OPENERS |= {"PrintWriter", "PrintStream", "Formatter"}
NEEDS = dict.fromkeys(["JFileChooser", "FileDialog", "JFrame", "showConfirmDialog", "showOptionDialog"], "window")
NEEDS["ProcessBuilder"] = "process"
SLEEPERS = ("Thread", "currentThread()", "SECONDS", "MINUTES", "HOURS")


def count_loop_steps(source: Source) -> Iterator[Repair]:
    """So that an endless loop ends cheaply, and at the same point every time."""
    for loop in source.find("while_statement", "do_statement", "for_statement"):
        if body := loop.child_by_field_name("body"):
            yield Repair(wrap(body, f"{{nngrade.Guard.step({line_of(loop)});", "}"))


def catch_exits(source: Source) -> Iterator[Repair]:
    """So that leaving in one case does not cost a JVM."""
    for call in _calls(source, ("System", "getRuntime()"), ("exit", "halt")):
        yield Repair([_redirect(call, "nngrade.Guard.exit")])
    for call in _calls(source, ("getRuntime()",), ("addShutdownHook",)):
        yield Repair([_redirect(call, "nngrade.Guard.addShutdownHook")])


def use_standard_streams(source: Source) -> Iterator[Repair]:
    """Each case has its own, which the descriptors beneath them do not follow."""
    for creation in source.find("object_creation_expression") if "FileDescriptor" in source.names else ():
        for argument in parts(creation.child_by_field_name("arguments")):
            if field(argument, "object").endswith("FileDescriptor"):
                name, stream = field(creation, "type").rpartition(".")[2], f"System.{field(argument, 'field')}"
                adapter = {"FileReader": "InputStreamReader", "FileWriter": "OutputStreamWriter"}.get(name)
                yield Repair([replace(creation, f"new java.io.{adapter}({stream})" if adapter else stream)])


def localise_paths(source: Source) -> Iterator[Repair]:
    """A path is known only once it is built, so it is repaired, and reported, as the program runs."""
    paths = [*_calls(source, ("Paths",), ("get",)), *_calls(source, ("Path",), ("of",))]
    paths += _calls(source, ("",), ("resolve", "resolveSibling", "getPath"))
    for creation in source.find("object_creation_expression"):
        made = field(creation, "type").rpartition(".")[2]
        arguments = parts(creation.child_by_field_name("arguments"))
        if made == "File":
            paths.append(creation)
        elif made in OPENERS and arguments and arguments[0].type != "object_creation_expression":
            paths.append(arguments[0])
    for path in paths:
        if path.parent and path.parent.type != "expression_statement":
            yield Repair(wrap(path, "nngrade.Local.of(", ")"))


def read_resources_as_files(source: Source) -> Iterator[Repair]:
    for call in _calls(source, ("",), ("getResource", "getResourceAsStream")):
        note = "a class-path resource was read from the working folder instead."
        yield Repair([_redirect(call, f"nngrade.Local.{field(call, 'name')}")], note)


def answer_dialogs(source: Source) -> Iterator[Repair]:
    for call in _calls(source, ("JOptionPane",), ("showMessageDialog", "showInputDialog")):
        note = "a dialog box was replaced by the console, since nobody is there to click."
        yield Repair([_redirect(call, f"nngrade.Console.{field(call, 'name')}")], note)


def read_the_terminal(source: Source) -> Iterator[Repair]:
    """`System.console()` is null when no person's terminal is attached."""
    for call in _calls(source, ("System.console()",), ("readLine",)):
        yield Repair([_redirect(call, "nngrade.Console.readLine")])


def skip_pauses(source: Source) -> Iterator[Repair]:
    calls = _calls(source, ("",), ("sleep",))
    has_its_own = calls and any(field(method, "name") == "sleep" for method in source.find("method_declaration"))
    for call in calls:
        receiver = field(call, "object")
        if receiver.endswith(SLEEPERS) or not (receiver or has_its_own):
            for length in parts(call.child_by_field_name("arguments"))[:1]:
                yield Repair(wrap(length, "nngrade.Guard.pause(", ")"), "a pause was skipped.")


def note_needs(source: Source) -> Iterator[Repair]:
    """A window or another program cannot open here, and the code may catch the exception that would tell us."""
    for node in source.find("object_creation_expression", "method_invocation") if source.names & NEEDS.keys() else ():
        if need := NEEDS.get((field(node, "type") or field(node, "name")).rpartition(".")[2]):
            yield Repair(wrap(node, f'nngrade.Console.then(nngrade.Console.needs("{need}"), ', ")"))


def drop_unused_imports(source: Source) -> Iterator[Repair]:
    """An IDE adds imports of libraries, or of the student's other projects, that the code never uses."""
    for declaration in source.find("import_declaration"):
        name, *star = map(text_of, parts(declaration) or [declaration])
        last = name.rpartition(".")[2]
        foreign = not star and not name.startswith(("java.", "javax.")) and not declaration.has_error
        if foreign and sum(token.text == last for token in source.tokens) == 1:
            yield Repair([replace(declaration, "")], f"the unused import of {name} was left out.")


def accept_any_file_name(source: Source) -> Iterator[Repair]:
    """The compile server is told to allow this, so there is nothing to edit."""
    for declaration in source.root.named_children:
        name = field(declaration, "name")
        misnamed = source.path.rpartition("/")[2] != f"{name}.java"
        if declaration.type in TYPES and "public" in modifiers(declaration) and misnamed:
            yield Repair(note=f"compiled as {name}.java, because a public class must match its file's name.")


def accept_any_folder(source: Source) -> Iterator[Repair]:
    if (name := package(source)) and not ".".join(["", *source.folders]).endswith(f".{name}"):
        yield Repair(note=f"compiled in package {name}, although it is not in a folder of that name.")


RULES: list[Rule] = [
    count_loop_steps,
    catch_exits,
    use_standard_streams,
    localise_paths,
    read_resources_as_files,
    answer_dialogs,
    read_the_terminal,
    skip_pauses,
    note_needs,
    drop_unused_imports,
    accept_any_file_name,
    accept_any_folder,
]


def package(source: Source) -> str:
    names = [text_of(part) for line in source.find("package_declaration") for part in parts(line)]
    return "".join(names[-1].split()) if names else ""


def modifiers(declaration: Node) -> list[str]:
    return [word.type for child in declaration.children if child.type == "modifiers" for word in child.children]


def _calls(source: Source, receivers: tuple[str, ...], names: tuple[str, ...]) -> list[Node]:
    """Calls of these methods on anything whose text ends like one of the receivers."""
    if source.names.isdisjoint(names):
        return []
    calls = source.find("method_invocation")
    return [call for call in calls if field(call, "name") in names and field(call, "object").endswith(receivers)]


def _redirect(call: Node, method: str) -> Edit:
    return Edit(call.start_byte, (call.child_by_field_name("name") or call).end_byte, method)
