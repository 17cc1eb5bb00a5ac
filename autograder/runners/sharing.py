"""The Runner of a system that cannot fork, where starting Python costs more than grading."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

import psutil

from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.course.limits import MB
from autograder.judge.runner import Program, Stopped
from autograder.runners.plain import PlainProcess

if TYPE_CHECKING:
    from autograder.kit.calls import Outcome
    from autograder.kit.cases import Case

_MOST_GROWTH = 64 * MB  # what earlier programs may have taken from the next one's memory


class SharedProcess:
    """Programs that can leave no trace take turns in one host. Any other gets a host of its own."""

    sandboxed = False

    def __init__(self, course: Course, lesson: Lesson) -> None:
        self.libraries, self._course, self._lesson = course.libraries, course, lesson
        self._shared = _Reused(course, lesson)
        self._own: PlainProcess | None = None

    def load(self, program: Program) -> list["Outcome"]:
        self.unload()
        if self._shared.is_ready_for(program):
            return self._shared.ask("load", program)
        setup, *statements = _without_unused_figures([self._lesson.setup, *program.statements])
        self._own = own = PlainProcess(self._course, self._lesson, setup)
        return own.load(program._replace(statements=statements))

    def call(self, name: str, cases: list["Case"]) -> list["Outcome"]:
        return (self._own or self._shared).call(name, cases)

    def unload(self) -> None:
        own, self._own = self._own, None
        if own:
            own.close()

    def close(self) -> None:
        self._shared.close()  # first, as then no further program is loaded
        self.unload()


def _without_unused_figures(sources: list[str]) -> list[str]:
    """A lesson's figures import matplotlib, which takes longer than all the rest of a new host."""
    without = [re.sub(r"(?m)^import figures$", "", source) for source in sources]
    return sources if re.search("figures|matplotlib|pylab|mpl_", "".join(without)) else without


class _Reused(PlainProcess):
    is_reused = True

    def __init__(self, course: Course, lesson: Lesson) -> None:
        super().__init__(course, lesson)
        self._most_memory = 0
        self._start_host()  # now, so that it loads numpy while the checks are collected

    def is_ready_for(self, program: Program) -> bool:
        """Whether the host admits the program, and has forgotten the last one."""
        with suppress(Stopped, psutil.Error):
            if self._child:
                self.ask("forget")
            if self._child and self._memory() <= self._most_memory:
                return bool(self.ask("admits", program))
            self.start()
            is_admitted = bool(self.ask("admits", program))
            self._most_memory = self._memory() + _MOST_GROWTH
            return is_admitted
        self.unload()
        return False

    def _memory(self) -> int:
        """As the limit counts it: with the pages that were never touched."""
        assert self._child
        return self._child.process.memory_info().vms
