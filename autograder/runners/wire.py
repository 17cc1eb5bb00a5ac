"""Length-prefixed messages. Requests are pickles; replies are untrusted, and only ever JSON."""

from pathlib import Path
from typing import IO, NamedTuple

from autograder.course.limits import Limits
from autograder.kit.libraries import Libraries

PROGRESS = ".progress"  # the file in which the child counts the statements or calls it has begun


class Orders(NamedTuple):
    """A host's first message."""

    setup: str
    draws: bool
    libraries: Libraries
    limits: Limits
    scratch: Path
    grader: int  # not always the host's parent: on Windows a venv's python.exe is a launcher
    control: tuple[int, ...]  # the socket on which forks are asked for, if they are
    is_confined: bool
    is_reused: bool


def send(stream: IO[bytes], message: bytes) -> None:
    stream.write(len(message).to_bytes(4) + message)
    stream.flush()


def receive(stream: IO[bytes], limit: float = 2**32) -> bytes:
    length = int.from_bytes(_exactly(stream, 4))
    if length > limit:
        raise OverflowError
    return _exactly(stream, length)


def _exactly(stream: IO[bytes], count: int) -> bytes:
    data = stream.read(count)
    if len(data) < count:
        raise EOFError
    return data
