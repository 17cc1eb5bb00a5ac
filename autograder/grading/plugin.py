"""Hidden checks under plain pytest: on the reference or, with --submission, on a student's file."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from autograder.course.errors import Refusal, printable
from autograder.course.folder import CONFIG
from autograder.course.settings import find_course
from autograder.intake.archive import on_disk
from autograder.intake.reading import read_work
from autograder.intake.work import Copy
from autograder.judge.answer import Answer, Reference
from autograder.judge.collection import exercise_of
from autograder.judge.obstacles import unfinished
from autograder.judge.runner import RunnerFailure, Stopped
from autograder.judge.session import Session, Undefined
from autograder.judge.verdicts import example_of
from autograder.kit.calls import Function, Outcome
from autograder.kit.cases import Case
from autograder.kit.faults import explain
from autograder.runners.isolation import new_runner, why_no_isolation

Call = Callable[[Reference, list[Case]], list[Outcome]]


def pytest_addoption(parser: pytest.Parser) -> None:
    words = "run one lesson's hidden checks on this notebook or script, in place of the reference"
    parser.addoption("--submission", type=Path, metavar="FILE", help=words)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "aspect: set by @idea and @edge")


def pytest_load_initial_conftests(early_config: pytest.Config, args: list[str]) -> None:
    """Checks are imported as in grading, whichever pytest.ini was found."""
    for argument in early_config.known_args_namespace.file_or_dir or ["."]:
        path = Path(argument.partition("::")[0]).resolve()
        for folder in [path, *path.parents]:
            if folder.name == "solutions" and folder.with_name(CONFIG).is_file():
                sys.path[:0] = [str(folder.parent), str(folder.with_name("source"))]
                args.insert(0, "--import-mode=importlib")


def pytest_report_header(config: pytest.Config) -> list[str]:
    reason = config.option.submission and why_no_isolation()
    return [f"Without the sandbox ({reason}): check only files that you trust."] if reason else []


@pytest.fixture
def answer(request: pytest.FixtureRequest, _submission: Call | None) -> Answer:
    """The function under test: the reference, or the one in the submission."""
    reference = Reference(exercise_of(request.module))
    return _StrictAnswer(reference, _submission and partial(_submission, reference))


@pytest.fixture(scope="session")
def _submission(request: pytest.FixtureRequest) -> Iterator[Call | None]:
    if not (file := request.config.option.submission):
        yield None
        return
    try:
        checks = [item.path.resolve() for item in request.session.items]
        course = find_course(checks[0].parent)
        ids = [id for id in course.lessons if any(course.checks(id) in c.parents for c in checks)]
        if len(ids) != 1:
            raise Refusal("--submission goes with the checks of one lesson: name its folder.")
        if not file.is_file():
            raise Refusal(f"There is no file {file}.")
        lesson = course.released(ids[0])
        work = read_work([on_disk(file)], course.released_lessons(), course.limits, lesson)
        if not work.copies:
            raise Refusal(" ".join(reason.en for reason in work.doubts))
    except Refusal as refusal:
        pytest.exit(printable(str(refusal)), pytest.ExitCode.USAGE_ERROR)
    copy = work.copies[0]
    with closing(new_runner(course, lesson, isolated=not why_no_isolation())) as runner:
        yield partial(_call, Session(runner, copy.program, copy.graded), copy)


def _call(session: Session, copy: Copy, reference: Reference, cases: list[Case]) -> list[Outcome]:
    try:
        return session.call(reference.exercise.name, cases)
    except (Stopped, Undefined) as cause:
        words = unfinished(cause, reference, cases, session, copy).message("en")
    except RunnerFailure as failure:
        pytest.exit(str(failure), pytest.ExitCode.INTERNAL_ERROR)
    pytest.fail(printable(words), pytrace=False)


class _StrictAnswer(Answer):
    """A blemish, which in grading costs a little once, fails each test that shows it."""

    def agrees_on(self, cases: Iterable[Case], part: Function | None = None) -> None:
        __tracebackhide__ = True
        for case in self.tried(cases):
            is_other_part = self.shows_the_idea(case, part) and not self.shows_the_idea(case)
            if case in self.failures and not is_other_part:
                failure = self.failures[case][0]
                exercise = self.reference.exercise
                call, expected, got = example_of(failure, exercise.name, exercise.view)
                why = explain(failure.outcome, failure.expected).en
                pytest.fail(printable(f"{call}: expected {expected}, got {got}. {why}"))
