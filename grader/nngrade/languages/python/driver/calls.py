"""Calls one function on one list of arguments after another, each time as if freshly loaded."""

import contextlib
import copy
from collections.abc import Callable, ItemsView
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from nngrade.languages.python.driver import events
from nngrade.languages.python.driver.cases import as_line
from nngrade.languages.python.driver.console import Console
from nngrade.languages.python.driver.modules import Importer
from nngrade.languages.python.driver.steps import Steps
from nngrade.languages.python.driver.values import encode

SAMPLE_EVERY = 97
CONSTANTS = (int, float, str, bytes, range, type(None), ModuleType, BuiltinFunctionType)


class Calls:
    def __init__(self, importer: Importer, steps: Steps, job: Any) -> None:
        self._importer, self._steps, self._job = importer, steps, job
        self._fresh: list[tuple[Any, int, ItemsView[str, Any]]] | None = None
        self._only_returns = not (job.prints or job.changes)
        self._lines: dict[str, str] = {}
        """By how the value prints, which is quicker to work out."""
        self._calls, self._arity = 0, -1
        self._sample: list[tuple[list[Any], str]] = []
        Console("", job)

    def answer(self, arguments: list[Any]) -> str:
        self._calls += 1
        if self._calls % SAMPLE_EVERY != 2:
            return self._call(arguments)
        self._sample.append((copy.deepcopy(arguments), line := self._call(arguments)))
        return line

    def forget(self) -> None:
        self._fresh = None

    def _call(self, arguments: list[Any], *, anew: bool = True) -> str:
        """This is as much work as a small function's own, so its usual path calls little."""
        try:
            if len(arguments) != self._arity or (anew and not self._is_fresh()):
                self._load(len(arguments))
            if not self._only_returns:
                line = self._watch(arguments)
            elif not (line := self._lines.get(shown := repr(value := self._function(*arguments)), "")):
                line = as_line({"value": encode(value)})
                if "<" not in shown and "..." not in shown:  # then the print may not tell all
                    self._lines[shown] = line
            if len(line) > self._job.most_bytes:
                line = as_line({"value": {"other": "a value that is far too long"}})
        except BaseException as error:
            line = as_line({"failure": events.describe(error, self._importer.folder)})
        if self._steps.stopped:  # even if the program caught it
            return as_line({"failure": events.describe(self._steps.stopped, self._importer.folder)})
        return line

    def _watch(self, arguments: list[Any]) -> str:
        console = Console("", self._job)
        answer = {"value": encode(self._function(*arguments))}
        if self._job.changes:
            answer["arguments"] = encode(arguments)
        return as_line(answer | {"printed": console.finish()[0]} if self._job.prints else answer)

    def look_for_kept_state(self) -> None:
        """Makes some of the calls again, one after another, as a caller would who loads the program once."""
        sample = [(arguments, line) for arguments, line in self._sample if not line.startswith('{"failure"')]
        with contextlib.suppress(BaseException):  # the answers are in, and this would only be a note
            self._steps.start()
            if not self._is_fresh():
                self._load(len(sample[0][0]))
            before = self._state()
            for arguments, line in sample * 2:
                self._steps.start()
                if self._call(copy.deepcopy(arguments), anew=False) != line:
                    changed = [name for name, value in self._state().items() if before.get(name) != value]
                    return events.report(events.Event("state", "".join(changed[:1])))
        return None

    def _state(self) -> dict[str, str]:
        modules = [vars(module) for module in self._importer.loaded]
        classes = [vars(value) for names in modules for value in names.values() if isinstance(value, type)]
        return {name: repr(value) for names in modules + classes for name, value in names.items() if name[:2] != "__"}

    def _is_fresh(self) -> bool:
        try:
            for namespace, size, variables in self._fresh or ():
                if len(namespace) != size or not variables <= namespace.items():
                    return False
        except ValueError:  # a name now holds a numpy array
            return False
        return self._fresh is not None

    def _load(self, arity: int) -> None:
        self._fresh, self._arity, job = None, -1, self._job
        try:
            module = self._importer.run(job.file, job.file)
        except (Exception, SystemExit):
            # A trial run at the foot of the file may ask for input or exit, with the function already defined.
            module = self._importer.loaded[0]
            if not hasattr(module, job.owner or job.function):
                raise
        self._function, self._arity = _binder(module, job.owner, job.function, arity), arity
        namespaces: list[Any] = []
        if all(_is_unchanging(vars(loaded), namespaces) for loaded in self._importer.loaded):
            self._fresh = [(namespace, len(namespace), _variables(namespace).items()) for namespace in namespaces]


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


def _variables(namespace: Any) -> dict[str, Any]:
    """Less the functions under their own names, of which there may be thousands."""
    return {
        name: value
        for name, value in namespace.items()
        if not (isinstance(value, FunctionType) and value.__name__ == name)
    }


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
