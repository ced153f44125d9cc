"""The way that the solution takes through its code on each case."""

import re
from dataclasses import replace

from nngrade.assignments.making.solution import Code, generously
from nngrade.assignments.shape import Shape
from nngrade.edits.expressions import conditions
from nngrade.languages.runner import Runner
from nngrade.languages.source import Edit, Source, wrap

TAKEN = re.compile(r"~~(\w+)~~")
JAVA = """
class Path{file}__ {{
    static java.util.Set<String> seen = new java.util.HashSet<>();
    static boolean took(String branch, boolean way) {{
        if (seen.add(branch + way)) System.out.println("~~" + branch + way + "~~");
        return way;
    }}
}}
"""
PYTHON = """
def took__(branch, way, seen=set(), print=print):
    if (branch, bool(way)) not in seen:
        seen.add((branch, bool(way)))
        print(f"~~{branch}{bool(way)}~~")
    return way
"""


def paths_taken(solution: Code, shape: Shape, runner: Runner) -> list[frozenset[str]]:
    """For each case: which conditions were true, and which false. They only help to group cases, so some may lack."""
    plan = generously(solution.plan(shape, runner))
    for number, source in enumerate(dict.fromkeys(source for program in plan.programs for source in program.sources)):
        if conditions(source) and (traced := plan.replacing(source, _printing_its_path(source, number))).compiles:
            plan = traced
    plan = replace(plan, job=replace(plan.job, prints=True))
    return [frozenset(TAKEN.findall(answer.printed)) for answer in plan.answer(shape.cases)]


def _printing_its_path(source: Source, file: int) -> Source:
    if source.language == "java":
        call, place, helper = f"(Path{file}__.took", len(source.data), JAVA.format(file=file)
    else:
        call, helper = "(took__", PYTHON
        place = max((node.end_byte for node in source.find("future_import_statement")), default=0)
    edits = [e for n, node in enumerate(conditions(source)) for e in wrap(node, f'{call}("{file}_{n}", (', ")))")]
    return source.with_text(source.edited([Edit(place, place, helper), *edits]))
