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

from autograder.judge.replacements import Replacement
from autograder.kit.calls import Outcome, Sink, call_each, error_outcome
from autograder.kit.cases import Case
from autograder.kit.drawing import blank_axes, drawn_on
from autograder.kit.rules import ALLOWED
from autograder.runners import wire

MATPLOTLIB_NEEDS = [
    *["PIL", "contourpy", "cycler", "dateutil", "fontTools", "kiwisolver"],
    *["packaging", "pyparsing", "six"],
]
_IMPORTABLE = ALLOWED | {*MATPLOTLIB_NEEDS, "lessonkit", "common", "figures"}
_DEFINITION = re.compile(r"@|def |class |\w+ *=")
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
        self, statements: list[str], graded: list[str], right: dict[str, str], as_lists: bool
    ) -> list[Outcome]:
        """Run each statement, going on after errors. `right` holds functions to put in instead."""
        standard = {k: v for k, v in self.namespace.items() if type(v) is ModuleType}
        replacements = {name: Replacement(name, source, as_lists) for name, source in right.items()}
        self.namespace.update(answers := dict[str, Any](replacements))
        outcomes = []
        for number, source in enumerate(self._counted(statements)):
            outcomes.append(self._run(source, number))
            for name in graded:
                if name in replacements:
                    replacements[name].take_place_of(self.namespace.get(name))
                elif callable(self.namespace.get(name)):
                    answers[name] = self.namespace[name]
            self.namespace.update(answers)  # `accuracy = accuracy(...)` must not lose the answer
        for number, source in enumerate(self._counted(statements)):
            if outcomes[number].error == "NameError" and _DEFINITION.match(source):
                defined = dict(self.namespace)  # what it lacked may have come later
                outcomes[number] = self._run(source, number)
                self.namespace.update(defined)
        self._restore_standard_names(vars(builtins) | standard, "\n".join(statements))
        return outcomes

    def call(self, name: str, cases: Iterable[Case], max_items: int) -> list[Outcome]:
        if not callable(self.namespace.get(name)):
            return []
        return call_each(self.namespace[name], self._counted(cases), max_items)

    def _run(self, source: str, number: int) -> Outcome:
        file, depth = f"<statement {number}>", sys.getrecursionlimit()
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        try:
            lazy_annotations = __future__.annotations.compiler_flag
            exec(compile(source, file, "exec", flags=lazy_annotations), self.namespace)
        except BaseException as error:
            return error_outcome(error)
        finally:
            sys.setrecursionlimit(max(depth, sys.getrecursionlimit()))
        return Outcome()

    def _restore_standard_names(self, standard: dict[str, Any], code: str) -> None:
        """Undo `sum = 0` or `np = 3` in a scratch cell, where the code has `sum(` or `np.`."""
        for name in standard.keys() & self.namespace.keys():
            is_data = not callable(value := self.namespace[name]) and type(value) is not ModuleType
            use = r"\." if type(standard[name]) is ModuleType else r"\("
            if is_data and name[0] != "_" and re.search(rf"(?<![\w.]){name}{use}", code):
                self.namespace[name] = standard[name]

    def _counted(self, items: Iterable[Item]) -> Iterator[Item]:
        for number, item in enumerate(items):
            self._progress[:4] = number.to_bytes(4)
            yield item


def _nothing(*_args: Any, **_kwargs: Any) -> None:
    pass
