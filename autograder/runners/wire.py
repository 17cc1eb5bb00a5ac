"""Length-prefixed messages. Requests are pickles; replies are untrusted, and only ever JSON."""

from typing import IO

PROGRESS = ".progress"  # the file in which the child counts the statements or calls it has begun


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
