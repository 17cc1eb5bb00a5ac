"""The files of an archive or a folder, under the names that people meant."""

import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO

from autograder.course.errors import Unreadable
from autograder.course.limits import MB, Limits
from autograder.intake.attempt import File
from autograder.intake.clutter import without_clutter
from autograder.intake.encoding import encoding_of
from autograder.intake.tarball import is_tarball, tar_files
from autograder.kit.text import Text

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
OTHER_ARCHIVES = {b"Rar!\x1a\x07": "rar", b"7z\xbc\xaf\x27\x1c": "7z"}

_DAMAGED = Text(
    en="`{name}` is a damaged or incomplete zip, or comes from one.",
    he="הקובץ `{name}` הוא zip פגום או חלקי, או שמקורו ב-zip כזה.",
)
_ENCRYPTED = Text(
    en="`{name}` is in a zip that is protected by a password.",
    he="הקובץ `{name}` נמצא ב-zip שמוגן בסיסמה.",
)
_METHOD = Text(
    en="`{name}` is zipped by a method that we do not read.",
    he="הקובץ `{name}` דחוס בשיטה שאיננו תומכים בה.",
)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, RuntimeError)


def zip_files(file: Path | IO[bytes], name: str) -> list[File]:
    """The files in a zip, without clutter. Nothing is unpacked yet."""
    try:
        archive = zipfile.ZipFile(file)
    except _ZIP_ERRORS:
        raise Unreadable(_DAMAGED.format(name=name)) from None
    kept = without_clutter(archive.namelist())
    return [
        File(_name(info), info.file_size, partial(_unpack, archive, info), _saved(info))
        for info in archive.infolist()
        if info.filename in kept and not info.filename.endswith(("/", "\\"))
    ]


def tarball_files(data: bytes, name: str, limits: Limits) -> list[File]:
    return [file._replace(name=_safe_path(file.name)) for file in tar_files(data, name, limits)]


def folder_files(folder: Path) -> list[File]:
    """The files under a folder. Links are left out: one could point at the solutions."""
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    kept = without_clutter(paths)
    return [
        on_disk(path, name)
        for name, path in paths.items()
        if name in kept and path.is_file() and not path.is_symlink()
    ]


def on_disk(path: Path, name: str = "") -> File:
    return File(_safe_path(name or path.name), path.stat().st_size, path.read_bytes)


def unpacked(
    files: list[File], limits: Limits, problems: dict[str, Text]
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and bytes, through archives within archives, under one budget for all."""
    waiting = [(file, 1) for file in reversed(files)]
    size = entries = listed = 0
    while waiting:
        file, depth = waiting.pop()
        try:
            if file.size <= limits.file_mb(file.name) * MB:
                size += file.size
                limits.require(file.name, archive_mb=size / MB)
            data = file.read(limits.file_mb(file.name))
            if data.startswith(ZIP_SIGNATURES):
                listed += data.count(b"PK\x01\x02")  # before zipfile builds an object for each
                limits.with_clutter().require(file.name, archive_entries=listed)
                inside = zip_files(BytesIO(data), file.name)
            elif is_tarball(data):
                listed += int(limits.archive_entries)  # each may take long, so few are read
                limits.with_clutter().require(file.name, archive_entries=listed)
                inside = tarball_files(data, file.name, limits)
            else:
                limits.require(file.name, notebook_mb=len(data) / MB)
                yield file.name, data
                continue
            entries += len(inside)
            limits.require(file.name, archive_entries=entries, archive_depth=depth)
            for inner in reversed(inside):
                waiting.append((inner._replace(name=f"{file.name}/{inner.name}"), depth + 1))
        except Unreadable as problem:
            problems[file.name] = problem.reason


def _unpack(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    name = _name(info)
    if info.flag_bits & 0x1:
        raise Unreadable(_ENCRYPTED.format(name=name))
    # zipfile cannot bound the memory that bzip2 and LZMA take.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable(_METHOD.format(name=name))
    try:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)  # the declared size bounds what a bomb unpacks
    except (*_ZIP_ERRORS, OverflowError):
        raise Unreadable(_DAMAGED.format(name=name)) from None


def _saved(info: zipfile.ZipInfo) -> int:
    if info.date_time[0] == 1980:  # the format's first year, written where no date is kept
        return 0
    return int("".join(f"{part:02}" for part in info.date_time[:5]))


def _name(info: zipfile.ZipInfo) -> str:
    """Finder writes UTF-8 without saying so; Hebrew Windows writes cp862, some tools cp1255."""
    # From Python 3.12 an extra field may give the name; on Windows the slashes change regardless.
    is_from_extra = info.filename != zipfile.ZipInfo(info.orig_filename).filename
    if info.flag_bits & 0x800 or is_from_extra or info.filename.isascii():
        return _safe_path(info.filename)
    # Not `metadata_encoding`: it must be known beforehand, and one odd name fails the whole zip.
    raw = info.filename.encode("cp437")
    return _safe_path(raw.decode(encoding_of(raw, "cp862", "cp1255"), errors="replace"))


def _safe_path(name: str) -> str:
    text = name.encode(errors="replace").decode().replace("\\", "/").replace(":", "_")
    visible = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf"))
    parts = PurePosixPath(unicodedata.normalize("NFC", visible)).parts
    return "/".join(part for part in parts if part.strip("./ ")) or "_"
