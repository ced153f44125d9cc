"""Calls one function on many inputs, each time as if freshly loaded, and writes a line for each answer."""

import contextlib
import os
from collections.abc import Callable
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from nngrade.languages.python.driver import events
from nngrade.languages.python.driver.modules import Importer
from nngrade.languages.python.driver.steps import Steps

Arguments = tuple[tuple[int, ...], ...]

FEWEST_STEPS = 4000
SAMPLE_EVERY = 97
RUNAWAYS = ("endless", "recursion", "memory")
CONSTANTS = (int, float, str, bytes, range, type(None), ModuleType, BuiltinFunctionType)


class Calls:
    def __init__(self, importer: Importer, steps: Steps, file: str, owner: str, name: str) -> None:
        self._importer, self._steps = importer, steps
        self._file, self._owner, self._name = file, owner, name
        self._most_steps = 0
        self._fresh: list[tuple[Any, dict[str, Any]]] | None = None
        self._lines: dict[tuple[object, ...], str] = {}

    def answer(self, inputs: bytes, arity: int, width: int, batch: int) -> None:
        values = zip(*[iter(inputs)] * width, strict=True)
        calls = list(zip(*[values] * arity, strict=True))
        os._exit, leave = _exit, os._exit
        lines: list[str] = []
        with open(".answers", "wb", buffering=0) as out:
            for start in range(0, len(calls), batch):
                lines += self._batch(calls[start : start + batch])
                out.write("".join(lines[start:]).encode(errors="replace"))
        sampled = zip(calls[::SAMPLE_EVERY], lines[::SAMPLE_EVERY], strict=True)
        if sample := [(arguments, line) for arguments, line in sampled if "\t" not in line]:
            self._look_for_kept_state(sample)
        os._exit = leave

    def _batch(self, calls: list[Arguments]) -> list[str]:
        """Its calls train alike, so if the first two run away, they speak for the rest."""
        first = [self._call(arguments) for arguments in calls[:2]]
        if not first[-1].startswith(RUNAWAYS):
            self._most_steps = max(self._most_steps, self._steps.used())
        if all(line.startswith(RUNAWAYS) for line in first):
            return first + first[-1:] * (len(calls) - 2)
        return [*first, *map(self._call, calls[2:])]

    def _call(self, arguments: Arguments, afresh: bool = True) -> str:
        """This is as much work as a small program's own, so its usual path calls little."""
        steps = self._steps
        steps.start()
        try:
            if afresh and not self._is_fresh():
                self._load(len(arguments))
            answer = self._function(*map(list, arguments))
            try:
                if type(answer) is list and not steps.stopped and (known := self._lines.get(tuple(answer))):
                    return known
                line = self._describe(answer, len(arguments[0]))
            except TypeError:
                line = events.line("returned", repr(answer))
        except BaseException as error:
            line = events.describe(error, self._importer.folder)
        if steps.stopped:  # even if the program caught it
            line = events.describe(steps.stopped, self._importer.folder)
        if line.startswith(RUNAWAYS):
            steps.allow(min(steps.budget, max(FEWEST_STEPS, 4 * self._most_steps)))
        return line

    def _look_for_kept_state(self, sample: list[tuple[Arguments, str]]) -> None:
        """Makes some of the calls again, one after another, as a caller would who loads the program once."""
        with contextlib.suppress(BaseException):  # the answers are in, and this would only be a note
            self._steps.start()
            if not self._is_fresh():
                self._load(len(sample[0][0]))
            before = self._state()
            if any(self._call(arguments, afresh=False) != line for arguments, line in sample):
                changed = [name for name, value in self._state().items() if before.get(name) != value]
                events.report(events.line("state", "".join(changed[:1])))

    def _state(self) -> dict[str, str]:
        modules = [vars(module) for module in self._importer.loaded]
        classes = [vars(value) for names in modules for value in names.values() if isinstance(value, type)]
        return {name: repr(value) for names in modules + classes for name, value in names.items() if name[:2] != "__"}

    def _is_fresh(self) -> bool:
        try:
            for namespace, saved in self._fresh or ():
                if namespace != saved:
                    return False
        except ValueError:  # a name now holds a numpy array
            return False
        return self._fresh is not None

    def _load(self, arity: int) -> None:
        self._fresh = None
        try:
            module = self._importer.run(self._file, self._file)
        except (Exception, SystemExit):
            # A trial run at the foot of the file may ask for input or exit, with the function already defined.
            module = self._importer.loaded[0]
            if not hasattr(module, self._owner or self._name):
                raise
        self._function = _binder(module, self._owner, self._name, arity)
        namespaces: list[Any] = []
        if all(_is_unchanging(vars(loaded), namespaces) for loaded in self._importer.loaded):
            self._fresh = [(namespace, dict(namespace)) for namespace in namespaces]

    def _describe(self, answer: Any, width: int) -> str:
        if not isinstance(answer, list | tuple):
            answer = answer.tolist() if hasattr(answer, "tolist") else answer
        with contextlib.suppress(TypeError, ValueError, OverflowError):
            if isinstance(answer, list | tuple) and len(values := tuple(answer)) == width:
                if values not in self._lines and all(value == int(value) for value in values):
                    self._lines[values] = " ".join(str(int(value)) for value in values) + "\n"
                if values in self._lines:
                    return self._lines[values]
        return events.line("returned", repr(answer))


def _exit(status: int) -> Any:
    raise SystemExit(status)


def _binder(module: ModuleType, owner: str, name: str, arity: int) -> Callable[..., Any]:
    """Gives the function to call: on a new instance each time, if it is a method."""
    holder: Any = getattr(module, owner) if owner else module
    function: Callable[..., Any] = getattr(holder, name)
    code = getattr(function, "__code__", None)
    takes_self = (
        bool(owner)
        and isinstance(function, FunctionType)
        and not any(isinstance(vars(base).get(name), staticmethod) for base in holder.__mro__)
    )
    if code and not code.co_flags & 4:  # 4 marks *args
        takes_self = takes_self and (code.co_argcount > arity or code.co_varnames[:1] == ("self",))
        count = code.co_argcount - takes_self - hasattr(function, "__self__")
        if not count - len(getattr(function, "__defaults__", None) or ()) <= arity <= count:
            raise events.Stop("signature")
    start = getattr(holder, "__init__", None) if takes_self else None
    if isinstance(start, FunctionType) and start.__code__.co_argcount - len(start.__defaults__ or ()) > 1:
        raise events.Stop("constructor")
    return (lambda *arguments: function(holder(), *arguments)) if takes_self else function


def _is_unchanging(namespace: Any, namespaces: list[Any]) -> bool:
    """Whether state could be kept only by binding a name anew, which `namespaces` is gathered to detect."""

    def is_constant(value: Any) -> bool:
        value = getattr(value, "__func__", value)
        if isinstance(value, tuple | frozenset):
            return all(map(is_constant, value))
        if isinstance(value, FunctionType):
            defaults = (*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values())
            if value.__name__ in value.__code__.co_names:  # it may keep attributes on itself
                namespaces.append(vars(value))
            return not value.__closure__ and not vars(value) and is_constant(defaults)
        if isinstance(value, type) and value.__module__ == namespace.get("__name__", namespace.get("__module__")):
            return any(seen == vars(value) for seen in namespaces) or _is_unchanging(vars(value), namespaces)
        return isinstance(value, CONSTANTS) or type(value).__module__ in ("typing", "fractions", "decimal")

    namespaces.append(namespace)
    special = ("__builtins__", "__spec__", "__loader__", "__path__", "__dict__", "__weakref__", "__annotations__")
    return all(is_constant(value) for name, value in namespace.items() if name not in special)
