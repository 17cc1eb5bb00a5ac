"""The grader's side of the host process: starting and ending one child at a time."""

import os
import pickle
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

import psutil

from autograder.course.folder import Limits
from autograder.course.lesson import Lesson
from autograder.runners import wire
from autograder.runners.process import python_command, python_environment

# What Python and matplotlib's font cache need in order to start; the host then clears these too.
_INHERITED = [
    *["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "SYSTEMROOT", "WINDIR", "PATH"],
    *["LD_LIBRARY_PATH", "MPLCONFIGDIR", "XDG_CACHE_HOME", "OPENBLAS_CORETYPE"],
]


class SandboxFailure(Exception):
    """The grader's fault or the machine's, never the student's."""


class Child(NamedTuple):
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


class Launcher:
    def __init__(self, lesson: Lesson, limits: Limits, isolated: bool) -> None:
        self.limits = limits
        self.isolated = isolated
        self.scratch = Path(tempfile.mkdtemp(prefix="course-sandbox-"))
        self._lesson = lesson
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._host: subprocess.Popen[bytes] | None = None
        if isolated:  # started now, so that it loads numpy while the checks are collected
            self._start_forking_host()

    @property
    def has_lost_host(self) -> bool:
        return self.isolated and bool(self._host and self._host.poll() is not None)

    def start(self) -> Child:
        self.scratch.mkdir(exist_ok=True)
        if self.has_lost_host:
            self._control.close()
            self._start_forking_host()
        progress = (self.scratch / wire.PROGRESS).open("w+b", buffering=0)
        progress.write(bytes(4))
        try:
            requests, replies = self._fork() if self.isolated else self._start_host()
            return Child(psutil.Process(int(wire.receive(replies))), requests, replies, progress)
        except (EOFError, OSError):
            self._log.seek(0)
            last_words = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise SandboxFailure(f"the sandbox did not start: {last_words}") from None

    def end(self, child: Child) -> None:
        if not self.isolated:
            with suppress(psutil.Error):
                for descendant in child.process.children(recursive=True):
                    descendant.kill()
        child.kill()
        if self.isolated:
            with suppress(OSError):  # once it has hung up, it can write no more files
                while child.replies.read(2**16):
                    pass
        elif self._host:
            self._host.wait()
        for stream in child[1:]:
            with suppress(OSError):
                stream.close()
        self._empty_scratch()

    def close(self) -> None:
        if self.isolated:
            self._control.close()  # the host then reaps its child and leaves
        elif self._host:
            self._host.kill()
        if self._host:
            self._host.wait()
        self._log.close()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def _empty_scratch(self) -> None:
        """The folder itself stays: the Landlock rule is tied to it."""
        for path in self.scratch.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink()

    def _start_forking_host(self) -> None:
        self._control, theirs = socket.socketpair()
        with theirs:
            self._start_host(theirs.fileno(), pass_fds=[theirs.fileno()])

    def _fork(self) -> tuple[IO[bytes], IO[bytes]]:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(self._control, [b"!"], [theirs.fileno()])
            return ours.makefile("wb"), ours.makefile("rb")

    def _start_host(self, *args: object, **options: Any) -> tuple[IO[bytes], IO[bytes]]:
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self._host = host = subprocess.Popen(
            python_command("autograder.runners.host", *args),
            cwd=self._lesson.folder,
            env=python_environment(inherited),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,  # it outlives a killed grader just long enough to clean up
            **options,
        )
        assert host.stdin and host.stdout
        setting = (self._lesson.setup, self._lesson.draws, self.scratch, self.limits)
        wire.send(host.stdin, pickle.dumps(setting))
        return host.stdin, host.stdout
