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

    def read(self, limit_mb: float) -> bytes:
        if self.size > limit_mb * MB:
            raise Unreadable(_TOO_LARGE.format(name=self.name, limit=limit_mb))
        return self.load()


class Attempt(NamedTuple):
    student: str
    files: list[File]
    time: datetime | None = None  # in UTC; None where nothing says when
    lms: str = ""  # the system whose download held it; empty for files given by hand
