"""Naming, writing and comparing files, in ways that work everywhere."""

import hashlib
import os
import re
import zipfile
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path


def portable_name(name: str) -> str:
    """Without the characters, endings and device names that Windows refuses."""
    name = re.sub(r'[<>"|?*]', "_", name).rstrip(" .")
    is_device = re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name, re.I)
    return f"_{name}" if is_device or not name else name


def digest_of_files(paths: Iterable[Path], also: str) -> str:
    contents = sorted(path.read_bytes() for path in paths)
    return hashlib.sha256(b"".join([also.encode(), *contents])).hexdigest()


def zipped(files: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """With no times and one mode, so that equal files give equal bytes."""
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            info = zipfile.ZipInfo(name)
            info.create_system, info.external_attr = 3, 0o100644 << 16
            archive.writestr(info, data, method)
    return buffer.getvalue()


def write_if_changed(path: Path, data: bytes) -> None:
    """Whole or not at all, even on a full disk."""
    if path.exists() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
