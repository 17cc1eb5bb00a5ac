"""`submitted/`, which holds the attempt that counts, byte for byte, where nbgrader looks for it.

No other module knows how an Attempt is laid out there.
"""

import hashlib
import json
import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from autograder.course.errors import Unreadable
from autograder.course.files import portable_name, write_if_changed
from autograder.course.folder import Course
from autograder.course.limits import MB, Limits
from autograder.intake.archive import folder_files, on_disk
from autograder.intake.attempt import File
from autograder.intake.notebook import DAMAGED
from autograder.kit.text import Text

_TIMESTAMP = "timestamp.txt"
EXCHANGE_FILES = (_TIMESTAMP, "submission_secret.txt")  # nbgrader's, not the student's
REPLACED = ".replaced"
_REFUSED = ".refused"  # in place of a file that could not be kept, the reason why


def submitted_students(course: Course, lesson: str) -> list[str]:
    folders = (course.root / "submitted").glob(f"*/{lesson}")
    return sorted(folder.parent.name for folder in folders if folder.is_dir())


def files_in(path: Path) -> list[File]:
    """The student's own, in a folder such as those of `submitted/`; or just the file at `path`."""
    if path.is_file():
        return [on_disk(path)]
    return [
        File(file.name.removesuffix(_REFUSED), file.size, partial(_refuse, file))
        if file.name.endswith(_REFUSED)
        else file
        for file in folder_files(path)
        if file.name not in EXCHANGE_FILES
    ]


def content_of(files: list[File], limits: Limits) -> str:
    return digest_of(as_kept(files, limits))


def digest_of(kept: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(kept.keys() - set(EXCHANGE_FILES)):
        digest.update(f"{name}\0{len(kept[name])}\0".encode())
        digest.update(kept[name])
    return digest.hexdigest()


def store(folder: Path, kept: dict[str, bytes], limits: Limits) -> None:
    """Make these the files that count. Earlier ones are moved aside, never deleted."""
    if folder.exists() and content_of(files_in(folder), limits) == digest_of(kept):
        for name in kept.keys() & set(EXCHANGE_FILES):
            write_if_changed(folder / name, kept[name])
        return
    incoming = folder.with_name(f".incoming-{folder.name}")
    shutil.rmtree(incoming, ignore_errors=True)
    incoming.mkdir(parents=True)
    replaced = folder.with_name(REPLACED) / folder.name
    previous = folder if folder.exists() else max(replaced.glob("*"), default=folder)
    for name in EXCHANGE_FILES:  # a replacement file does not change when the work was handed in
        if (previous / name).is_file():
            shutil.copyfile(previous / name, incoming / name)
    for name, data in kept.items():
        (incoming / name).parent.mkdir(parents=True, exist_ok=True)
        (incoming / name).write_bytes(data)
    if folder.exists():
        replaced.mkdir(parents=True, exist_ok=True)
        folder.rename(replaced / datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f"))
    incoming.rename(folder)


def settle_time(folder: Path, by_lms: datetime | None) -> datetime | None:
    """The LMS's time, which nbgrader is then shown, or else the one that nbgrader stamped.

    Raises ValueError if that stamp is no date.
    """
    path = folder / _TIMESTAMP
    if by_lms:
        write_if_changed(path, by_lms.strftime("%Y-%m-%d %H:%M:%S.%f UTC").encode())
        return by_lms
    text = path.read_text("utf-8-sig", errors="replace").strip() if path.is_file() else ""
    if not text:
        return None
    moment = datetime.fromisoformat(re.sub(r" (?=[+-]\d)| UTC$", "", text))
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def as_kept(files: list[File], limits: Limits) -> dict[str, bytes]:
    """The files as `submitted/` would hold them, by name."""
    kept: dict[str, bytes] = {}
    taken: set[str] = set()
    total_mb = 0.0
    for count, file in enumerate(files, 1):
        name = _storable(file.name, taken)
        fits = file.size <= limits.file_mb(file.name) * MB
        total_mb += file.size / MB if fits else limits.notebook_mb
        try:
            limits.require(file.name, archive_entries=count, archive_mb=total_mb)
            kept[name] = file.read(limits.file_mb(file.name))
        except Unreadable as problem:
            kept[name + _REFUSED] = json.dumps(problem.reason).encode()
            if count > limits.archive_entries or total_mb > limits.archive_mb:
                break
    return kept


def _refuse(note: File) -> bytes:
    reason = DAMAGED.format(name=note.name)
    with suppress(ValueError, TypeError, RecursionError):  # a student's file may have such a name
        en, he = json.loads(note.load())
        reason = Text(str(en)[:500], str(he)[:500])
    raise Unreadable(reason)


def _storable(name: str, taken: set[str]) -> str:
    """A path that every file system accepts and that collides with none in `taken`, which grows."""
    parts = [part.encode()[-150:].decode(errors="ignore") for part in name.split("/")[-3:]]
    parts = [*(portable_name(part[:30]) for part in parts[:-1]), portable_name(parts[-1][-80:])]
    *folders, file = ("/".join(parts[: depth + 1]).casefold() for depth in range(len(parts)))
    if taken & {file, f"{file}/", *folders}:
        return _storable(f"{len(taken)}-{parts[-1][-40:]}", taken)
    taken.update([file, *(f"{folder}/" for folder in folders)])
    return "/".join(parts)
