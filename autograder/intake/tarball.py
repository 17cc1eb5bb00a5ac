"""The files of a tar, gzipped or not. It has no index, so it is read in one bounded pass."""

import gzip
import tarfile
import zlib
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import Any

from autograder.course.errors import Unreadable
from autograder.course.limits import MB, Limits
from autograder.intake.attempt import File
from autograder.intake.clutter import is_clutter, without_clutter
from autograder.kit.text import Text

_GZIP = b"\x1f\x8b"
_ERRORS = (tarfile.TarError, zlib.error, EOFError, OSError, ValueError, LookupError, RecursionError)
_CHUNK = 2**16

_DAMAGED = Text(
    en="`{name}` is a damaged or incomplete archive. Hand in the `.ipynb` file itself.",
    he="הקובץ `{name}` הוא ארכיון פגום או חלקי. הגישו את קובץ ה-`.ipynb` עצמו.",
)


def is_tarball(start: bytes) -> bool:
    return start.startswith(_GZIP) or _is_tar(start)


def tar_files(data: bytes, name: str, limits: Limits) -> list[File]:
    """Without links, devices and clutter. A gzipped file that is no tar gives that one file."""
    stream: Any = gzip.GzipFile(fileobj=BytesIO(data)) if data[:2] == _GZIP else BytesIO(data)
    try:
        if not _is_tar(start := stream.read(tarfile.BLOCKSIZE)):
            content = start + stream.read(int(limits.notebook_mb * MB))
            return [_file(name.rpartition("/")[2].removesuffix(".gz"), len(content), content)]
        stream.seek(0)
        return _members(_Bounded(stream, name, limits), name, limits)
    except _ERRORS:
        raise Unreadable(_DAMAGED.format(name=name)) from None


def _members(stream: Any, name: str, limits: Limits) -> list[File]:
    files, names, size = [], [], 0
    with tarfile.open(fileobj=stream, mode="r:", encoding="utf-8", errors="replace") as archive:
        for member in archive:
            names.append(member.name)
            limits.with_clutter().require(name, archive_entries=len(names))
            if member.size < 0:
                raise tarfile.HeaderError
            if member.isfile() and not is_clutter(member.name):
                size += member.size
                limits.require(name, archive_mb=size / MB)
                fits = member.size <= limits.notebook_mb * MB
                content = b"".join(_chunks(archive.extractfile(member))) if fits else b""
                files.append(_file(member.name, member.size, content))
    for _ in _chunks(stream):  # gzip's checksum comes last
        pass
    kept = without_clutter(names)
    return [file for file in files if file.name in kept]


class _Bounded:
    """A stream that refuses a bomb before unpacking it, be it a file or a header."""

    def __init__(self, stream: Any, name: str, limits: Limits) -> None:
        self._stream, self.tell = stream, stream.tell
        self._require = partial(limits.with_clutter().require, name)

    def seek(self, position: int) -> int:
        self._require(archive_mb=position / MB)
        return int(self._stream.seek(position))

    def read(self, count: int) -> bytes:
        if not 0 <= count <= _CHUNK:
            raise tarfile.ReadError
        self._require(archive_mb=self.tell() / MB)
        return bytes(self._stream.read(count))


def _chunks(stream: Any) -> Iterator[bytes]:
    return iter(partial(stream.read, _CHUNK), b"")


def _file(name: str, size: int, content: bytes) -> File:
    return File(name, size, lambda: content)


def _is_tar(start: bytes) -> bool:
    return start[257:263] in (b"ustar\0", b"ustar ") and b"\0" in start[:257]
