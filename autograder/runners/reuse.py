"""An Interpreter that runs one student's program after another's, in the same process."""

import gc
import linecache
import sys

from autograder.judge.interpreter import Interpreter
from autograder.judge.runner import Program
from autograder.kit.calls import Outcome
from autograder.kit.drawing import start_afresh
from autograder.kit.libraries import Libraries
from autograder.runners.traces import leaves_no_trace


class ReusedInterpreter(Interpreter):
    """Every reply is a list of outcomes, so one that says yes or no has one or none."""

    def __init__(self, setup: str, libraries: Libraries, draws: bool) -> None:
        super().__init__(setup, libraries)
        self._after_setup, self._draws = dict(self._namespace), draws

    def forget(self) -> list[Outcome]:
        self._namespace.clear()
        self._namespace.update(self._after_setup)
        linecache.clearcache()
        if self._draws:
            start_afresh()
        elif pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
        gc.collect()
        return []

    def admits(self, program: Program) -> list[Outcome]:
        if any(program.modules):  # the student's other files
            return []
        sources = [*program.statements, *program.right.values()]
        given = [*self._builtins.items(), *self._after_setup.items()]
        return [Outcome()] if leaves_no_trace(sources, given, self._is_real) else []
