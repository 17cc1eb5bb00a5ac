"""Naming, writing and comparing files, in ways that work everywhere."""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path


def portable_name(name: str) -> str:
    """Without the characters, endings and device names that Windows refuses."""
    name = re.sub(r'[<>"|?*]', "_", name).rstrip(" .")
    is_device = re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name, re.I)
    return f"_{name}" if is_device or not name else name


def digest_of_files(paths: Iterable[Path], also: str) -> str:
    contents = sorted(path.read_bytes() for path in paths)
    return hashlib.sha256(b"".join([also.encode(), *contents])).hexdigest()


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
