"""Loading a lesson's hidden checks. pytest collects them once; then each can run on any answer."""

import sys
from contextlib import chdir
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import pytest

from autograder.checks import Aspect, Exercise, Mistake
from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, Course
from autograder.course.lesson import Lesson
from autograder.judge.answer import Answer
from autograder.judge.standalone import calls
from autograder.judge.suite import Check, Checks, Suite
from autograder.kit.text import Text

# These need a live session, or cost time on every run of a test.
_UNUSED_PLUGINS = [
    *["cacheprovider", "capture", "faulthandler", "logging", "warnings", "terminal", "tmpdir"],
    *["unraisableexception", "threadexception", "legacypath", "subtests"],
    "autograder.grading.plugin",
]


def released_checks(course: Course, lesson: Lesson) -> Checks:
    suites = collect(course, lesson.id)
    points = {name: suite.points for name, suite in suites.items()}
    if points != {task.name: task.points for task in lesson.exercises}:
        raise Refusal(
            f"The exercises or points in solutions/checks/{lesson.id} differ from the "
            f"release's: run `course build {lesson.id}`."
        )
    for task in lesson.exercises:
        suite = suites[task.name]
        suite.section = task.section
        others = (other for other in suites.values() if other is not suite)
        suite.builds_on = [
            o for o in others if calls(suite.exercise.reference, o.exercise.reference)
        ]
    return [suites[name] for name in lesson.names]


def collect(course: Course, lesson: str) -> dict[str, Suite]:
    """By exercise. `solutions` is imported for good, so a process can hold only one course."""
    folder = course.checks(lesson).relative_to(course.root).as_posix()
    if not course.checks(lesson).is_dir():
        raise Refusal(f"The folder {folder} is missing.")
    if absent := [name for name in course.libraries if not find_spec(name)]:
        raise Refusal(f"{absent[0]} is in LIBRARIES, but is not installed beside this program.")
    sys.path[:0] = [str(course.root), str(course.root / "source")]
    plugin = _Plugin()
    options = ["--collect-only", "--import-mode=importlib", "--assert=plain"]
    options += ["--rootdir=.", "--confcutdir=.", "-omarkers=aspect", "--disable-plugin-autoload"]
    options += [f"-pno:{name}" for name in _UNUSED_PLUGINS]
    # From the course's folder, as pytest would read `[` and `::` in a full path as a test's name.
    with chdir(course.root), TemporaryDirectory() as scratch:
        (no_settings := Path(scratch, "pytest.ini")).touch()  # on Windows os.devnull is no file
        code = pytest.main([folder, "-c", str(no_settings), *options], [plugin])
    if plugin.broken or code not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        raise Refusal(plugin.broken or "pytest could not collect the hidden checks.")
    suites = {}
    for module, checks in plugin.checks.items():
        mistakes = [value for value in vars(module).values() if isinstance(value, Mistake)]
        exercise = exercise_of(module)
        suites[exercise.name] = Suite(exercise, mistakes, checks)
    for name in course.ungraded.get(lesson, []):
        if name not in suites:
            raise Refusal(
                f"{CONFIG}: UNGRADED lists {name!r}, but the exercises of {lesson} are "
                f"{', '.join(suites)}."
            )
        suites[name].is_graded = False
    return suites


def exercise_of(module: ModuleType) -> Exercise:
    if not isinstance(exercise := getattr(module, "exercise", None), Exercise):
        name = module.__name__.rpartition(".")[2]
        raise Refusal(f"{name}.py needs `exercise = Exercise(...)`.")
    return exercise


class _Plugin:
    def __init__(self) -> None:
        self.checks: dict[ModuleType, list[Check]] = {}
        self.broken = ""
        self._raised: list[BaseException] = []

    @pytest.fixture
    def answer(self) -> Answer:
        return self._answer

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:
            if isinstance(item, pytest.Function) and "answer" in item.fixturenames:
                vars(item)["repr_failure"] = repr  # nobody reads the traceback, and it is slow
                check = Check(item.name, _aspect(item), item.function, partial(self._run, item))
                self.checks.setdefault(item.module, []).append(check)

    def pytest_exception_interact(self, node: pytest.Collector, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            cause = call.excinfo.value.__cause__ or call.excinfo.value
            self.broken = f"{node.nodeid} cannot be loaded: {type(cause).__name__}: {cause}."

    def pytest_runtest_makereport(self, call: pytest.CallInfo[Any]) -> None:
        if call.excinfo:
            self._raised.append(call.excinfo.value)

    def _run(self, item: pytest.Function, answer: Answer) -> BaseException | None:
        self._answer, self._raised = answer, []
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return next(iter(self._raised), None)


def _aspect(item: pytest.Function) -> Aspect:
    """An unmarked test counts as an idea, titled by its name."""
    marker = item.get_closest_marker("aspect")
    title = item.name.removeprefix("test_").replace("_", " ")
    return marker.args[0] if marker else Aspect(Text(title, title), is_idea=True)
