"""The inside of the sandbox: a student's namespace, and the requests that act on it."""

import __future__

import builtins
import importlib
import json
import linecache
import mmap
import os
import pickle
import random
import re
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import IO, Any, TypeVar

import numpy as np

from autograder.kit.calls import Outcome, Sink, call_each, error_outcome
from autograder.kit.cases import Case
from autograder.kit.drawing import blank_axes, drawn_on
from autograder.kit.rules import ALLOWED
from autograder.sandbox import wire

MATPLOTLIB_NEEDS = [
    *["PIL", "contourpy", "cycler", "dateutil", "fontTools", "kiwisolver"],
    *["packaging", "pyparsing", "six"],
]
_IMPORTABLE = ALLOWED | {*MATPLOTLIB_NEEDS, "lessonkit", "common", "figures"}
_OFTEN_USED = ["numpy.ma", "numpy.random", "bisect", "dataclasses", "fractions", "statistics"]

Item = TypeVar("Item")


class _NoOtherLibraries:
    """An import hook, so that a score does not depend on what the grader has installed."""

    @staticmethod
    def find_spec(name: str, *_: Any) -> None:
        if name.split(".")[0] not in _IMPORTABLE and not name.startswith("_sysconfigdata"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


class Interpreter:
    def __init__(self, setup: str, draws: bool) -> None:
        """Run the lesson's setup cell, in its release folder. No student's code has come yet."""
        self._own_main = sys.modules["__main__"]
        sys.modules["__main__"] = ModuleType("__main__")
        self.namespace = vars(sys.modules["__main__"])
        exec(setup, self.namespace)
        self.namespace.update(check=_nothing, hint=_nothing)
        for name in _OFTEN_USED:
            importlib.import_module(name)
        if draws:
            axes = blank_axes()
            axes.plot([0, 1], linestyle="--", label="a first plot imports and caches a great deal")
            axes.legend().remove()
            drawn_on(axes)
        vars(builtins)["display"] = print
        time.sleep = _nothing  # waiting proves nothing, and a slow answer is still right

    def serve(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        """Answer requests until the grader hangs up. The current folder is the scratch folder."""
        with Path(wire.PROGRESS).open("r+b") as file:
            self._progress = mmap.mmap(file.fileno(), 4)
        sys.meta_path.insert(0, _NoOtherLibraries)
        sys.stdout = sys.stderr = Sink()
        wire.send(replies, str(os.getpid()).encode())
        with suppress(EOFError):
            while True:
                method, *args = pickle.loads(wire.receive(requests))
                random.seed(0)
                np.random.seed(0)
                wire.send(replies, json.dumps(getattr(self, method)(*args)).encode())

    def load(
        self, statements: list[str], graded: list[str], right: dict[str, str]
    ) -> list[Outcome]:
        """Run each statement, going on after errors. `right` holds functions to put in instead."""
        replacements = {name: _define(name, source) for name, source in right.items()}
        self.namespace.update(replacements)
        depth, tools, outcomes = sys.getrecursionlimit(), self._tools(), []
        for number, source in enumerate(self._counted(statements)):
            outcomes.append(self._run(source, f"<statement {number}>"))
            sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
            tools.update(self._tools(), **replacements)
            # After `accuracy = accuracy(...)` the function is still the answer.
            self.namespace.update({name: tools[name] for name in graded if name in tools})
        self._restore_called_names(tools, "\n".join(statements))
        return outcomes

    def call(self, name: str, cases: Iterable[Case], max_items: int) -> list[Outcome]:
        if not callable(self.namespace.get(name)):
            return []
        return call_each(self.namespace[name], self._counted(cases), max_items)

    def _run(self, source: str, file: str) -> Outcome:
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        try:
            lazy_annotations = __future__.annotations.compiler_flag
            exec(compile(source, file, "exec", flags=lazy_annotations), self.namespace)
        except BaseException as error:
            return error_outcome(error)
        return Outcome()

    def _tools(self) -> dict[str, Any]:
        return {k: v for k, v in self.namespace.items() if callable(v) or type(v) is ModuleType}

    def _restore_called_names(self, tools: dict[str, Any], code: str) -> None:
        """Undo `sum = 0` in a scratch cell, where the code also calls `sum(...)`."""
        for name in (tools.keys() | vars(builtins).keys()) - self._tools().keys():
            original = tools.get(name) or vars(builtins).get(name)
            use = r"\." if type(original) is ModuleType else r"\("
            is_hidden = name in self.namespace or name in tools
            if is_hidden and re.search(rf"(?<![\w.]){re.escape(name)}{use}", code):
                self.namespace[name] = original

    def _counted(self, items: Iterable[Item]) -> Iterator[Item]:
        for number, item in enumerate(items):
            self._progress[:4] = number.to_bytes(4)
            yield item


def _define(name: str, source: str) -> Any:
    private: dict[str, Any] = {}
    exec(source, private)
    return private[name]


def _nothing(*_args: Any, **_kwargs: Any) -> None:
    pass
