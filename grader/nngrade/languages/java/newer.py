"""Tells code that is wrong from code that our JDK merely cannot build."""

import re
from pathlib import Path

from nngrade.languages.java.compiler import CompileError
from nngrade.languages.language import Program
from nngrade.languages.newer_names import version_needed

NEWER_NAMES = Path(__file__).with_name("newer_names.txt")
SYNTAX = {"record_declaration": 16, "switch_rule": 14, "record_pattern": 21, "guard": 21, "underscore_pattern": 22}
ERRORS = {"underscore.as.identifier": 22, "call.must.be.first": 25, "icls.cant.have.static.decl": 16}
"""What older compilers say of code that these versions allow."""
COMPACT_SOURCE_FILES = MODULE_IMPORTS = 25


def beyond_us(program: Program, errors: list[CompileError], feature: int) -> str | None:
    """Why these errors may not be the student's fault."""
    codes = " ".join(error.code for error in errors)
    if "gave.up" in codes:
        return "the compiler gave up on it"
    if re.search(r"feature\.not\.supported|preview\.feature", codes) or _version(program, errors) > feature:
        return "it needs a newer JDK"
    for _, problem in errors:
        missing = re.match(r"package ([\w.]+) does not exist", problem.text)
        if missing and missing[1].startswith(("org.", "com.", "javafx.", "lombok", "junit.")):
            return f"it needs the library {missing[1]}"
    return None


def _version(program: Program, errors: list[CompileError]) -> int:
    versions = [version_needed(NEWER_NAMES, p.text) for code, p in errors if re.search(r"cant\.(resolve|apply)", code)]
    versions += [version for code, version in ERRORS.items() if any(code in error.code for error in errors)]
    versions += [MODULE_IMPORTS for s in program.sources if re.search(r"(?m)^\s*import\s+module\s+\w", s.text)]
    if any("resolve" not in error.code for error in errors):
        for source in program.sources:
            if not source.root.has_error:
                versions += [version for type, version in SYNTAX.items() if source.find(type)]
                outside = [node for node in source.root.named_children if node.type == "method_declaration"]
                versions += [COMPACT_SOURCE_FILES] if outside and not program.owner else []
    return max(versions, default=0)
