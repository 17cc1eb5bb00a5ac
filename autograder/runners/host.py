"""The process that hosts students' code: `python -m autograder.runners.host`.

It starts fresh, so its memory has never held a solution, a check or a submission. With isolation
it forks a confined child for each session; without, it is the one session itself.
"""

import ctypes
import gc
import os
import pickle
import shutil
import signal
import socket
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

import psutil

from autograder.course.folder import MB, Limits
from autograder.course.lesson import KIT
from autograder.runners import wire
from autograder.runners.process import take_standard_streams

if TYPE_CHECKING:
    from autograder.judge.interpreter import Interpreter

_PR_SET_PDEATHSIG = 1


class Setting(NamedTuple):
    setup: str
    draws: bool
    scratch: Path
    limits: Limits


def fork_on_demand(control: socket.socket, interpreter: "Interpreter", setting: Setting) -> None:
    """Each message on `control` brings the socket of a new session."""
    from autograder.runners.confine import Confinement

    confinement = Confinement(setting.scratch, Path(KIT).resolve())
    prctl = ctypes.CDLL(None).prctl
    _move_in(setting)
    child = 0
    try:
        while descriptors := socket.recv_fds(control, 1, 1)[1]:
            _end(child)
            child = os.fork()
            if child == 0:
                try:
                    prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
                    control.close()
                    _limit(setting.limits)
                    confinement.apply()
                    _serve(interpreter, *_streams(descriptors[0], os.dup(descriptors[0])))
                finally:
                    os._exit(1)
            os.close(descriptors[0])
    finally:
        _end(child)
        shutil.rmtree(setting.scratch, ignore_errors=True)


def serve_unconfined(interpreter: "Interpreter", setting: Setting, *streams: IO[bytes]) -> None:
    def follow_the_grader(grader: psutil.Process) -> None:
        grader.wait()
        shutil.rmtree(setting.scratch, ignore_errors=True)
        os._exit(1)

    threading.Thread(
        target=follow_the_grader, args=[psutil.Process().parent()], daemon=True
    ).start()
    _move_in(setting)
    _limit(setting.limits)
    _serve(interpreter, *streams)


def _serve(interpreter: "Interpreter", *streams: IO[bytes]) -> None:
    os.dup2(1, 2)  # the null device, in place of the grader's log
    interpreter.serve(*streams)
    os._exit(0)


def _streams(reading: int, writing: int) -> tuple[IO[bytes], IO[bytes]]:
    return os.fdopen(reading, "rb"), os.fdopen(writing, "wb")


def _move_in(setting: Setting) -> None:
    os.environ.clear()
    os.environ.update(MPLBACKEND="agg", MPLCONFIGDIR=str(setting.scratch))
    os.chdir(setting.scratch)
    tempfile.tempdir = str(setting.scratch)


def _limit(limits: Limits) -> None:
    """Elsewhere the grader's watchdog is the only limit."""
    if sys.platform == "linux":
        import resource

        pages = int(Path("/proc/self/statm").read_bytes().split()[0])
        for kind, amount in [
            (resource.RLIMIT_AS, pages * resource.getpagesize() + limits.memory_mb * MB),
            (resource.RLIMIT_FSIZE, limits.scratch_mb * MB),
            (resource.RLIMIT_NOFILE, 64),
            (resource.RLIMIT_CORE, 0),
        ]:
            with suppress(ValueError):  # a lower limit is already in force
                resource.setrlimit(kind, (int(amount), int(amount)))


def _end(child: int) -> None:
    if child:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


def main(*control: str) -> None:
    gc.disable()  # imports make no garbage, and looking for it takes a tenth of their time
    from autograder.judge.interpreter import Interpreter

    requests, replies = _streams(*take_standard_streams())
    setting = Setting(*pickle.loads(wire.receive(requests)))
    interpreter = Interpreter(setting.setup, setting.draws)
    gc.freeze()  # a collection in a child would copy every page
    gc.enable()
    if control:
        requests.close()
        replies.close()
        fork_on_demand(socket.socket(fileno=int(control[0])), interpreter, setting)
    else:
        serve_unconfined(interpreter, setting, requests, replies)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
