"""Writes a function's generator from what all its examples have in common.

An input that breaks a rule which nobody wrote down would fail a right program. So whatever holds for every example is
taken to be a rule, and is said in plain words.
"""

import ast
import inspect
import keyword
import operator
import re
import textwrap
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, product
from typing import Any

from nngrade.assignments.making.examples import call_example, written_calls
from nngrade.assignments.making.functions import declared_functions
from nngrade.assignments.making.solution import Code
from nngrade.authoring import generator_helpers
from nngrade.authoring.domains import Domains, Drawn, is_number

HEADING = """Draws one more example. nngrade wrote this file from the examples, and you may change it.

It assumes what all the examples have in common:
"""
HELPERS = {name: inspect.getsource(f) for name, f in vars(generator_helpers).items() if inspect.isfunction(f)}
RESERVED = {*HELPERS, "rng", "item", "row", "sorted", "tuple", "list", "set", "len", "all", "round", "random"}
MOST_TRIES = 200
ORDERS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}
Calls = Sequence[Sequence[Any]]


def guess_for(files: Mapping[str, bytes]) -> str:
    """From the files of an assignment's folder."""
    solution, written = Code.in_folder(files), written_calls(files)
    functions = declared_functions(written, solution.sources)
    cases = [call_example(where, call, functions).case for where, call in written]
    literals = set()
    for token in (token for source in solution.sources for token in source.tokens if token.kind == "string"):
        with suppress(ValueError, SyntaxError):
            literals.add(ast.literal_eval(token.text))
    calls = [(f.name, f.parameters, [case.arguments for case in cases if case.function == f.name]) for f in functions]
    return guess_generator(calls, literals)


def guess_generator(functions: Sequence[tuple[str, Sequence[str], Calls]], literals: Collection[str]) -> str:
    """Each function has its name, its parameters and its calls. `literals` are the strings in the solution."""
    assumed, bodies = [], {}
    for name, parameters, every in functions:
        for arity in dict.fromkeys(map(len, every)):
            names = [p + "_" * (p in RESERVED or keyword.iskeyword(p)) for p in parameters[:arity]]
            guess = _Guess(names, [call for call in every if len(call) == arity], literals)
            assumed += ["", f"{name}({', '.join(names)})", *(f"- {sentence}" for sentence in guess.sentences)]
            bodies[f"call_{name}{arity if len(set(map(len, every))) > 1 else ''}"] = guess.body(name)
    wrapped = [part for line in assumed for part in textwrap.wrap(line, 110, subsequent_indent="  ") or [""]]
    docstring = (HEADING + "\n".join(wrapped)).replace("\\", "\\\\").replace('"""', "'''")
    if len(bodies) > 1:
        bodies = {"generate": f"return rng.choice([{', '.join(bodies)}])(rng)"} | bodies
    code = [
        f"def {name if len(bodies) > 1 else 'generate'}(rng):\n{_indented(body)}\n" for name, body in bodies.items()
    ]
    helpers = [_untyped(source) for name, source in HELPERS.items() if re.search(rf"\b{name}\(", "".join(code))]
    return "\n\n".join([f'"""{docstring}\n"""\n', *code, *helpers])


class _Guess:
    def __init__(self, names: Sequence[str], calls: Calls, literals: Collection[str]) -> None:
        self._columns = dict(zip(names, zip(*calls, strict=True), strict=True))
        self._domains = Domains(literals, RESERVED | {*names})
        self._conditions: list[str] = []
        # A number or a string may depend on a collection, so those are drawn first.
        scalars = [name for name, values in self._columns.items() if _are_scalars(values)]
        self._drawn = {name: self._own(name) for name in names if name not in scalars}
        self._collections = list(self._drawn)
        self._drawn |= {name: self._scalar(name) for name in scalars}
        self._conditions += [*self._orders(), *self._bounds()]
        self._drawn = self._domains.settled(self._drawn)
        self.sentences = [*(f"{name} is {drawn.words}" for name, drawn in self._drawn.items()), *self._conditions]
        self._names = names

    def body(self, function: str) -> str:
        lines = [f"{name} = {choices}" for choices, name in self._domains.choices.items()]
        lines += [f"{name} = {drawn.code}" for name, drawn in self._drawn.items()]
        call = f'return f"{function}({", ".join(f"{{{name}!r}}" for name in self._names)})"'
        if not self._conditions:
            return "\n".join([*lines, call])
        tried = _indented("\n".join([*lines, f"if {' and '.join(self._conditions)}:", f"    {call}"]))
        example = f"{function}({', '.join(repr(values[0]) for values in self._columns.values())})"
        return f"for _ in range({MOST_TRIES}):\n{tried}\nreturn {example!r}"

    def _own(self, name: str) -> Drawn:
        return self._domains.of([[value] for value in self._columns[name]], is_argument=True)

    def _scalar(self, name: str) -> Drawn:
        values = self._columns[name]
        if len(set(values)) > 1 and (size := self._domains.size_equal_to(values)):
            return Drawn(size, size)
        for pool, items in self._pools(type(values[0])):
            is_in = [value in some for value, some in zip(values, items, strict=True)]
            is_safe = isinstance(values[0], str) or _spans(values, items)
            if 2 * sum(is_in) < len(is_in) and not (any(is_in) and is_safe):
                continue
            if is_number(values[0]):
                own = self._own(name)
                self._conditions += [f"{min(values)!r} <= {name} <= {max(values)!r}"] * (not _spans(values, items))
            else:
                own = self._domains.among(values)
            if all(is_in):
                return Drawn(f"rng.choice({pool})", f"one of {_in_words(pool)}")
            return Drawn(f"often_from(rng, {pool}, {own.code})", f"{own.words}, and often one of {_in_words(pool)}")
        if is_number(values[0]) and min(values) < 0 < max(values) and not self._has_zero():
            self._conditions.append(f"{name} != 0")
        return self._own(name)

    def _has_zero(self) -> bool:
        return any(0 in generator_helpers.numbers_in(values) or 0.0 in values for values in self._columns.values())

    def _pools(self, kind: type) -> Iterator[tuple[str, list[list[Any]]]]:
        """The collections, and the columns of collections, whose items are of this kind."""
        for name in self._collections:
            if all(isinstance(value, list | tuple | set | dict) for value in self._columns[name]):
                every = [list(value) for value in self._columns[name]]
                items = [item for some in every for item in some]
                if all(type(item) is kind for item in items):
                    yield name if isinstance(self._columns[name][0], list | tuple) else f"sorted({name})", every
                elif all(isinstance(item, list | tuple) for item in items) and len(set(map(len, items))) == 1:
                    for place in range(len(items[0])):
                        if all(type(item[place]) is kind for item in items):
                            yield f"[row[{place}] for row in {name}]", [[row[place] for row in some] for some in every]

    def _measures(self) -> dict[str, Sequence[float]]:
        numbers = {name: values for name, values in self._columns.items() if all(map(is_number, values))}
        sized = [name for name, values in self._columns.items() if all(hasattr(value, "__len__") for value in values)]
        sized = [name for name in sized if name in self._collections or ".join(" in self._drawn[name].code]
        return numbers | {f"len({name})": list(map(len, self._columns[name])) for name in sized}

    def _orders(self) -> Iterator[str]:
        """As in `k <= len(xs)`, where their ranges alone would allow the opposite."""
        for (one, ones), (other, others) in combinations(self._measures().items(), 2):
            if list(ones) == list(others):
                is_tied = len(set(ones)) == 1 or self._domains.size_equal_to(ones)
                yield from [f"{one} == {other}"] * (not is_tied)
                continue
            sign = next((sign for sign, holds in ORDERS.items() if all(map(holds, ones, others))), None)
            ends = product((min(ones), max(ones)), (min(others), max(others)))
            if sign and not all(ORDERS[sign](*pair) for pair in ends):
                yield f"{one} {sign} {other}"

    def _bounds(self) -> Iterator[str]:
        """Whole numbers that are all less than a size may be places in something."""
        for name in self._collections:
            inner = [list(generator_helpers.numbers_in(value)) for value in self._columns[name]]
            if (largest := max((item for some in inner for item in some), default=0)) < 2:
                continue
            for bound, limits in self._measures().items():
                pairs = [(item, limit) for some, limit in zip(inner, limits, strict=True) for item in some]
                signs = [
                    sign
                    for sign in ("<", "<=")
                    if all(item >= 0 and ORDERS[sign](item, limit) for item, limit in pairs)
                ]
                if signs and not ORDERS[signs[0]](largest, min(limits)):
                    yield f"all(item {signs[0]} {bound} for item in numbers_in({name}))"
                    break


def _are_scalars(values: Sequence[Any]) -> bool:
    return all(map(is_number, values)) or all(isinstance(value, str) for value in values)


def _in_words(pool: str) -> str:
    column = re.sub(r"\[row\[(\d+)\] for row in (\w+)\]", r"the values at index \1 in \2", pool)
    return column if column != pool else f"the items of {pool.removeprefix('sorted(').removesuffix(')')}"


def _spans(values: Sequence[float], items: Sequence[Sequence[float]]) -> bool:
    return all(min(values) <= item <= max(values) for some in items for item in some)


def _indented(text: str) -> str:
    return textwrap.indent(text, "    ")


def _untyped(source: str) -> str:
    """The types would need imports, and would not help its reader."""
    name, parameters = re.findall(r"def (\w+)\((.*)\) ->", source)[0]
    names, body = re.findall(r"(\w+):", parameters), source.partition("\n")[2]
    return f"def {name}({', '.join(names)}):\n" + re.sub(r": \w+\[Any.*?\] =", " =", body)
