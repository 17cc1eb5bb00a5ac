"""A lesson's hidden checks: collected by pytest once, then run against any number of answers."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any, NamedTuple

import pytest

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.grading import plugin
from autograder.judge.answer import Answer, Disagrees, Reference
from autograder.judge.exercise import Aspect, Exercise, Mistake
from autograder.judge.session import Stopped, Undefined
from autograder.kit.calls import Outcome
from autograder.kit.cases import Case
from autograder.kit.text import Text
from autograder.runners.launcher import SandboxFailure


class Finding(NamedTuple):
    """How one test went."""

    aspect: Aspect
    passed: bool
    wrong: list[Case]


@dataclass
class Suite:
    """One exercise's checks."""

    exercise: Exercise
    mistakes: list[Mistake]
    items: list[pytest.Function]
    recorder: "_Recorder"

    @cached_property
    def reference(self) -> Reference:
        return Reference(self.exercise)

    @cached_property
    def bank(self) -> list[Case]:
        """Every case that the tests try, smallest first."""
        cases = {case: None for answer in self._rehearsals.values() for case in answer.outcomes}
        return sorted(cases, key=lambda case: (case.size, len(case.arguments)))

    @cached_property
    def mistaken(self) -> dict[Mistake, list[Outcome]]:
        """What each catalogued mistake does on the bank."""
        return {m: self.reference.outcomes(m.function, self.bank) for m in self.mistakes}

    def run(self, answer: Answer) -> list[Finding]:
        """Try the whole bank in one batch, then run the tests that it leaves in doubt."""
        answer.try_on(self.bank)
        findings = []
        for item, rehearsal in self._rehearsals.items():
            # A test that sees only the reference's values goes as it did for the reference.
            in_doubt = rehearsal.was_called or not answer.failures.keys().isdisjoint(
                rehearsal.outcomes
            )
            error = self.recorder.run(item, answer) if in_doubt else None
            if isinstance(error, (Stopped, Undefined, SandboxFailure)):
                raise error
            wrong: list[Case] = error.cases if isinstance(error, Disagrees) else []
            findings.append(Finding(_aspect(item), error is None, wrong))
        return findings

    @cached_property
    def _rehearsals(self) -> dict[pytest.Function, Answer]:
        """Each test, run on the reference. One that skips or tries nothing could not be trusted."""
        rehearsals = {item: Answer(self.reference) for item in self.items}
        for item, answer in rehearsals.items():
            error = self.recorder.run(item, answer)
            if error or answer.failures or not (answer.outcomes or answer.was_called):
                why = error or next(iter(answer.failures), "it tries nothing")
                raise Refusal(
                    f"The reference {self.exercise.name} does not pass {item.name}: {why}."
                )
        return rehearsals


def with_suites(course: Course, lesson: str, work: Callable[[dict[str, Suite]], None]) -> None:
    """Call `work` inside a pytest session that has collected the checks of one lesson."""
    root, checks = course.root, course.checks(lesson)
    if not checks.is_dir():
        raise Refusal(f"The folder {checks.relative_to(root).as_posix()} is missing.")
    sys.path[:0] = [str(root), str(root / "source")]
    recorder = _Recorder(work)
    unused = ["cacheprovider", "capture", "faulthandler", "logging", "warnings", "terminal"]
    unused += ["unraisableexception", "threadexception", "tmpdir", "legacypath", "subtests"]
    options = ["--import-mode=importlib", "--assert=plain", f"--rootdir={root}", "-c", os.devnull]
    disabled = [f"-pno:{name}" for name in unused]
    pytest.main([str(checks), f"--confcutdir={root}", *options, *disabled], [plugin, recorder])
    if recorder.failure:
        raise recorder.failure


class _Recorder:
    """Takes over pytest's main loop, and keeps failures as exceptions instead of reports."""

    def __init__(self, work: Callable[[dict[str, Suite]], None]) -> None:
        self._work = work
        self._error: BaseException | None = None
        self.failure: BaseException | None = Refusal("pytest could not collect the hidden checks.")
        self._broken = ""

    def run(self, item: pytest.Function, answer: Answer) -> BaseException | None:
        """What the test raised, if anything."""
        item.config.stash[plugin.UNDER_TEST] = answer
        self._error = None
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return self._error

    def pytest_exception_interact(self, node: pytest.Collector, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            cause = call.excinfo.value.__cause__ or call.excinfo.value
            self._broken = f"{node.nodeid} cannot be loaded: {type(cause).__name__}: {cause}."

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        try:
            if self._broken:
                raise Refusal(self._broken)
            self._work(self._suites(session))
            self.failure = None
        except BaseException as failure:
            self.failure = failure
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[Any]) -> Any:
        if call.excinfo and not self._error:
            self._error = call.excinfo.value
        outcome: Any = "skipped" if call.excinfo else "passed"  # pytest does no more with a skip
        return pytest.TestReport(item.nodeid, ("", None, ""), {}, outcome, None, call.when)  # type: ignore[arg-type]

    def _suites(self, session: pytest.Session) -> dict[str, Suite]:
        by_module: dict[ModuleType, list[pytest.Function]] = {}
        for item in session.items:
            if isinstance(item, pytest.Function) and "answer" in item.fixturenames:
                by_module.setdefault(item.module, []).append(item)
        suites = {}
        for module, items in by_module.items():
            if not isinstance(exercise := getattr(module, "exercise", None), Exercise):
                raise Refusal(f"{items[0].path.name} needs `exercise = Exercise(...)`.")
            mistakes = [value for value in vars(module).values() if isinstance(value, Mistake)]
            suites[exercise.name] = Suite(exercise, mistakes, items, self)
        return suites


def _aspect(item: pytest.Function) -> Aspect:
    """An unmarked test counts as an idea, titled by its name."""
    marker = item.get_closest_marker("aspect")
    title = item.name.removeprefix("test_").replace("_", " ")
    return marker.args[0] if marker else Aspect(Text(title, title), is_idea=True)
