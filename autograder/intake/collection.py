"""Bringing what was handed in into nbgrader's `submitted/`, byte for byte."""

import hashlib
import json
import re
import shutil
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from autograder.course.errors import Unreadable
from autograder.course.files import portable_name, write_if_changed
from autograder.course.folder import MB, Course, Limits
from autograder.intake.archive import Entry, HandIn, file_entry, folder_entries
from autograder.intake.unpacking import REFUSED, require_within

TIMESTAMP = "timestamp.txt"
EXCHANGE_FILES = (TIMESTAMP, "submission_secret.txt")  # nbgrader's, not the student's
_REPLACED = ".replaced"
_EXTENSIONS = re.compile(r"(\.(ipynb|txt|json|py|zip|rar|7z|tar|gz|html?|pdf|docx?))+$", re.I)


def submitted_entries(path: Path) -> list[Entry]:
    """The files of one submission, which is a file or a folder."""
    if path.is_file():
        return [file_entry(path)]
    return [entry for entry in folder_entries(path) if entry.name not in EXCHANGE_FILES]


def by_top_name(
    entries: list[Entry], lesson: str, lessons: list[str], id_for: Callable[[str], str]
) -> list[HandIn]:
    """A class laid out as a file or a sub-folder a student, or as nbgrader's `submitted/`."""
    students: dict[str, list[Entry]] = {}
    for entry in entries:
        top, _, rest = entry.name.partition("/")
        if not top.startswith("."):
            files = students.setdefault(id_for(top if rest else _EXTENSIONS.sub("", top)), [])
            if rest.partition("/")[0] not in {*lessons, _REPLACED} - {lesson}:
                files.append(entry._replace(name=rest.removeprefix(f"{lesson}/") or top))
    return [HandIn(student, files) for student, files in students.items()]


def read_files(entries: list[Entry], limits: Limits) -> dict[str, bytes]:
    """A student's files by name. One that cannot be taken is replaced by the reason."""
    files: dict[str, bytes] = {}
    taken: set[str] = set()
    total_mb = 0.0
    for count, entry in enumerate(entries, 1):
        name = _storable(entry.name, taken)
        total_mb += min(entry.size / MB, limits.notebook_mb)
        try:
            require_within(limits, "archive_entries", count, entry.name)
            require_within(limits, "archive_mb", total_mb, entry.name)
            files[name] = entry.read(limits.notebook_mb)
        except Unreadable as problem:
            files[name + REFUSED] = json.dumps(problem.reason).encode()
            if count > limits.archive_entries or total_mb > limits.archive_mb:
                break
    return files


def digest_of(files: dict[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files.keys() - set(EXCHANGE_FILES)):
        digest.update(f"{name}\0{len(files[name])}\0".encode())
        digest.update(files[name])
    return digest.hexdigest()


def stored_digest(folder: Path, limits: Limits) -> str:
    return digest_of(read_files(submitted_entries(folder), limits))


def store(course: Course, lesson: str, student_id: str, files: dict[str, bytes]) -> None:
    """Make `files` the student's submission. An earlier one is kept, under `.replaced`."""
    folder = course.folder("submitted", student_id, lesson)
    if folder.exists() and stored_digest(folder, course.limits) == digest_of(files):
        for name in files.keys() & set(EXCHANGE_FILES):
            write_if_changed(folder / name, files[name])
        return
    incoming = folder.with_name(f".incoming-{lesson}")
    shutil.rmtree(incoming, ignore_errors=True)
    incoming.mkdir(parents=True)
    replaced = folder.with_name(_REPLACED) / lesson
    previous = folder if folder.exists() else max(replaced.glob("*"), default=folder)
    for name in EXCHANGE_FILES:  # a replacement file does not change when the work was handed in
        if (previous / name).is_file():
            shutil.copyfile(previous / name, incoming / name)
    for name, data in files.items():
        (incoming / name).parent.mkdir(parents=True, exist_ok=True)
        (incoming / name).write_bytes(data)
    if folder.exists():
        replaced.mkdir(parents=True, exist_ok=True)
        folder.rename(replaced / datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f"))
    incoming.rename(folder)


def submitted_students(course: Course, lesson: str) -> list[str]:
    folders = (course.root / "submitted").glob(f"*/{lesson}")
    return sorted(folder.parent.name for folder in folders if folder.is_dir())


def submitted_at(folder: Path) -> datetime | None:
    """The time in nbgrader's timestamp file. Raises ValueError if it is not one."""
    path = folder / TIMESTAMP
    text = path.read_text("utf-8-sig", errors="replace").strip() if path.is_file() else ""
    if not text:
        return None
    moment = datetime.fromisoformat(re.sub(r" (?=[+-]\d)| UTC$", "", text))
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def timestamp_file(moment: datetime) -> bytes:
    return moment.strftime("%Y-%m-%d %H:%M:%S.%f UTC").encode()


def _storable(name: str, taken: set[str]) -> str:
    """A path that every file system accepts and that collides with none in `taken`, which grows."""
    parts = [part.encode()[-150:].decode(errors="ignore") for part in name.split("/")[-3:]]
    parts = [*(portable_name(part[:30]) for part in parts[:-1]), portable_name(parts[-1][-80:])]
    *folders, file = ("/".join(parts[: depth + 1]).casefold() for depth in range(len(parts)))
    if taken & {file, f"{file}/", *folders}:
        return _storable(f"{len(taken)}-{parts[-1][-40:]}", taken)
    taken.update([file, *(f"{folder}/" for folder in folders)])
    return "/".join(parts)
