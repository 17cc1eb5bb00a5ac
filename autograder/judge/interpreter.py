"""A student's namespace, and what is done in it. Every Runner has one, wherever that is."""

import __future__

import builtins
import inspect
import linecache
import random
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from types import ModuleType
from typing import Any

import numpy as np

from autograder.judge.runner import Program
from autograder.kit.calls import Outcome, Sink, call_each, error_outcome
from autograder.kit.cases import Case
from autograder.kit.libraries import Libraries, allowed

MATPLOTLIB_NEEDS = [
    *["PIL", "contourpy", "cycler", "dateutil", "fontTools", "kiwisolver"],
    *["packaging", "pyparsing", "six"],
]
KIT_MODULES = ["lessonkit", "lesson_content", "common", "figures"]
_DEFINITION = re.compile(r"@|def |class |\w+ *=")


class Interpreter:
    """Outcomes are encoded, ready for JSON."""

    def __init__(self, setup: str, libraries: Libraries) -> None:
        """Runs the lesson's setup cell, which looks for the kit in the current folder."""
        self.counted: Callable[[Iterable[Any]], Iterable[Any]] = iter  # sees each step begin
        self._importable = allowed(libraries) | {*MATPLOTLIB_NEEDS, *KIT_MODULES}
        self._main = ModuleType("__main__")
        self._namespace = vars(self._main)
        with _set(sys.modules, "__main__", self._main):
            exec(setup, self._namespace)
        self._namespace.update(check=_nothing, hint=_nothing, display=print)

    def load(self, program: Program) -> list[Outcome]:
        """Run each statement, going on after errors."""
        namespace, outcomes = self._namespace, []
        modules = {name: value for name, value in namespace.items() if type(value) is ModuleType}
        right = {n: _Right(n, source, program.as_lists) for n, source in program.right.items()}
        namespace.update(answers := dict[str, Any](right))
        with self._as_in_a_notebook():
            for number, source in enumerate(self.counted(program.statements)):
                outcomes.append(self._run(source, number))
                for name in program.graded:
                    if name in right:
                        right[name].take_place_of(namespace.get(name))
                    elif callable(namespace.get(name)):
                        answers[name] = namespace[name]
                namespace.update(answers)  # `accuracy = accuracy(...)` must not lose the answer
            for number, source in enumerate(self.counted(program.statements)):
                if outcomes[number].error == "NameError" and _DEFINITION.match(source):
                    defined = dict(namespace)  # what it lacked may have come later
                    outcomes[number] = self._run(source, number)
                    namespace.update(defined)
        standard = vars(builtins) | modules | {"display": print}
        self._restore_standard_names(standard, "\n".join(program.statements))
        return outcomes

    def call(self, name: str, cases: Iterable[Case], max_items: int) -> list[Outcome]:
        if not callable(function := self._namespace.get(name)):
            return []
        with self._as_in_a_notebook():
            return call_each(function, self.counted(cases), max_items)

    def find_spec(self, name: str, *_: Any) -> None:
        """As an import hook, so that a score does not depend on what else is installed."""
        if name.split(".")[0] not in self._importable and not name.startswith("_sysconfigdata"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    @contextmanager
    def _as_in_a_notebook(self) -> Iterator[None]:
        random.seed(0)
        np.random.seed(0)
        sink: Any = Sink()
        sys.meta_path.insert(0, self)
        try:
            with (
                _set(sys.modules, "__main__", self._main),
                _set(vars(time), "sleep", _nothing),  # a slow answer is still right
                redirect_stdout(sink),
                redirect_stderr(sink),
            ):
                yield
        finally:
            sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]

    def _run(self, source: str, number: int) -> Outcome:
        file, depth = f"<statement {number}>", sys.getrecursionlimit()
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        try:
            lazy_annotations = __future__.annotations.compiler_flag
            exec(compile(source, file, "exec", flags=lazy_annotations), self._namespace)
        except BaseException as error:
            return error_outcome(error)
        finally:
            sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
        return Outcome()

    def _restore_standard_names(self, standard: dict[str, Any], code: str) -> None:
        """Undo `sum = 0` or `np = 3` in a scratch cell, where the code has `sum(` or `np.`."""
        for name in standard.keys() & self._namespace.keys():
            is_data = not callable(value := self._namespace[name]) and type(value) is not ModuleType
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


@contextmanager
def _set(names: dict[str, Any], name: str, value: Any) -> Iterator[None]:
    before, names[name] = names[name], value
    try:
        yield
    finally:
        names[name] = before


def _nothing(*_args: Any, **_kwargs: Any) -> None:
    pass
