"""All that the judge knows of where a student's code runs."""

from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from autograder.kit.libraries import Libraries

if TYPE_CHECKING:
    from autograder.kit.calls import Outcome
    from autograder.kit.cases import Case

Cause = Literal["time", "memory", "disk", "output", "crash"]


class Program(NamedTuple):
    statements: list[str]
    graded: list[str]
    right: dict[str, str]  # the source of functions that take the place of the student's
    as_lists: bool = False  # those return lists in place of arrays
    modules: tuple[str, ...] = ()  # for each statement, the student's module that it is in, if any
    missing: frozenset[str] = frozenset()  # the libraries that get no stand-in
    made_up: bool | None = None  # stand-ins invent the values asked of them, with this truth
    as_older_numpy: bool = False  # slower, so only after an error that older ones did not raise


class Runner(Protocol):
    """Either method may raise Stopped, after which only `load` is called, or RunnerFailure."""

    sandboxed: bool
    libraries: Libraries

    def load(self, program: Program) -> list["Outcome"]:
        """Start afresh from the lesson's setup cell, and run each statement."""

    def call(self, name: str, cases: list["Case"]) -> list["Outcome"]:
        """An outcome for each case, or none at all if there is no such function."""


class Stopped(Exception):
    """The code passed a limit or took its process down, at this statement or call."""

    def __init__(self, cause: Cause, step: int) -> None:
        self.cause = cause
        self.step = step
        self.case: Case | None = None


class RunnerFailure(Exception):
    """The grader's fault or the machine's, never the student's."""
