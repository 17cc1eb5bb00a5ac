"""Judging many submissions side by side, in worker processes.

Only workers import `solutions`, so a long-running caller never grades with stale checks.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from contextlib import contextmanager, suppress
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
            return pool.submit(function, *args).result()
    except BrokenExecutor:
        raise Refusal("Loading the hidden checks ended their process.") from None


@contextmanager
def _workers(count: int, job: worker.Job | None = None) -> Iterator[ProcessPoolExecutor]:
    # Python reads these as it starts: sets keep their order, and no file shadows a module.
    os.environ.update(PYTHONHASHSEED="0", PYTHONSAFEPATH="1", PYTHONUTF8="1")
    context = multiprocessing.get_context("spawn")
    lifeline, ours = context.Pipe(duplex=False)
    with lifeline, ProcessPoolExecutor(count, context, worker.start, (lifeline, job)) as pool, ours:
        try:
            yield pool
        finally:
            if sys.version_info < (3, 11, 5):  # as on Debian 12: it hangs on work that nobody takes
                pool._call_queue._reader.close()  # type: ignore[attr-defined]


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)
