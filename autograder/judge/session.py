"""One program in a Runner, loaded again whenever it has had to be stopped."""

from autograder.intake.work import Statement
from autograder.judge.older_numpy import was_accepted
from autograder.judge.runner import Cause, Program, Runner, Stopped
from autograder.kit.calls import Outcome
from autograder.kit.cases import Case
from autograder.kit.stand_ins import absent_libraries

_MOST_RETRIES = 5
_PATIENCE = 3  # runaway statements, after which only definitions are run


class Undefined(Exception):
    """The code left no function of that name."""


class Session:
    """It has the Runner to itself from its first call until another session's."""

    def __init__(
        self,
        runner: Runner,
        statements: list[Statement],
        graded: list[str],
        right: dict[str, str] | None = None,
        as_lists: bool = False,
        made_up: bool | None = None,
    ) -> None:
        self.runner, self.statements = runner, statements
        self.runaways: dict[int, Cause] = {}  # the statements that are skipped, by position
        self.loaded: list[Outcome] | None = None  # what each statement did
        self.errors: dict[str, set[str]] = {}  # the messages that each function was left with
        modules = tuple(statement.module for statement in statements)
        self._usual = Program([], graded, right or {}, as_lists, modules, made_up=made_up)
        self._program = self._usual
        self._suited: dict[str, Program] = {}

    def call(self, name: str, cases: list[Case]) -> list[Outcome]:
        """A function that needs a library or an older numpy is tried again, and is from then on
        run without that library, where its own fallback can work, or as that numpy would run it.
        """
        for _ in range(_MOST_RETRIES):
            program = self._suited.get(name, self._usual)
            outcomes = self._call(program, name, cases)
            errors = {outcome.detail for outcome in outcomes if outcome.error}
            self._suited[name] = program._replace(
                missing=program.missing | absent_libraries(errors),
                as_older_numpy=program.as_older_numpy or any(map(was_accepted, errors)),
            )
            if self._suited[name] == program:
                break
        self.errors.setdefault(name, set()).update(errors)
        return outcomes

    @property
    def skipped(self) -> list[tuple[Statement, Cause]]:
        return [(self.statements[step], why) for step, why in self.runaways.items() if step >= 0]

    @property
    def is_patient(self) -> bool:
        """Whether it still runs the statements that are not definitions."""
        return len(self.runaways) < _PATIENCE

    def load(self) -> None:
        """Unless it is loaded, or too many of its statements have had to be stopped."""
        while self.loaded is None and len(self.runaways) <= 2 * _PATIENCE:
            self._load()

    def missing(self, name: str) -> frozenset[str]:
        """The libraries of which a function has needed a value."""
        return self._suited.get(name, self._usual).missing

    def _call(self, program: Program, name: str, cases: list[Case]) -> list[Outcome]:
        if program != self._program:
            self._program, self.loaded = program, None
        self.load()
        if self.loaded is None:
            raise Undefined
        try:
            outcomes = _within_memory(self.runner.call(name, cases))
            if not outcomes:
                raise Undefined
            if len(outcomes) != len(cases):
                raise Stopped("crash", 0)
        except Stopped as stopped:
            stopped.case, self.loaded = cases[min(stopped.step, len(cases) - 1)], None
            raise
        return outcomes

    def _load(self) -> None:
        patient = self.is_patient
        sources = [
            each.source if position not in self.runaways and (patient or each.is_definition) else ""
            for position, each in enumerate(self.statements)
        ]
        try:
            program = self._program._replace(statements=sources)
            self.loaded = _within_memory(self.runner.load(program))
        except Stopped as stopped:
            # The code reports its own position: one that is no news must still use up patience.
            is_news = stopped.step < len(sources) and stopped.step not in self.runaways
            self.runaways[stopped.step if is_news else -1 - len(self.runaways)] = stopped.cause


def _within_memory(outcomes: list[Outcome]) -> list[Outcome]:
    for step, outcome in enumerate(outcomes):
        if outcome.error == "MemoryError":  # what it filled may still be held
            raise Stopped("memory", step)
    return outcomes
