"""The Runners of a system that can fork: one host loads numpy, and each program gets a copy."""

import socket
from contextlib import suppress
from typing import IO

from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.judge.runner import RunnerFailure
from autograder.runners.plain import PlainProcess
from autograder.runners.watchdog import Child


class Forks(PlainProcess):
    """The copies have the user's own rights, but are under the course's limits."""

    def __init__(self, course: Course, lesson: Lesson) -> None:
        super().__init__(course, lesson)
        self._start_forking_host()  # now, so that it loads numpy while the checks are collected

    def close(self) -> None:
        self._control.close()  # the host then reaps its child and leaves
        super().close()

    def _start_child(self) -> tuple[IO[bytes], IO[bytes]]:
        if self._host.poll() is not None:
            self._control.close()
            self._start_forking_host()
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(self._control, [b"!"], [theirs.fileno()])
            self._control.recv(1)  # macOS may lose a socket that is closed before it arrives
            return ours.makefile("wb"), ours.makefile("rb")

    def _end(self, child: Child) -> None:
        child.kill_family()

    def _start_forking_host(self) -> None:
        self._control, theirs = socket.socketpair()
        with theirs:
            self._start_host(theirs.fileno())


class Sandbox(Forks):
    """The copies are confined."""

    sandboxed = True

    def _end(self, child: Child) -> None:
        child.kill()
        with suppress(OSError):  # once it has hung up, it can write no more files
            while child.replies.read(2**16):
                pass

    def _on_crash(self) -> None:
        if self._host.poll() is not None:  # which confined code cannot bring about
            raise RunnerFailure("something ended the sandbox's host process")
