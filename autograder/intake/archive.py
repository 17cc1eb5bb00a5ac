"""Listing the files of a zip or a folder, with the names that people meant."""

import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from autograder.course.errors import Unreadable
from autograder.course.folder import MB
from autograder.kit.text import Text

ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
OTHER_ARCHIVES = {b"Rar!\x1a\x07": "rar", b"7z\xbc\xaf\x27\x1c": "7z", b"\x1f\x8b": "gzip"}

TOO_LARGE = Text(
    en="`{name}` is larger than the limit of {limit:g} MB.",
    he="הקובץ `{name}` גדול מהמותר, {limit:g} מגה-בייט.",
)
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
_CLUTTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, RuntimeError)


class Entry(NamedTuple):
    name: str  # a relative path with forward slashes, which cannot climb out of a folder
    size: int
    load: Callable[[], bytes]

    def read(self, limit_mb: float) -> bytes:
        if self.size > limit_mb * MB:
            raise Unreadable(TOO_LARGE.format(name=self.name, limit=limit_mb))
        return self.load()


def zip_entries(file: Path | IO[bytes], name: str) -> list[Entry]:
    """The files in a zip, without the operating systems' clutter. Nothing is unpacked yet."""
    try:
        archive = zipfile.ZipFile(file)
    except _ZIP_ERRORS:
        raise Unreadable(_DAMAGED.format(name=name)) from None
    entries = [
        Entry(_safe_path(_true_name(info)), info.file_size, partial(_unpack, archive, info))
        for info in archive.infolist()
        if not info.filename.endswith(("/", "\\"))
    ]
    return [entry for entry in entries if not is_clutter(entry.name)]


def folder_entries(folder: Path) -> list[Entry]:
    """The files under a folder. Links are left out: one could point at the solutions."""
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink()]
    entries = [file_entry(path, path.relative_to(folder).as_posix()) for path in paths]
    return [entry for entry in entries if not is_clutter(entry.name)]


def file_entry(path: Path, name: str = "") -> Entry:
    return Entry(_safe_path(name or path.name), path.stat().st_size, path.read_bytes)


def is_clutter(name: str) -> bool:
    return any(part in _CLUTTER or part.startswith("._") for part in name.split("/"))


def _unpack(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    name = _safe_path(_true_name(info))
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


def _true_name(info: zipfile.ZipInfo) -> str:
    """Finder writes UTF-8 without saying so; Hebrew Windows writes cp862, some tools cp1255."""
    if info.flag_bits & 0x800 or info.filename != info.orig_filename:
        return info.filename
    raw = info.filename.encode("cp437")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp1255" if max(raw) >= 0xE0 else "cp862", errors="replace")


def _safe_path(name: str) -> str:
    text = name.encode(errors="replace").decode().replace("\\", "/").replace(":", "_")
    visible = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf"))
    parts = PurePosixPath(unicodedata.normalize("NFC", visible)).parts
    return "/".join(part for part in parts if part.strip("./ ")) or "_"


class HandIn(NamedTuple):
    """The files that one student handed in."""

    student_id: str
    entries: list[Entry]
