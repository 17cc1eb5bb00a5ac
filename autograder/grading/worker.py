"""A process that holds one lesson's checks: `python -m autograder.grading.worker`.

Only workers import `solutions`, so a long-running caller never grades with stale checks.
"""

import os
import pickle
import signal
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from autograder.intake.collection import submitted_entries
from autograder.model.course import Course
from autograder.model.errors import Refusal
from autograder.model.lesson import Lesson
from autograder.model.process import take_standard_streams
from autograder.model.result import our_fault
from autograder.sandbox.launcher import Launcher

if TYPE_CHECKING:
    from autograder.grading.suite import Suite


def serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    """The first request names the lesson. With no release, the reply is its description."""
    course: Course
    lesson: Lesson | str
    course, lesson, others, isolated = pickle.load(requests)

    def reply(message: Any) -> None:
        pickle.dump(message, replies)
        replies.flush()

    def describe(suites: dict[str, "Suite"]) -> None:
        from autograder.grading.description import describe_lesson

        reply(describe_lesson(course, lesson_id, suites))

    def grade(suites: dict[str, "Suite"]) -> None:
        from autograder.grading.grader import Grader

        assert isinstance(lesson, Lesson)
        grader = Grader(lesson, others, suites, launcher)
        while True:
            path: Path = pickle.load(requests)
            try:
                reply(grader.grade(submitted_entries(path)))
            except (Refusal, BrokenPipeError):
                raise
            except Exception as error:
                reply(our_fault(f"{type(error).__name__}: {error}"))

    lesson_id = lesson if isinstance(lesson, str) else lesson.id
    with ExitStack() as stack:
        if isinstance(lesson, Lesson):
            launcher = stack.enter_context(closing(Launcher(lesson, course.limits, isolated)))
        from autograder.grading.suite import with_suites  # while the sandbox starts

        try:
            work = describe if isinstance(lesson, str) else grade
            with_suites(course.root, course.checks(lesson_id), work)
        except Refusal as refusal:
            reply(refusal)


def _stop_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os.kill(os.getpid(), signal.SIGTERM)


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # once, so that cleaning up is not cut short
    raise KeyboardInterrupt


def main() -> None:
    reading, writing = take_standard_streams()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    signal.signal(signal.SIGTERM, _leave)
    threading.Thread(target=_stop_with, args=[os.getppid()], daemon=True).start()
    try:
        serve(os.fdopen(reading, "rb"), os.fdopen(writing, "wb"))
    except (EOFError, BrokenPipeError, KeyboardInterrupt):
        os._exit(0)


if __name__ == "__main__":
    main()
