"""A process of the pool. It holds one lesson's checks, and one Runner."""

import gc
import os
import signal
import sys
import threading
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, NamedTuple

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.intake.attempt import Attempt
from autograder.intake.work import Work
from autograder.judge.result import Result, our_fault
from autograder.runners.isolation import new_runner
from autograder.runners.process import ONE_THREAD, take_standard_streams

if TYPE_CHECKING:
    from autograder.judge.suite import Checks
    from autograder.runners.forking import Forks
    from autograder.runners.sharing import SharedProcess


class Job(NamedTuple):
    course: Course
    lesson: Lesson
    isolated: bool


_job: Job
_runner: "Forks | SharedProcess"


def start(lifeline: Connection, job: Job | None) -> None:
    """The worker leaves once `lifeline` closes: the run is done, interrupted or dead."""
    global _job, _runner
    gc.set_threshold(50_000)  # by default, collecting takes a tenth of the time
    take_standard_streams()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)  # not SIG_IGN, which the host would inherit
    os.environ.update(ONE_THREAD, PYTEST_ADDOPTS="")
    sys.dont_write_bytecode = True  # it is trusted by size and second, so could hide a quick fix
    if job:
        _job, _runner = job, new_runner(*job)

    def leave_when_cut() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        try:
            if job:
                _runner.close()
        finally:
            os._exit(0)

    threading.Thread(target=leave_when_cut).start()


def judge_one(work: Work | Attempt) -> Result:
    # Imported only now, so that pytest loads while the sandbox starts.
    from autograder.intake.reading import read_work
    from autograder.judge.judging import judge

    checks, lessons = _loaded()
    try:
        if isinstance(work, Attempt):
            work = read_work(work.files, lessons, _job.course.limits, _job.lesson)
        if work.copies:
            for suite in checks:
                _ = suite.bank  # the first time, this runs the reference while the host starts
        return judge(checks, work, _runner)
    except Refusal:
        raise
    except Exception as error:
        return our_fault(f"{type(error).__name__}: {error}")
    finally:
        _runner.unload()


@cache
def _loaded() -> tuple["Checks", list[Lesson]]:
    from autograder.judge.collection import released_checks

    return released_checks(_job.course, _job.lesson), _job.course.released_lessons()
