"""A student's namespace, and what is done in it. Every Runner has one, wherever that is."""

import __future__

import builtins
import importlib.util
import inspect
import linecache
import random
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from types import ModuleType
from typing import Any, TypeGuard

import numpy as np

from autograder.judge import older_numpy
from autograder.judge.other_versions import names_of_other_versions
from autograder.judge.runner import Program
from autograder.kit.calls import Outcome, Sink, call_each, error_outcome
from autograder.kit.cases import Case
from autograder.kit.libraries import KIT_MODULES, Libraries, allowed
from autograder.kit.stand_ins import StandIn, StandIns

MATPLOTLIB_NEEDS = [
    *["PIL", "contourpy", "cycler", "dateutil", "fontTools", "kiwisolver"],
    *["packaging", "pyparsing", "six"],
]
GRADERS_OWN = {"solutions", "autograder"}  # neither libraries nor files of the student's
_find_spec = importlib.util.find_spec
_CATCHES_ALL = re.compile(r"\bexcept\b(:|.*(Exception|TypeError|ValueError))")
_DEFINITION = re.compile(r"@|def |class |\w+ *=")


class Interpreter:
    """Outcomes are encoded, ready for JSON."""

    def __init__(self, setup: str, libraries: Libraries) -> None:
        """Runs the lesson's setup cell, which looks for the kit in the current folder."""
        self.counted: Callable[[Iterable[Any]], Iterable[Any]] = iter  # sees each step begin
        self.output: Any = Sink()  # takes what the statements print
        self._importable = allowed(libraries) | {*MATPLOTLIB_NEEDS, *KIT_MODULES}
        self._stand_ins = StandIns(self._is_real)
        self._main = ModuleType("__main__")
        self._namespace = vars(self._main)
        self._modules = {"__main__": self._main}
        self._builtins = vars(builtins) | older_numpy.BUILTINS | {"display": print}
        self._builtins["__import__"] = self._stand_ins.importing
        self._other_versions = names_of_other_versions()
        with _set(sys.modules, self._modules):
            exec(setup, self._namespace)
        self._namespace.update(check=do_nothing, hint=do_nothing, __builtins__=self._builtins)

    def load(self, program: Program) -> list[Outcome]:
        """Run each statement, going on after errors."""
        namespace, outcomes = self._namespace, []
        modules = {name: value for name, value in namespace.items() if type(value) is ModuleType}
        right = {n: _Right(n, source, program.as_lists) for n, source in program.right.items()}
        namespace.update(answers := dict[str, Any](right))
        self._stand_ins.missing, self._stand_ins.made_up = program.missing, program.made_up
        for name in program.modules:
            self._module(name)
        with self._as_in_a_notebook():
            for number, _ in enumerate(self.counted(program.statements)):
                outcomes.append(self._run(program, number))
                for name in program.graded:
                    if name in right:
                        right[name].take_place_of(namespace.get(name))
                    elif _is_function(namespace.get(name)):
                        answers[name] = namespace[name]
                namespace.update(answers)  # `accuracy = accuracy(...)` must not lose the answer
            for number, source in enumerate(self.counted(program.statements)):
                if outcomes[number].error == "NameError" and _DEFINITION.match(source):
                    defined = dict(namespace)  # what it lacked may have come later
                    outcomes[number] = self._run(program, number)
                    namespace.update(defined)
        standard = self._builtins | modules
        self._restore_standard_names(standard, "\n".join(program.statements))
        return outcomes

    def call(self, name: str, cases: Iterable[Case], max_items: int) -> list[Outcome]:
        if not _is_function(function := self._namespace.get(name)):
            return []
        with self._as_in_a_notebook():
            return call_each(self._stand_ins.watching(function), self.counted(cases), max_items)

    def find_spec(self, name: str, *_: Any) -> None:
        """As an import hook, so that a score does not depend on what else is installed."""
        if name.split(".")[0] not in self._importable and not name.startswith("_sysconfigdata"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def _is_real(self, library: str) -> bool:
        return library in self._importable or library in GRADERS_OWN or library in self._modules

    def _module(self, name: str) -> ModuleType:
        """The notebook's own, or an empty one for a file of the student's."""
        if name and name not in self._modules:
            self._modules[name] = module = ModuleType(name)
            vars(module).update(__builtins__=self._builtins, __path__=[])
            package, _, last = name.rpartition(".")
            module.__package__ = package
            if package:
                setattr(self._module(package), last, module)
        return self._modules[name or "__main__"]

    def _find_quietly(self, name: str, package: str | None = None) -> Any:
        return _find_spec(name, package) if name.split(".")[0] in self._importable else None

    @contextmanager
    def _as_in_a_notebook(self) -> Iterator[None]:
        random.seed(0)
        np.random.seed(0)
        sys.meta_path.insert(0, self)
        try:
            with (
                _set(sys.modules, self._modules),
                _set(vars(time), {"sleep": do_nothing}),  # a slow answer is still right
                _set(vars(importlib.util), {"find_spec": self._find_quietly}),
                redirect_stdout(self.output),
                redirect_stderr(self.output),
                ExitStack() as stack,
            ):
                for module, names in self._other_versions:
                    stack.enter_context(_set(vars(module), names))
                yield
        finally:
            sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]

    def _run(self, program: Program, number: int) -> Outcome:
        source = program.statements[number]
        module = self._module(program.modules[number] if program.modules else "")
        file, depth = f"<statement {number}>", sys.getrecursionlimit()
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        try:
            lazy_annotations = __future__.annotations.compiler_flag
            # A handler could hide the error that would have asked for it.
            is_lenient = program.as_older_numpy or _CATCHES_ALL.search(source)
            code = older_numpy.lenient(source) if is_lenient else source
            exec(compile(code, file, "exec", flags=lazy_annotations), vars(module))
        except BaseException as error:
            return error_outcome(error)
        finally:
            sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
        return Outcome()

    def _restore_standard_names(self, standard: dict[str, Any], code: str) -> None:
        """Undo `sum = 0` or `np = 3` in a scratch cell, where the code has `sum(` or `np.`."""
        for name in standard.keys() & self._namespace.keys():
            value = self._namespace[name]
            is_data = not _is_function(value) and type(value) is not ModuleType
            use = r"\." if type(standard[name]) is ModuleType else r"\("
            if is_data and name[0] != "_" and re.search(rf"(?<![\w.]){name}{use}", code):
                self._namespace[name] = standard[name]


class _Right:
    """A right version of an earlier function, fitted to the way the student calls their own."""

    def __init__(self, name: str, source: str, as_lists: bool) -> None:
        private: dict[str, Any] = {}
        exec(source, private)
        self._right, self._as_lists = private[name], as_lists
        self._names = list(inspect.signature(self._right).parameters)
        self._renamed = {name: name for name in self._names}

    def take_place_of(self, own: Any) -> None:
        """Their parameters may have other names."""
        if own is not self:
            with suppress(TypeError, ValueError):
                self._renamed |= dict(zip(inspect.signature(own).parameters, self._names))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        known = {self._renamed[key]: value for key, value in kwargs.items() if key in self._renamed}
        result = self._right(*args[: len(self._names)], **known)
        return _as_lists(result) if self._as_lists else result


def _as_lists(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_as_lists, value))
    return value.tolist() if isinstance(value, np.ndarray) else value


def _is_function(value: Any) -> TypeGuard[Callable[..., Any]]:
    return callable(value) and not isinstance(value, StandIn)


@contextmanager
def _set(names: dict[str, Any], values: dict[str, Any]) -> Iterator[None]:
    before = {name: names[name] for name in values.keys() & names.keys()}
    names.update(values)
    try:
        yield
    finally:
        for name in values.keys() - before.keys():
            names.pop(name, None)
        names.update(before)


def do_nothing(*_args: Any, **_kwargs: Any) -> None:
    pass
