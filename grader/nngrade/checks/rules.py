"""`forbid` and `require`: names that the code must not use, or must."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from nngrade.languages.language import Program
from nngrade.languages.reach import Spans, live_names, unreached
from nngrade.languages.source import Source, ancestors, field, line_of, parts, text_of
from nngrade.model.config import Config
from nngrade.model.record import Finding, Outcome, Status

IMPORTS = ("import_statement", "import_from_statement", "import_declaration")
MEMBERS = {"attribute": "attribute", "field_access": "field", "method_invocation": "name"}
"""The nodes that pick a member of an `object`, and the field that names it."""
BINDERS = ("parameters", "lambda_parameters", "pattern_list", "tuple_pattern", "typed_parameter", "as_pattern_target")
ASSIGNERS = ("assignment", "for_statement", "for_in_clause")
NAMERS = ("definition", "declaration", "declarator", "parameter", "enhanced_for_statement")


class Use(NamedTuple):
    path: tuple[str, ...]
    """Its whole name, with imports followed: ("math", "sqrt")."""
    source: Source
    line: int
    is_own: bool = False
    """The student made this name, so it is not the library's."""

    def is_of(self, name: str) -> bool:
        wanted = tuple(name.split("."))
        return any(self.path[start : start + len(wanted)] == wanted for start in range(len(self.path)))


def check_rules(programs: Sequence[Program], config: Config) -> list[Outcome]:
    if not programs or not (config.forbid or config.require):
        return []
    idle = unreached(programs)
    own = {text_of(name) for source in idle for name in source.find("identifier") if _is_bound(name)}
    uses = [use for source in idle for use in _uses(source, idle[source], own)]
    findings = []
    for name in config.forbid:
        if use := next((use for use in uses if use.is_of(name) and not use.is_own), None):
            finding = _broken(f"Uses {name}", f"You must not use `{name}` in this assignment.")
            findings.append(finding.model_copy(update={"file": use.source.path, "line": use.line}))
    for name in config.require:
        if not any(use.is_of(name) for use in uses):
            findings.append(_broken(f"Does not use {name}", f"Your code must use `{name}`, and it does not."))
    status = Status.FAILED if findings else Status.PASSED
    title = "The names that it must and must not use"
    return [Outcome(criterion="results", title=title, status=status, is_rule=True, findings=tuple(findings))]


def broken_rules(programs: Sequence[Program], config: Config) -> set[str]:
    return {finding.title for outcome in check_rules(programs, config) for finding in outcome.findings}


def _broken(title: str, message: str) -> Finding:
    return Finding(criterion="results", title=title, message=message, attention=True)


def _uses(source: Source, idle: Spans, own: set[str]) -> Iterator[Use]:
    imports = source.find(*IMPORTS)
    imported, starred = _imported(imports), _starred(imports)
    for name in live_names(source, idle.plus(imports)):
        first, *rest = _written_path(name)
        if first in own and first not in imported:
            # A variable's name says nothing of its members: `xs.sort` is the library's, unless they wrote a sort.
            is_own = not rest or _is_method(source, name)
            yield Use(tuple(rest) or (first,), source, line_of(name), is_own)
            continue
        for home in [imported[first]] if first in imported else [(*home, first) for home in [(), *starred]]:
            yield Use((*home, *rest), source, line_of(name), first in ("self", "this") and _is_method(source, name))
    keywords = {token.text for token in source.tokens if token.kind == "keyword"}
    for keyword in source.find(*keywords) if keywords else ():
        if keyword not in idle:
            yield Use((keyword.type,), source, line_of(keyword))


def _is_method(source: Source, name: Node) -> bool:
    in_classes = [f for f in source.find("function_definition") if f.parent != source.root]
    return any(field(f, "name") == text_of(name) for f in (*in_classes, *source.find("method_declaration")))


def _written_path(name: Node) -> list[str]:
    """For `sort` in `java.util.Arrays.sort(x)`, all four names."""
    parent = name.parent or name
    is_member = parent.type in MEMBERS and name == parent.child_by_field_name(MEMBERS[parent.type])
    owner = parent.child_by_field_name("object") if is_member else None
    if parent.type == "method_reference" and name != parts(parent)[0]:
        owner = parts(parent)[0]
    before = "".join(text_of(owner).split()).split(".") if owner else []
    return [*(before if all(map(str.isidentifier, before)) else [""]), text_of(name)]


def _is_bound(name: Node) -> bool:
    parent = name.parent or name
    if any(outer.type in IMPORTS for outer in ancestors(name)):
        return False
    if parent.type in ASSIGNERS:
        return name == parent.child_by_field_name("left")
    is_named = parent.type.endswith(NAMERS) and name == parent.child_by_field_name("name")
    return is_named or parent.type in BINDERS


def _imported(imports: Sequence[Node]) -> dict[str, tuple[str, ...]]:
    """What each imported name stands for."""
    found = {}
    for statement in imports:
        module = field(statement, "module_name").split(".") if statement.type == "import_from_statement" else []
        for name in statement.children_by_field_name("name") or parts(statement)[:1]:
            path = (*module, *(field(name, "name") if name.type == "aliased_import" else text_of(name)).split("."))
            found[field(name, "alias") or path[-1]] = path
    return found


def _starred(imports: Sequence[Node]) -> list[tuple[str, ...]]:
    """Python's modules, and Java's classes, whose members are all imported."""
    is_whole = [s for s in imports if "*" in text_of(s) and (s.type != "import_declaration" or "static" in text_of(s))]
    return [tuple(text_of(parts(statement)[0]).split(".")) for statement in is_whole]
