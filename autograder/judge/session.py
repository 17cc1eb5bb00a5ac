"""One student's code in the sandbox, restarted whenever it has to be stopped."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from autograder.course.folder import MB, Limits
from autograder.kit.calls import Outcome, read_outcomes
from autograder.kit.cases import Case
from autograder.runners import wire
from autograder.runners.launcher import Child, Launcher, SandboxFailure
from autograder.runners.watchdog import Cause, Watchdog

_PATIENCE = 3  # runaway statements, after which only definitions are run


class Statement(NamedTuple):
    source: str
    is_definition: bool  # an import, a function, a class or a constant


class Stopped(Exception):
    """The code passed a limit or took its process down, at this statement or call."""

    def __init__(self, cause: Cause, step: int) -> None:
        self.cause = cause
        self.step = step
        self.case: Case | None = None


class Undefined(Exception):
    """The code left no function of that name."""


@lru_cache(maxsize=64)  # every student is sent the same banks
def _call_request(name: str, cases: tuple[Case, ...], limits: Limits) -> bytes:
    return pickle.dumps(("call", name, cases, int(limits.value_items)))


class Session:
    def __init__(
        self,
        launcher: Launcher,
        statements: Sequence[Statement],
        graded: list[str],
        replacements: dict[str, str] | None = None,
        as_lists: bool = False,
    ) -> None:
        self._launcher = launcher
        self._statements = statements
        self._graded = graded
        self._replacements = replacements or {}, as_lists
        self._child: Child | None = None
        self.runaways: dict[int, Cause] = {}  # the statements that are skipped, by position
        self.loaded: list[Outcome] = []  # what each statement did

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self._end()

    def call(self, name: str, cases: list[Case]) -> list[Outcome]:
        while not self._child and len(self.runaways) <= 2 * _PATIENCE:
            self._load()
        if not self._child:
            raise Undefined
        try:
            outcomes = self._ask(_call_request(name, tuple(cases), self._launcher.limits))
            if not outcomes:
                raise Undefined
            if len(outcomes) != len(cases):
                raise Stopped("crash", 0)
        except Stopped as stopped:
            stopped.case = cases[min(stopped.step, len(cases) - 1)]
            self._end()
            raise
        return outcomes

    def _load(self) -> None:
        patient = len(self.runaways) < _PATIENCE
        sources = [
            source if position not in self.runaways and (patient or is_definition) else ""
            for position, (source, is_definition) in enumerate(self._statements)
        ]
        self._child = self._launcher.start()
        try:
            self.loaded = self._ask(
                pickle.dumps(("load", sources, self._graded, *self._replacements))
            )
        except Stopped as stopped:
            self._end()
            # The child reports its own position: one that is no news must still use up patience.
            is_news = stopped.step < len(sources) and stopped.step not in self.runaways
            self.runaways[stopped.step if is_news else -1 - len(self.runaways)] = stopped.cause

    def _ask(self, request: bytes) -> list[Outcome]:
        child, limits = self._child, self._launcher.limits
        assert child
        cause: Cause | None = None
        with Watchdog(child, limits, self._launcher.scratch) as watchdog:
            try:
                wire.send(child.requests, request)
                outcomes = read_outcomes(wire.receive(child.replies, limits.output_mb * MB))
            except wire.TooLong:
                cause = "output"
            except (EOFError, OSError, ValueError):
                cause = "crash"
        if watchdog.starved:
            raise SandboxFailure(f"the machine was too busy to finish in {limits.wall_seconds:g} s")
        if cause == "crash" and self._launcher.has_lost_host:
            raise SandboxFailure("something ended the sandbox's host process")
        if cause := watchdog.cause or cause:
            raise Stopped(cause, child.step())
        for step, outcome in enumerate(outcomes):
            if outcome.error == "MemoryError":  # what it filled may still be held
                raise Stopped("memory", step)
        return outcomes

    def _end(self) -> None:
        if self._child:
            self._launcher.end(self._child)
            self._child = None
