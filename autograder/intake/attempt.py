"""What a student handed in, before anything is known of what it holds."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from autograder.course.errors import Unreadable
from autograder.course.limits import MB
from autograder.kit.text import Text

_TOO_LARGE = Text(
    en="`{name}` is larger than the limit of {limit:g} MB.",
    he="הקובץ `{name}` גדול מהמותר, {limit:g} מגה-בייט.",
)


class File(NamedTuple):
    name: str  # a relative path with forward slashes, which cannot climb out of a folder
    size: int
    load: Callable[[], bytes]  # raises Unreadable if the file is not to be had
    saved: int = 0  # a zip's date as YYYYMMDDHHMM, in no known zone: it orders, and dates nothing

    def read(self, limit_mb: float) -> bytes:
        if self.size > limit_mb * MB:
            raise Unreadable(_TOO_LARGE.format(name=self.name, limit=limit_mb))
        return self.load()


class Attempt(NamedTuple):
    student: str
    files: list[File]
    time: datetime | None = None  # in UTC; None where nothing says when
    lms: str = ""  # the system whose download held it; empty for files given by hand
    partners: tuple[str, ...] = ()  # the rest of a group that hands in as one
    serial: int = 0  # the system's own order of one student's uploads, for where times do not tell
    address: str = ""  # what the system's feedback upload calls it, if not by its participant
    doubt: Text | None = None  # what the system says that a person must settle
    label: str = ""  # the name of the folder that held it, if that is more than the student's id

    @property
    def students(self) -> tuple[str, ...]:
        return (self.student, *self.partners)
