"""The Runner for code that is trusted, or that a web page already confines."""

import json
import sys
from collections.abc import Iterable
from contextlib import chdir
from typing import Any

from autograder.course.lesson import Lesson
from autograder.judge.interpreter import Interpreter
from autograder.judge.runner import Program
from autograder.kit.calls import Outcome, read_outcomes
from autograder.kit.cases import Case
from autograder.kit.libraries import KIT_MODULES, Libraries
from autograder.kit.values import MAX_ITEMS


class InProcess:
    """It has no limits."""

    sandboxed = False

    def __init__(self, lesson: Lesson, libraries: Libraries = ()) -> None:
        self._lesson, self.libraries = lesson, libraries
        for name in [name for name in sys.modules if name.split(".")[0] in KIT_MODULES]:
            del sys.modules[name]  # it may be another lesson's

    def load(self, program: Program) -> list[Outcome]:
        with chdir(self._lesson.folder):
            self._interpreter = Interpreter(self._lesson.setup, self.libraries)
        self._interpreter.counted = self._counted
        sys.path[:] = dict.fromkeys(sys.path)  # the setup cell adds the kit each time
        return self._interpreter.load(program)

    def call(self, name: str, cases: list[Case]) -> list[Outcome]:
        return read_outcomes(json.dumps(self._interpreter.call(name, cases, MAX_ITEMS)))

    def _counted(self, steps: Iterable[Any]) -> Iterable[Any]:
        return steps
