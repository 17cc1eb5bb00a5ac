"""Grading many submissions side by side, in worker processes."""

import os
import pickle
import subprocess
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from autograder.course.description import Description
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.judge.result import Result, our_fault
from autograder.runners.process import python_command, python_environment


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


class Describing(NamedTuple):
    """A job with one reply: the lesson's Description."""

    course: Course
    lesson: str


class Grading(NamedTuple):
    """A job that replies to each path with a Result."""

    course: Course
    lesson: Lesson
    others: list[Lesson]
    isolated: bool


class Worker:
    def __init__(self, job: Describing | Grading) -> None:
        environment = python_environment(dict(os.environ))
        environment.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS="")
        # Bytecode is trusted by size and second, so it could hide a quick fix to a check.
        environment.update(PYTHONDONTWRITEBYTECODE="1")
        self._unsent: list[object] = [job]  # sending waits for the process to start
        self._process = subprocess.Popen(
            python_command("autograder.runners.worker"),
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def ask(self, *requests: object) -> Any:
        """The reply, or None if the worker died. A refusal is raised."""
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):  # it may have left a refusal behind
            for request in [*self._unsent, *requests]:
                pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
        self._unsent = []
        try:
            reply = pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            return None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def interrupt(self) -> None:
        self._process.terminate()

    def close(self) -> None:
        with suppress(OSError, ValueError):
            self._process.communicate()


def grade_all(
    course: Course,
    lesson: Lesson,
    others: list[Lesson],
    paths: list[Path],
    jobs: int,
    isolated: bool,
) -> Generator[tuple[Path, Result], None, None]:
    """Each file or folder is one submission. Results come as they are ready."""
    if not paths:
        return
    job = Grading(course, lesson, others, isolated)
    workers = [Worker(job) for _ in range(min(jobs, len(paths)))]
    idle: SimpleQueue[Worker] = SimpleQueue()
    for worker in workers:
        idle.put(worker)
    stopping = False

    def grade(path: Path) -> tuple[Path, Result]:
        worker = idle.get()
        try:
            result = worker.ask(path)
            if result is None and not stopping:
                workers.append(worker := Worker(job))
            return path, result or our_fault("a grading process died")
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(len(workers))
    try:
        for done in as_completed([threads.submit(grade, path) for path in paths]):
            yield done.result()
    except BaseException:
        stopping = True
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.interrupt()
        raise
    finally:
        threads.shutdown()
        for worker in workers:
            worker.close()


def describe(course: Course, lesson: str) -> Description:
    with closing(Worker(Describing(course, lesson))) as worker:
        if (description := worker.ask()) is None:
            raise Refusal(f"Loading the checks of {lesson} ended their process.")
        return description
