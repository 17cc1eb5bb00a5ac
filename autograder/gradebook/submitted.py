"""`submitted/`, which shows the attempt that counts where nbgrader looks for it.

nbgrader's `collect` and people write there too. A seal tells a folder that is as we left it.
"""

import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from autograder.course.files import write_if_changed
from autograder.course.folder import Course
from autograder.gradebook import shelf
from autograder.gradebook.ledger import Ledger
from autograder.gradebook.shelf import EXCHANGE_FILES, SEAL, Kept
from autograder.gradebook.standing import Counted
from autograder.gradebook.students import KnownIds
from autograder.intake.archive import on_disk
from autograder.intake.attempt import File

SUBMITTED = "submitted/"  # as the source of an import
REPLACED = ".replaced"


def submitted_students(course: Course, lesson: str) -> list[str]:
    folders = (course.root / "submitted").glob(f"*/{lesson}")
    return sorted(folder.parent.name for folder in folders if folder.is_dir())


def all_files(folder: Path) -> list[File]:
    """The student's, and those of nbgrader's exchange."""
    stamps = [on_disk(folder / name) for name in EXCHANGE_FILES if (folder / name).is_file()]
    return shelf.files_in(folder) + stamps


class Submitted:
    def __init__(self, ledger: Ledger) -> None:
        self._course, self._lesson = course, lesson = ledger.course, ledger.lesson
        self._contents: dict[str, str] = {}
        self.changed: dict[str, Path] = {}  # the folders that somebody else has written
        id_for = KnownIds(ledger.students)
        for name in submitted_students(course, lesson):
            folder, id = course.folder("submitted", name, lesson), id_for(name)
            # Where case is ignored, a student's folder keeps the spelling that it was made with.
            own = course.folder("submitted", id, lesson)
            id = id if own.exists() and own.samefile(folder) else name
            content = shelf.digest_of(shelf.as_kept(shelf.files_in(folder), course.limits))
            self._contents[id] = content
            stamp = _read(folder / shelf.TIMESTAMP)
            is_sealed = _read(folder / SEAL) in {_seal(each, content, stamp) for each in (id, name)}
            if not (is_sealed and ledger.holds(content)):
                self.changed[id] = folder

    def unknown(self, counted: dict[str, Counted]) -> list[str]:
        """Whose folder holds what the ledger has yet to see."""
        return [
            id
            for id, folder in self.changed.items()
            if (folder / SEAL).exists()
            or id not in counted
            or counted[id].content != self._contents[id]
        ]

    def has_files(self, id: str, content: str) -> bool:
        """Somebody may have cleared both folders away."""
        return self._contents.get(id) == content or shelf.holds(self._course, self._lesson, content)

    def show(self, id: str, content: str, exchange: dict[str, str]) -> None:
        folder = self._course.folder("submitted", id, self._lesson)
        ours = {name: text.encode() for name, text in exchange.items()}
        ours[SEAL] = _seal(id, content, ours.get(shelf.TIMESTAMP, b""))
        is_there = self._contents.get(id) == content
        if is_there and all(_read(folder / name) == ours.get(name, b"") for name in EXCHANGE_FILES):
            write_if_changed(folder / SEAL, ours[SEAL])
        elif self.has_files(id, content):
            place = shelf.place_of(self._course, self._lesson, content)
            source = place if shelf.holds(self._course, self._lesson, content) else folder
            incoming = shelf.write_beside(folder, _contents_of(source) | ours)
            self._clear(id)
            incoming.rename(folder)

    def remove_all_but(self, ids: set[str]) -> None:
        for id in self._contents.keys() - ids:
            for step in ("autograded", "feedback"):
                shutil.rmtree(self._course.folder(step, id, self._lesson), ignore_errors=True)
            self._clear(id)
            for step in ("autograded", "feedback", "submitted"):
                with suppress(OSError):  # it holds other lessons
                    (self._course.root / step / id).rmdir()

    def _clear(self, id: str) -> None:
        """A folder with anything that the shelf lacks, such as a file too large, is moved aside."""
        folder = self._course.folder("submitted", id, self._lesson)
        if not folder.exists():
            return
        place = shelf.place_of(self._course, self._lesson, self._contents.get(id, "none"))
        if _listing(folder) <= _listing(place):
            outgoing = folder.with_name(f".outgoing-{folder.name}")
            shutil.rmtree(outgoing, ignore_errors=True)
            shutil.rmtree(folder.rename(outgoing))
        else:
            (aside := folder.with_name(REPLACED) / folder.name).mkdir(parents=True, exist_ok=True)
            folder.rename(aside / datetime.now(UTC).strftime("%Y%m%d-%H%M%S-%f"))


def _seal(id: str, content: str, stamp: bytes) -> bytes:
    return shelf.digest_of({id: content.encode() + stamp}).encode()


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _paths(folder: Path) -> dict[str, Path]:
    """The student's own files."""
    paths = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    return {name: path for name, path in paths.items() if name not in shelf.RESERVED}


def _contents_of(folder: Path) -> Kept:
    """An older shelf may hold a name that is reserved."""
    return {shelf.unreserved(name): path.read_bytes() for name, path in _paths(folder).items()}


def _listing(folder: Path) -> set[tuple[str, int]]:
    return {(name, path.stat().st_size) for name, path in _paths(folder).items()}
