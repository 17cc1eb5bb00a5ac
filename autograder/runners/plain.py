"""The Runner that keeps students' code in another process: the grader's side of host.py."""

import os
import pickle
import shutil
import subprocess
import tempfile
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import IO, TYPE_CHECKING

import psutil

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

# What Python and matplotlib's font cache need in order to start; the host then clears these too.
_INHERITED = [
    *["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "SYSTEMROOT", "WINDIR", "PATH"],
    *["LD_LIBRARY_PATH", "MPLCONFIGDIR", "XDG_CACHE_HOME", "OPENBLAS_CORETYPE"],
]


class PlainProcess:
    """Each program gets a new host, with the user's own rights but under the course's limits."""

    sandboxed = False
    is_reused = False

    def __init__(self, course: Course, lesson: Lesson, setup: str | None = None) -> None:
        self.libraries, self._limits, self._lesson = course.libraries, course.limits, lesson
        self._setup = setup or lesson.setup
        self._scratch = Path(tempfile.mkdtemp(prefix="course-sandbox-"))
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._child: Child | None = None
        self._open = threading.Lock()

    def load(self, program: Program) -> list["Outcome"]:
        self.start()
        return self.ask("load", program)

    def start(self) -> None:
        self.unload()
        with self._open:
            progress = self._progress_file()
            deadline = threading.Timer(self._limits.wall_seconds, lambda: self._host.kill())
            deadline.daemon = True
            deadline.start()
            try:
                requests, replies = self._start_child()
                process = psutil.Process(int(wire.receive(replies)))
            except (EOFError, OSError, psutil.Error):
                self._log.seek(0)
                last_words = self._log.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise RunnerFailure(f"the sandbox did not start: {last_words}") from None
            finally:
                deadline.cancel()
            self._child = Child(process, requests, replies, progress.open("rb", buffering=0))

    def ask(self, method: str, *args: object) -> list["Outcome"]:
        return self._ask(pickle.dumps((method, *args)))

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
            assert self._host.stdin
            with suppress(OSError):
                self._host.stdin.close()  # or one that was never used would wait for a request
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
        if not (watchdog.starved or watchdog.cause or cause):
            return outcomes
        step = child.step()
        self.unload()
        if watchdog.starved:
            raise RunnerFailure(f"the machine was too busy to finish in {limits.wall_seconds:g} s")
        if cause == "crash":
            self._on_crash()
        raise Stopped(watchdog.cause or cause or "crash", step)

    def _on_crash(self) -> None:
        """Unconfined code can end any process, so it is taken to be the cause."""

    def _progress_file(self) -> Path:
        """Never written twice, as a host that was started ahead may have it open."""
        if not (path := self._scratch / wire.PROGRESS).exists():
            self._scratch.mkdir(exist_ok=True)
            path.write_bytes(bytes(4))
        return path

    def _start_child(self) -> tuple[IO[bytes], IO[bytes]]:
        if not hasattr(self, "_host") or self._host.poll() is not None:
            self._start_host()
        assert self._host.stdin and self._host.stdout
        return self._host.stdin, self._host.stdout

    def _end(self, child: Child) -> None:
        child.kill_family()
        self._host.wait()

    def _start_host(self, *control: int) -> None:
        self._progress_file()
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self._host = subprocess.Popen(
            python_command("autograder.runners.host"),
            cwd=self._lesson.folder,
            env=python_environment(inherited),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            pass_fds=control,
            # Out of reach of Ctrl-C, it outlives a killed grader just long enough to clean up.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        orders = wire.Orders(
            setup=self._setup,
            draws=self._lesson.draws,
            libraries=self.libraries,
            limits=self._limits,
            scratch=self._scratch,
            grader=os.getpid(),
            control=control,
            is_confined=self.sandboxed,
            is_reused=self.is_reused,
        )
        assert self._host.stdin
        wire.send(self._host.stdin, pickle.dumps(orders))


@lru_cache(maxsize=64)  # every student is sent the same banks
def _call_request(name: str, cases: tuple["Case", ...], max_items: int) -> bytes:
    return pickle.dumps(("call", name, cases, max_items))
