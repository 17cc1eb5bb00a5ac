"""The Runner of a web page, which has one thread and no process to end."""

import functools
import io
import runpy
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from types import FrameType, ModuleType
from typing import Any

from autograder.course.lesson import Lesson
from autograder.course.limits import Limits
from autograder.judge.in_process import InProcess
from autograder.judge.runner import Program, Stopped
from autograder.kit.calls import Outcome
from autograder.kit.libraries import Libraries

_MOST_PRINTED = 5000  # characters


class InPage(InProcess):
    """Late code is stopped from `on_tick`, the handler of a signal that comes all the time.

    Code that takes no signals, or catches what they raise, silences `beat`. Whoever listens to that
    must then end the whole interpreter.
    """

    def __init__(
        self, lesson: Lesson, libraries: Libraries, limits: Limits, beat: Callable[[], None]
    ) -> None:
        super().__init__(lesson, libraries)
        self._limits, self._beat = limits, beat
        self._deadline, self._is_late = 0.0, False

    def on_tick(self, _: int, frame: FrameType | None) -> None:
        if time.monotonic() > self._deadline and _is_in_statement(frame):
            self._is_late = True
            raise SystemExit  # it passes `except Exception`, and still ends as an Outcome
        self._beat()

    def go_on(self, source: str) -> tuple[str, Outcome]:
        """Run one more statement in the loaded program. Gives what it printed, and how it ended."""
        self._interpreter.output = printed = _Start()
        try:
            [outcome] = self._interpreter.load(Program([source], [], {}))
        except Stopped:
            outcome = Outcome(error=TimeoutError.__name__)
        return printed.getvalue(), outcome

    def _counted(self, steps: Iterable[Any]) -> Iterator[Any]:
        last = time.monotonic() + self._limits.exercise_seconds
        for number, step in enumerate(steps):
            self._deadline = min(time.monotonic() + self._limits.call_seconds, last)
            self._is_late = False
            yield step
            if self._is_late:
                raise Stopped("time", number)


def spare_the_stack() -> None:
    """Recursion through C fills a browser's small stack, so memoise in Python: twice the frames."""
    native, sys.modules["_functools"] = sys.modules["_functools"], ModuleType("_functools")
    in_python = runpy.run_module("functools")
    sys.modules["_functools"] = native
    vars(functools).update({name: in_python[name] for name in ("cache", "lru_cache")})
    sys.setrecursionlimit(2 * sys.getrecursionlimit())


class _Start(io.StringIO):
    """Keeps how the output began."""

    def write(self, text: str) -> int:
        if (room := _MOST_PRINTED - self.tell()) >= 0:
            super().write(text[:room] + "…" * (len(text) > room))
        return len(text)


def _is_in_statement(frame: FrameType | None) -> bool:
    """Our own code, which puts things back in order, must not be cut short."""
    callers = traceback.walk_stack(frame)
    return any(each.f_code.co_filename.startswith("<statement") for each, _ in callers)
