"""Ends a child that passes a limit. The grader owns every deadline; the child is never asked."""

import os
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from autograder.course.limits import MB, Limits
from autograder.judge.runner import Cause

_TICK = 0.05
_PYTHON_MB = 256
_SCRATCH_FILES = 1000


class Child(NamedTuple):
    """The process that runs one student's code."""

    process: psutil.Process
    requests: IO[bytes]
    replies: IO[bytes]
    progress: IO[bytes]

    def step(self) -> int:
        """Which statement or call of the current request is running."""
        self.progress.seek(0)
        return int.from_bytes(self.progress.read(4))

    def kill(self) -> None:
        with suppress(psutil.Error):
            self.process.kill()

    def kill_family(self) -> None:
        """The child first, or it could start another in place of one that has ended."""
        with suppress(psutil.Error):
            for process in [self.process, *self.process.children(recursive=True)]:
                with suppress(psutil.Error):
                    process.kill()
        self.kill()  # even if its family could not be listed


class Watchdog(threading.Thread):
    """Watches one request. Time is CPU time plus time asleep, so a busy machine costs nothing."""

    def __init__(self, child: Child, limits: Limits, scratch: Path) -> None:
        super().__init__(daemon=True)
        self._child, self._limits, self._scratch = child, limits, scratch
        self._done = threading.Event()
        self.cause: Cause | None = None
        self.starved = False  # the wall clock ran out first, which is not the student's doing

    def __enter__(self) -> "Watchdog":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self.join()

    def run(self) -> None:
        with suppress(psutil.Error):
            if not self._done.wait(_TICK):
                self._watch()

    def _watch(self) -> None:
        process, limits = self._child.process, self._limits
        cpu = started = step_started = _cpu_seconds(process)
        step, asleep, waited = self._child.step(), 0.0, 0.0
        while not self._done.wait(_TICK):
            waited += _TICK
            cpu, before = _cpu_seconds(process), cpu
            # Only Linux tells a blocked process from one that is waiting for a core.
            is_asleep = (
                process.status() == psutil.STATUS_SLEEPING if psutil.LINUX else cpu == before
            )
            asleep += _TICK * is_asleep
            now = cpu + asleep
            if self._child.step() != step:
                step, step_started = self._child.step(), now
            if now - step_started > limits.call_seconds or now - started > limits.exercise_seconds:
                self.cause = "time"
            elif process.memory_info().rss > (limits.memory_mb + _PYTHON_MB) * MB:
                self.cause = "memory"
            elif self._scratch_is_full():
                self.cause = "disk"
            self.starved = not self.cause and waited > limits.wall_seconds
            if self.cause or self.starved:
                self._child.kill_family()
                return

    def _scratch_is_full(self) -> bool:
        with suppress(OSError), os.scandir(self._scratch) as files:
            sizes = [file.stat().st_size for file in files]
            return len(sizes) > _SCRATCH_FILES or sum(sizes) > self._limits.scratch_mb * MB
        return False


def _cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2]) * _undercount()


@cache
def _undercount() -> int:
    """Under Rosetta psutil reports 3/125 of the CPU time, and Python's own clock all of it."""
    return round(time.process_time() / sum(psutil.Process().cpu_times()[:2]))
