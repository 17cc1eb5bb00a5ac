"""A process that holds one lesson's checks: `python -m autograder.runners.worker`.

Only workers import `solutions`, so a long-running caller never grades with stale checks.
"""

import gc
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import IO

import psutil

from autograder.course.errors import Refusal
from autograder.intake.collection import submitted_entries
from autograder.judge.result import our_fault
from autograder.runners.launcher import Launcher
from autograder.runners.pool import Describing, Grading
from autograder.runners.process import take_standard_streams


def serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    """The first request is the job. A refusal is a reply like any other, and the last."""

    def reply(message: object) -> None:
        pickle.dump(message, replies)
        replies.flush()

    job: Describing | Grading = pickle.load(requests)
    try:
        if isinstance(job, Grading):
            _grade(job, requests, reply)
        else:
            _describe(job, reply)
    except Refusal as refusal:
        reply(refusal)


def _describe(job: Describing, reply: Callable[[object], None]) -> None:
    from autograder.build.description import describe_lesson
    from autograder.judge.suite import with_suites

    with_suites(*job, lambda suites: reply(describe_lesson(*job, suites)))


def _grade(job: Grading, requests: IO[bytes], reply: Callable[[object], None]) -> None:
    with closing(Launcher(job.lesson, job.course.limits, job.isolated)) as launcher:
        # Imported only now, so that pytest loads while the sandbox starts.
        from autograder.judge.grader import Grader
        from autograder.judge.suite import Suite, with_suites

        def grade_each(suites: dict[str, Suite]) -> None:
            grader = Grader(job.lesson, job.others, suites, launcher)
            while path := pickle.load(requests):
                try:
                    result = grader.grade(submitted_entries(path))
                except Refusal:
                    raise
                except Exception as error:
                    result = our_fault(f"{type(error).__name__}: {error}")
                reply(result)

        with_suites(job.course, job.lesson.id, grade_each)


def _stop_with(parent: psutil.Process) -> None:
    while parent.is_running() and os.getppid() == parent.pid:
        time.sleep(0.2)
    os.kill(os.getpid(), signal.SIGTERM)


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # once, so that cleaning up is not cut short
    raise KeyboardInterrupt


def main() -> None:
    gc.set_threshold(50_000)  # by default, collecting takes a tenth of the time
    reading, writing = take_standard_streams()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    signal.signal(signal.SIGTERM, _leave)
    threading.Thread(target=_stop_with, args=[psutil.Process().parent()], daemon=True).start()
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        serve(os.fdopen(reading, "rb"), os.fdopen(writing, "wb"))
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
    os._exit(0)


if __name__ == "__main__":
    main()
