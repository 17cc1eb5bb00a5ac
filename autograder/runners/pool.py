"""Judging many submissions side by side, in worker processes.

Only workers import `solutions`, so a long-running caller never grades with stale checks.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Any, TypeVar

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.intake.attempt import Attempt
from autograder.intake.work import Work
from autograder.judge.result import Result, our_fault
from autograder.runners import worker

Key = TypeVar("Key")
Value = TypeVar("Value")

# Python reads these as it starts: sets keep their order, and no file shadows a module.
_AT_START_UP = {"PYTHONHASHSEED": "0", "PYTHONSAFEPATH": "1", "PYTHONUTF8": "1"}
_ENVIRONMENT_LOCK = Lock()


def judge_all(
    course: Course,
    lesson: Lesson,
    works: Mapping[Key, Work | Attempt],
    isolated: bool,
    jobs: int | None = None,
) -> Generator[tuple[Key, Result], None, None]:
    """Results come as they are ready. An Attempt is read by the worker that judges it."""
    waiting, job = dict(works), worker.Job(course, lesson, isolated)

    def judged(keys: list[Key]) -> Iterator[tuple[Key, Result]]:
        with suppress(BrokenExecutor), _workers(min(jobs or _cores(), len(keys)), job) as pool:
            with _start_up_settings():
                futures = {pool.submit(worker.judge_one, waiting[key]): key for key in keys}
            for future in as_completed(futures):
                yield futures[future], future.result()
                del waiting[futures.pop(future)]

    while waiting:
        yield from judged(list(waiting))
        # A worker died, and took the pool with it. Only one that does so alone is given up on.
        for key in list(waiting)[:1]:
            yield from judged([key])
            if waiting.pop(key, None):
                yield key, our_fault("a grading process died")


def in_worker(function: Callable[..., Value], *args: Any) -> Value:
    try:
        with _workers(1) as pool:
            with _start_up_settings():
                future = pool.submit(function, *args)
            return future.result()
    except BrokenExecutor:
        raise Refusal("Loading the hidden checks ended their process.") from None


@contextmanager
def _workers(count: int, job: worker.Job | None = None) -> Iterator[ProcessPoolExecutor]:
    context = multiprocessing.get_context("spawn")
    lifeline, ours = context.Pipe(duplex=False)
    with _start_up_settings():
        pool = ProcessPoolExecutor(count, context, worker.start, (lifeline, job))
    with lifeline, pool, ours:
        try:
            yield pool
        finally:
            if sys.version_info < (3, 11, 5):  # as on Debian 12: it hangs on work that nobody takes
                pool._call_queue._reader.close()  # type: ignore[attr-defined]


@contextmanager
def _start_up_settings() -> Iterator[None]:
    """For making a pool and submitting to it: its processes can only inherit our environment."""
    with _ENVIRONMENT_LOCK:
        before = {name: os.environ[name] for name in _AT_START_UP if name in os.environ}
        os.environ.update(_AT_START_UP)
        try:
            yield
        finally:
            for name in _AT_START_UP:
                del os.environ[name]
            os.environ.update(before)


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)
