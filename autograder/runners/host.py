"""The process that hosts students' code: `python -m autograder.runners.host`.

It starts fresh, so its memory has never held a solution, a check or a submission. Where it can,
it forks a child for each program; elsewhere it runs programs itself.
"""

import ctypes
import gc
import json
import mmap
import os
import pickle
import shutil
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import psutil

from autograder.course.lesson import KIT
from autograder.course.limits import MB, Limits
from autograder.judge.runner import Program
from autograder.runners import wire
from autograder.runners.process import ONE_THREAD, take_standard_streams

if TYPE_CHECKING:
    from autograder.judge.interpreter import Interpreter

_PR_SET_PDEATHSIG = 1
_OFTEN_USED = "import bisect, dataclasses, fractions, numpy.ma, numpy.random, statistics"


def main() -> None:
    reading, writing = take_standard_streams()
    requests, replies = os.fdopen(reading, "rb"), os.fdopen(writing, "wb")
    orders: wire.Orders = pickle.loads(wire.receive(requests))
    try:
        interpreter = _warmed_up(orders)
        if orders.control:
            requests.close()
            replies.close()
            _fork_on_demand(interpreter, orders)
        else:
            grader = psutil.Process(orders.grader)
            threading.Thread(target=_follow, args=[grader, orders.scratch], daemon=True).start()
            _move_in(orders.scratch)
            _limit(orders.limits)
            _serve(interpreter, requests, replies)
    finally:
        _move_out(orders.scratch)
    os._exit(0)


def _warmed_up(orders: wire.Orders) -> "Interpreter":
    """What is loaded here costs no student any of their time."""
    gc.disable()  # imports make no garbage, and looking for it takes a tenth of their time
    from autograder.judge.interpreter import Interpreter
    from autograder.kit.drawing import start_afresh

    # As a student's code would, so that they find none of their optional extras. `*` loads the
    # parts of a lazy library, such as scipy.stats.
    imports = [f"from {name} import *" for name in orders.libraries]
    Interpreter("", orders.libraries).load(Program(imports, [], {}))
    if orders.is_reused:
        from autograder.runners.reuse import ReusedInterpreter

        interpreter: Interpreter = ReusedInterpreter(orders.setup, orders.libraries, orders.draws)
    else:
        interpreter = Interpreter(orders.setup, orders.libraries)
    exec(_OFTEN_USED, {})
    if orders.draws:
        start_afresh()
    gc.freeze()  # a collection in a child would copy every page
    gc.enable()
    return interpreter


def _move_in(scratch: Path) -> None:
    os.environ.clear()
    os.environ.update(ONE_THREAD, MPLCONFIGDIR=str(scratch))
    os.chdir(scratch)
    tempfile.tempdir = str(scratch)


def _move_out(scratch: Path) -> None:
    os.chdir(scratch.parent)  # Windows deletes no folder that a process is in
    shutil.rmtree(scratch, ignore_errors=True)


def _fork_on_demand(interpreter: "Interpreter", orders: wire.Orders) -> None:
    """Each message on the control socket brings the socket of a new child."""
    control, confinement, child = socket.socket(fileno=orders.control[0]), None, 0
    if orders.is_confined:
        from autograder.runners.confine import Confinement

        confinement = Confinement(orders.scratch, Path(KIT).resolve(), orders.libraries)
    _move_in(orders.scratch)
    try:
        while own := socket.recv_fds(control, 1, 1)[1]:
            control.send(b"!")
            os.set_inheritable(own[0], False)  # or a process that the child starts would hold it
            _reap(child)
            if (child := os.fork()) == 0:
                try:
                    if sys.platform == "linux":
                        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
                    control.close()
                    _limit(orders.limits)
                    if confinement:
                        confinement.apply()
                    _serve(interpreter, os.fdopen(own[0], "rb"), os.fdopen(os.dup(own[0]), "wb"))
                except OSError as error:
                    print(error, file=sys.stderr, flush=True)  # for the grader to quote
                finally:
                    os._exit(1)
            os.close(own[0])
    finally:
        _reap(child)


def _follow(grader: psutil.Process, scratch: Path) -> None:
    grader.wait()
    _move_out(scratch)
    os._exit(1)


def _serve(interpreter: "Interpreter", requests: IO[bytes], replies: IO[bytes]) -> None:
    """Answer requests until the grader hangs up."""
    os.dup2(1, 2)  # the null device, in place of the grader's log
    with Path(wire.PROGRESS).open("r+b") as file:
        progress = mmap.mmap(file.fileno(), 4)

    def counted(steps: Iterable[Any]) -> Iterator[Any]:
        for number, step in enumerate(steps):
            progress[:4] = number.to_bytes(4)
            yield step

    interpreter.counted = counted
    wire.send(replies, str(os.getpid()).encode())
    with suppress(EOFError):
        while True:
            method, *args = pickle.loads(wire.receive(requests))
            wire.send(replies, json.dumps(getattr(interpreter, method)(*args)).encode())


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


def _reap(child: int) -> None:
    if child:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


if __name__ == "__main__":
    main()
