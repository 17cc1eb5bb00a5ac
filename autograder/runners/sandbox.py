"""The Runners that keep students' code in another process: the grader's side of host.py."""

import os
import pickle
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import psutil

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.lesson import Lesson
from autograder.course.limits import MB
from autograder.judge.runner import Cause, Program, RunnerFailure, Stopped
from autograder.runners import wire
from autograder.runners.process import python_command, python_environment
from autograder.runners.watchdog import Child, Watchdog

if TYPE_CHECKING:
    from autograder.kit.calls import Outcome
    from autograder.kit.cases import Case

_PARTING_SECONDS = 2  # for a host that is stuck in the setup cell
_LANDLOCK_ABI = 3  # before it (Linux 6.2), a file that can be read can also be truncated

# What Python and matplotlib's font cache need in order to start; the host then clears these too.
_INHERITED = [
    *["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "SYSTEMROOT", "WINDIR", "PATH"],
    *["LD_LIBRARY_PATH", "MPLCONFIGDIR", "XDG_CACHE_HOME", "OPENBLAS_CORETYPE"],
]


def why_no_isolation() -> str | None:
    if os.environ.get("COURSE_ISOLATION") == "off":
        return "COURSE_ISOLATION is off"
    if sys.platform != "linux":
        return "isolation needs Linux"
    import landlockpy

    if not landlockpy.supported() or landlockpy.abi_version() < _LANDLOCK_ABI:
        return "isolation needs Linux 6.2 or later, with Landlock"
    try:
        import pyseccomp  # noqa: F401
    except (RuntimeError, OSError):
        return "isolation needs the system package libseccomp2"
    return None


def isolation_for_grading(course: Course, waived: bool) -> bool:
    """A class's code runs unconfined only if the instructor has said that it may."""
    reason = why_no_isolation()
    if reason and not (waived or course.allow_no_sandbox):
        raise Refusal(
            f"Students' code cannot be isolated here ({reason}): grade on Linux, or add "
            "--no-sandbox to let it run with your own rights."
        )
    return not (reason or waived)


class PlainProcess:
    """Each program gets a new host, with the user's own rights but under the course's limits."""

    sandboxed = False

    def __init__(self, course: Course, lesson: Lesson) -> None:
        self.libraries, self._limits, self._lesson = course.libraries, course.limits, lesson
        self._scratch = Path(tempfile.mkdtemp(prefix="course-sandbox-"))
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._child: Child | None = None
        self._open = threading.Lock()

    def load(self, program: Program) -> list["Outcome"]:
        self.unload()
        with self._open:
            self._scratch.mkdir(exist_ok=True)
            progress = (self._scratch / wire.PROGRESS).open("w+b", buffering=0)
            progress.write(bytes(4))
            try:
                requests, replies = self._start_child()
                process = psutil.Process(int(wire.receive(replies)))
            except (EOFError, OSError):
                self._log.seek(0)
                last_words = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise RunnerFailure(f"the sandbox did not start: {last_words}") from None
            self._child = Child(process, requests, replies, progress)
        return self._ask(pickle.dumps(("load", program)))

    def call(self, name: str, cases: list["Case"]) -> list["Outcome"]:
        return self._ask(_call_request(name, tuple(cases), int(self._limits.value_items)))

    def unload(self) -> None:
        """End the student's process, and delete its files."""
        child, self._child = self._child, None
        if child:
            self._end(child)
            for stream in child[1:]:
                with suppress(OSError):
                    stream.close()
            for path in self._scratch.glob("*"):  # not the folder: a Landlock rule is tied to it
                shutil.rmtree(path, ignore_errors=True)
                with suppress(OSError):
                    path.unlink()

    def close(self) -> None:
        """Another thread may call this at any time. Nothing is started after it."""
        self._open.acquire(timeout=_PARTING_SECONDS)
        self.unload()
        if hasattr(self, "_host"):
            with suppress(subprocess.TimeoutExpired):
                self._host.wait(_PARTING_SECONDS)
            self._host.kill()
        self._log.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _ask(self, request: bytes) -> list["Outcome"]:
        from autograder.kit.calls import read_outcomes  # late, so that the host starts first

        child, limits = self._child, self._limits
        assert child
        cause: Cause | None = None
        with Watchdog(child, limits, self._scratch) as watchdog:
            try:
                wire.send(child.requests, request)
                outcomes = read_outcomes(wire.receive(child.replies, limits.output_mb * MB))
            except OverflowError:
                cause = "output"
            except (EOFError, OSError, ValueError):
                cause = "crash"
        if watchdog.starved:
            raise RunnerFailure(f"the machine was too busy to finish in {limits.wall_seconds:g} s")
        if cause == "crash" and self.sandboxed and self._host.poll() is not None:
            raise RunnerFailure("something ended the sandbox's host process")
        if cause := watchdog.cause or cause:
            raise Stopped(cause, child.step())
        return outcomes

    def _start_child(self) -> tuple[IO[bytes], IO[bytes]]:
        return self._start_host()

    def _end(self, child: Child) -> None:
        with suppress(psutil.Error):
            for descendant in child.process.children(recursive=True):
                descendant.kill()
        child.kill()
        self._host.wait()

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
        setting = (self._lesson.setup, self._lesson.draws, self.libraries, self._limits)
        wire.send(host.stdin, pickle.dumps((*setting, self._scratch)))
        return host.stdin, host.stdout


class Sandbox(PlainProcess):
    """Each program gets a confined fork of one host."""

    sandboxed = True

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
            return ours.makefile("wb"), ours.makefile("rb")

    def _end(self, child: Child) -> None:
        child.kill()
        with suppress(OSError):  # once it has hung up, it can write no more files
            while child.replies.read(2**16):
                pass

    def _start_forking_host(self) -> None:
        self._control, theirs = socket.socketpair()
        with theirs:
            self._start_host(theirs.fileno(), pass_fds=[theirs.fileno()])


@lru_cache(maxsize=64)  # every student is sent the same banks
def _call_request(name: str, cases: tuple["Case", ...], max_items: int) -> bytes:
    return pickle.dumps(("call", name, cases, max_items))
