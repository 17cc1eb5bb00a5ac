"""Naming, writing and comparing files, in ways that work everywhere."""

import hashlib
import os
import re
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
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
    write_all({path: data})


def write_all(files: dict[Path, bytes]) -> None:
    """Every file or none, for files that belong together. Those that are unchanged are left."""
    before = {path: path.read_bytes() if path.exists() else None for path in files}
    changed = [path for path in files if files[path] != before[path]]
    partials = {
        path: path.with_name(f".{os.getpid()}-{n}.partial") for n, path in enumerate(changed)
    }
    replaced = []
    try:
        for path, partial in partials.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with _blaming(path):
                partial.write_bytes(files[path])
                if before[path] is not None:
                    shutil.copymode(path, partial)
        for path, partial in partials.items():
            with _blaming(path):
                partial.replace(path)  # which Windows refuses while Excel has the file open
            replaced.append(path)
    except BaseException:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()
        for path in replaced:
            path.unlink() if (old := before[path]) is None else write_if_changed(path, old)
        raise


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """An error names the file that was asked for, not the temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
