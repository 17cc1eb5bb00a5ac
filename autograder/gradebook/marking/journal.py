"""All that markers did in a lesson, with who and when. It is only ever added to."""

import getpass
import json
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec import Struct, convert, to_builtins

from autograder.course.rubric import Item
from autograder.gradebook.marks import Held
from autograder.gradebook.records import Records


class MarkChange(Struct, tag="mark"):
    before: Held
    after: Held
    shown: str  # the digest of the answer that counted
    text: str  # that answer, to show once another has taken its place


class FlagChange(Struct, tag="flags"):
    reasons: list[str]
    is_cleared: bool


class ItemChange(Struct, tag="item"):
    before: Item | None
    after: Item | None
    place: int


Change = MarkChange | FlagChange | ItemChange


class Line(NamedTuple):
    at: datetime
    marker: str
    student_id: str
    task: str
    change: Change


def login_name() -> str:
    """What a marker is called until they give a name."""
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have none
        return ""


class Journal:
    """The lines that one Journal adds share a number, and are undone together."""

    def __init__(self, records: Records, marker: str = "") -> None:
        self._database, self._lesson = records.database, records.lesson.id
        self.marker, self.at = marker, datetime.now(UTC).isoformat(timespec="seconds")
        self.number: int | None = None  # until a line is added

    def add(self, student_id: str, task: str, change: Change) -> None:
        if self.number is None:
            self.number = 1 + (self._database.one("SELECT max(rowid) FROM course_change")[0] or 0)
        body = json.dumps(to_builtins(change))
        self._database.execute(
            "INSERT INTO course_change VALUES (?, ?, ?, ?, ?, ?, ?)",
            [self._lesson, self.number, self.at, self.marker, student_id, task, body],
        )

    def of_save(self, number: int) -> list[Line]:
        return self._lines("number", number)

    def of_student(self, student_id: str) -> list[Line]:
        return self._lines("student_id", student_id)

    def _lines(self, column: str, value: object) -> list[Line]:
        rows = self._database.execute(
            "SELECT at, marker, student_id, task, body FROM course_change "
            f"WHERE lesson = ? AND {column} = ? ORDER BY rowid",
            [self._lesson, value],
        )
        return [
            Line(datetime.fromisoformat(at), marker, id, task, convert(json.loads(body), Change))
            for at, marker, id, task, body in rows
        ]
