"""An Interpreter that runs one student's program after another's, in the same process."""

import gc
import linecache
import sys

from autograder.judge.interpreter import Interpreter
from autograder.judge.runner import Program
from autograder.kit.calls import Outcome
from autograder.kit.libraries import Libraries
from autograder.runners.traces import leaves_no_trace


class ReusedInterpreter(Interpreter):
    def __init__(self, setup: str, libraries: Libraries) -> None:
        super().__init__(setup, libraries)
        self._after_setup = dict(self._namespace)

    def make_way_for(self, program: Program) -> list[Outcome]:
        """Forget the last program. Gives an outcome only if this one may be loaded here."""
        self._namespace.clear()
        self._namespace.update(self._after_setup)
        linecache.clearcache()
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
        gc.collect()
        sources = [*program.statements, *program.right.values()]
        given = [*self._builtins.items(), *self._namespace.items()]
        has_own_modules = any(program.modules)
        is_welcome = not has_own_modules and leaves_no_trace(sources, given, self._is_real)
        return [Outcome()] if is_welcome else []
