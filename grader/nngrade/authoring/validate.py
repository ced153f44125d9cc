"""`nngrade validate`: runs the solution as a student's, and sees how many of its mutants the cases catch."""

import ast
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from nngrade.assignments.assignment import CONFIG, GENERATOR, SHAPES, SOLUTION, Assignment
from nngrade.assignments.handed_out import HANDOUT
from nngrade.assignments.key import Key
from nngrade.assignments.making.mutants import Mutant, mutants_of, with_each
from nngrade.assignments.making.solution import Code, OutOfMemory
from nngrade.assignments.registry import built_in, open_assignment, solution_of
from nngrade.authoring.guessing import guess_for
from nngrade.basics.disk import files_under
from nngrade.basics.errors import UsageError
from nngrade.basics.text import count, decode, listing
from nngrade.cases.prompts import without_prompts
from nngrade.languages.pool import RunnerPool
from nngrade.model.record import Record
from nngrade.pipeline import judge_solution

FIRST_CASES = 40
FEW_CASES = 20
WEAK = 0.7


@dataclass(frozen=True)
class Validation:
    facts: list[str]
    assumed: str
    """The generator's own words."""
    caught: int
    survivors: list[Mutant]
    warnings: list[str]


def validate(assignment: Assignment) -> Validation:
    if assignment.config.cases.guessed and not (path := assignment.folder / GENERATOR).exists():
        path.write_bytes(guess_for(assignment.private_files).encode())
        assignment = open_assignment(assignment.folder)
    shape, solution = assignment.shape, Code(SOLUTION, solution_of(assignment))
    with RunnerPool(assignment.config.limits) as pool:
        pool.confine_if_possible()
        record = _examine(solution_of(assignment), assignment, pool)
        if problem := record.results_problem:
            finding = next(f for o in record.outcomes if o.criterion == "results" for f in o.findings)
            place = f"{SOLUTION}/{finding.file}, line {finding.line}" if finding.line else solution.sources[0].path
            raise UsageError(f"{place}: The solution itself would lose points. {problem}")
        failing = partial(shape.counterexamples, first=range(min(FIRST_CASES, len(shape.cases) // 2)))
        tried = with_each(mutants_of(solution, shape, pool), solution, shape, pool, failing)
        warnings = [*assignment.key.warnings, *_about_the_variant(assignment, pool), *assignment.warnings()]
    survivors = [mutant for mutant, failed in tried if not failed]
    warnings += _about_the_cases(assignment, len(survivors), len(tried))
    return Validation([*_facts(assignment)], _assumed(assignment), len(tried) - len(survivors), survivors, warnings)


def solution_seconds(assignment: Assignment) -> float:
    """For all the cases. Raises OutOfMemory."""
    shape = assignment.shape
    with RunnerPool(assignment.config.limits) as pool:
        pool.confine_if_possible()
        with pool.runner() as runner:
            plan = Code(SOLUTION, assignment.solution).plan(shape, runner)
            started = time.monotonic()
            answers = plan.answer(shape.cases)
    if any(answer.failure and "memory" in answer.failure[:2] for answer in answers):
        raise OutOfMemory("The solution runs out of memory.")
    return time.monotonic() - started


def _examine(files: Mapping[str, bytes], assignment: Assignment, pool: RunnerPool) -> Record:
    with pool.runner() as runner:
        return judge_solution(files, assignment, runner)


def _facts(assignment: Assignment) -> Iterator[str]:
    key, noun = assignment.key, assignment.shape.noun
    kinds = Counter(case.access for case in key.cases)
    whole = ", which is every input that can be drawn" * (key.is_whole and "secret" in kinds)
    yield f"The solution passes {count(len(key.cases), noun)}{whole}."
    yield f"Examples: {kinds['example']:,}. More in the kit: {kinds['practice']:,}. Secret: {kinds['secret']:,}."
    if not key.functions:
        yield f"Compared: {listing(output.title for output in assignment.shape.outputs)}."
    for function in key.functions:
        compared = ["what it returns"] * function.gives_value + ["what it prints"] * function.prints
        compared += [f"`{function.parameters[place]}`, which it changes in place" for place in function.changes]
        raised = {
            case.answer.failure.text for case in key.cases if case.function == function.name and case.answer.failure
        }
        compared += [f"when it raises {name}" for name in sorted(raised)]
        yield f"Compared for {function.name}: {listing(compared)}."
    languages = listing(language.title() for language in assignment.config.languages)
    lacking = [function.name for function in key.functions if "java" not in function.declarations]
    yield f"Students may use {languages}." + f" Java has no plain type for the values of {listing(lacking)}." * bool(
        lacking
    )
    if key.mistakes:
        yield f"It can name {count(len(key.mistakes), 'known mistake')}: {listing(key.mistakes, len(key.mistakes))}."
    for output in assignment.shape.outputs:
        if kinds_of_case := key.kinds.get(output.name):
            yield f"For partial credit, {output.name} has {count(len(kinds_of_case), 'kind')} of input."
    if assignment.config.kind in SHAPES:
        yield "Where an input has several right answers, only the solution's counts, so say in the handout which it is."
    yield from key.notes


def _assumed(assignment: Assignment) -> str:
    with suppress(SyntaxError, ValueError, KeyError):
        docstring = ast.get_docstring(ast.parse(decode(assignment.private_files[GENERATOR]))) or ""
        return docstring.rpartition("in common:")[2].strip() if assignment.config.cases.guessed else ""
    return ""


def _is_stale(assignment: Assignment) -> bool:
    new = guess_for(assignment.private_files).partition('\n"""')[0]
    return (
        bool(_assumed(assignment))
        and new.split() != decode(assignment.private_files[GENERATOR]).partition('\n"""')[0].split()
    )


def printed_lines(key: Key) -> list[str]:
    return [line for case in key.cases for line in without_prompts(case.answer.printed).splitlines() if line.strip()]


def _about_the_cases(assignment: Assignment, survivors: int, mutants: int) -> Iterator[str]:
    key = assignment.key
    if assignment.config.kind not in SHAPES:
        return
    if assignment.config.compare.text == "words" and any(line.startswith("  ") for line in printed_lines(key)):
        yield 'The solution indents what it prints, but spaces are not compared. To compare them, set text = "lines".'
    if assignment.config.cases.guessed and _is_stale(assignment):
        yield f"{GENERATOR} was written from other examples. Delete it, and `validate` writes it again."
    answers = Counter(case.expected for case in key.cases)
    if not any(case.access == "secret" for case in key.cases):
        yield (
            f"The examples are the only cases, and students see them, so a program that just gives their answers "
            f"gets full marks. That is weak. Write a {GENERATOR} that draws more."
        )
    elif (len(key.cases) < FEW_CASES and not key.is_whole) or survivors > (1 - WEAK) * mutants > 2:
        yield f"The cases are weak. Add examples that differ more, or widen {GENERATOR}."
    elif len(key.cases) >= FEW_CASES and max(answers.values()) > 0.95 * len(key.cases):
        yield f"Nearly every case has the same answer. Make {GENERATOR} draw the other answers more often."


def _about_the_variant(assignment: Assignment, pool: RunnerPool) -> Iterator[str]:
    kind = assignment.config.kind
    if not assignment.variant_advice:
        return
    if not _examine(files_under(built_in(kind) / SOLUTION), assignment, pool).results_problem:
        warning = f"Last term's solution would still pass, if last term had the usual {kind}."
        yield f"{warning} {assignment.variant_advice}"
    elif (handout := assignment.folder / HANDOUT).is_file() and b"{{" not in handout.read_bytes():
        yield f"{HANDOUT} does not follow [variant] in {CONFIG} by itself. Check that it says the same."
