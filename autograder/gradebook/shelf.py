"""`attempts/`, which holds the files of every attempt under their digest, and is only added to."""

import hashlib
import json
import shutil
from contextlib import suppress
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

TIMESTAMP = "timestamp.txt"
SECRET = "submission_secret.txt"
EXCHANGE_FILES = (TIMESTAMP, SECRET)  # nbgrader's, not the student's
SEAL = ".sealed"  # ours, in submitted/
RESERVED = (*EXCHANGE_FILES, SEAL)
REFUSED = ".refused"  # in place of a file that could not be kept, the reason why

Kept = dict[str, bytes]  # by name


def place_of(course: Course, lesson: str, content: str) -> Path:
    return course.root / "attempts" / lesson / content[:16]


def shelve(course: Course, lesson: str, kept: Kept) -> None:
    if not (place := place_of(course, lesson, digest_of(kept))).exists():
        # A course's own .gitignore may not know this folder.
        write_if_changed(place.parents[1] / ".gitignore", b"*\n")
        write_beside(place, kept).rename(place)
    else:  # a file may have been lost or changed since
        for name, data in kept.items():
            write_if_changed(place / name, data)


def holds(course: Course, lesson: str, content: str) -> bool:
    """A folder that somebody has emptied is as good as gone."""
    place = place_of(course, lesson, content)
    return place.is_dir() and (content == digest_of({}) or bool(folder_files(place)))


def write_beside(folder: Path, kept: Kept) -> Path:
    """A folder beside `folder` to be renamed to it, so that it is never there by half."""
    incoming = folder.with_name(f".incoming-{folder.name}")
    shutil.rmtree(incoming, ignore_errors=True)
    incoming.mkdir(parents=True)
    for name, data in kept.items():
        (incoming / name).parent.mkdir(parents=True, exist_ok=True)
        (incoming / name).write_bytes(data)
    return incoming


def files_in(path: Path) -> list[File]:
    """Those of a folder that we wrote, or of any other; or just the file at `path`."""
    if path.is_file():
        return [on_disk(path)]
    return [
        File(file.name.removesuffix(REFUSED), file.size, partial(_refuse, file))
        if file.name.endswith(REFUSED)
        else file
        for file in folder_files(path)
        if file.name not in RESERVED
    ]


def digest_of(kept: Kept) -> str:
    digest = hashlib.sha256()
    for name in sorted(kept):
        digest.update(f"{name}\0{len(kept[name])}\0".encode())
        digest.update(kept[name])
    return digest.hexdigest()


def work_in(kept: Kept) -> str:
    """A digest with no names: browsers and Canvas rename a file that is sent again."""
    digests = sorted({hashlib.sha256(data).digest() for data in kept.values()})
    return hashlib.sha256(b"".join(digests)).hexdigest()


def as_kept(files: list[File], limits: Limits) -> Kept:
    """The files as any file system can hold them, within the limits."""
    kept: Kept = {}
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
            kept[name + REFUSED] = json.dumps(problem.reason).encode()
            if count > limits.archive_entries or total_mb > limits.archive_mb:
                break
    return kept


def unreserved(name: str) -> str:
    """A student's portable path, out of the way of what is put beside it in submitted/."""
    return f"_{name}" if name.partition("/")[0].casefold() in RESERVED else name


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
    parts[0] = unreserved(parts[0])
    *folders, file = ("/".join(parts[: depth + 1]).casefold() for depth in range(len(parts)))
    if taken & {file, f"{file}/", *folders}:
        return _storable(f"{len(taken)}-{parts[-1][-40:]}", taken)
    taken.update([file, *(f"{folder}/" for folder in folders)])
    return "/".join(parts)
