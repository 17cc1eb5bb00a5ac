"""A student, and where they stand in one lesson."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, NamedTuple

from autograder.course.files import portable_name
from autograder.judge.result import Result

Status = Literal["graded", "pending", "missing", "unreadable", "error"]


@dataclass(frozen=True)
class Student:
    """A student as enrolled in one lesson. Times are in UTC."""

    id: str
    name: str = ""
    email: str = ""
    participant: str = ""  # Moodle's number, which is different in every assignment
    submitted_at: datetime | None = None
    extended_until: datetime | None = None
    is_draft: bool = False
    worksheet_row: dict[str, str] = field(default_factory=dict)  # Moodle's, by header, in order

    def __str__(self) -> str:
        return f"{self.id} [{self.name}]" if self.name else self.id


def safe_id(text: str) -> str:
    """`text` as a student id: a folder name that is safe on any system and in nbgrader's globs."""
    visible = "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Cs"))
    cleaned = re.sub(r'[\x00-\x1f<>:"/\\|?*\[\]]', "_", unicodedata.normalize("NFC", visible))
    return portable_name(cleaned.encode()[:120].decode(errors="ignore").strip(" ."))


def provisional_id(participant: str) -> str:
    """The id of a Moodle participant until a worksheet gives a lasting one."""
    return f"participant-{participant}"


class Mark(NamedTuple):
    """One task in the gradebook."""

    name: str
    score: float | None  # None: nobody has given one
    max_score: float
    is_written: bool
    by_hand: bool
    needs_marking: bool
    comment: str
    is_stale: bool = False  # the answer has changed since a person marked it


@dataclass(frozen=True)
class Standing:
    student: Student
    marks: list[Mark]
    result: Result | None = None  # None: nothing was handed in
    flagged: bool = False
    days_late: int = 0
    percent_off: float = 0
    autograded_only: bool = False

    @property
    def status(self) -> Status:
        if self.result is None:
            return "missing"
        if self.result.status != "graded" and not self._is_settled_by_hand:
            return self.result.status
        waiting = any(mark.needs_marking for mark in self.marks)
        return "pending" if waiting and not self.autograded_only else "graded"

    @property
    def has_score(self) -> bool:
        return self.status in ("graded", "pending")

    @property
    def max_score(self) -> float:
        return round(sum(mark.max_score for mark in self.marks), 2)

    @property
    def earned(self) -> float:
        return round(sum(mark.score or 0 for mark in self.marks), 2)

    @property
    def penalty(self) -> float:
        return round(max(0, min(self.earned, self.max_score * self.percent_off / 100)), 2)

    @property
    def score(self) -> float | None:
        """The points so far, less any late penalty; "could not grade" is never a 0."""
        return round(self.earned - self.penalty, 2) if self.has_score else None

    def without_written(self) -> "Standing":
        marks = [mark for mark in self.marks if not mark.is_written]
        return replace(self, marks=marks, autograded_only=True)

    @property
    def _is_settled_by_hand(self) -> bool:
        return all(m.by_hand and not m.needs_marking for m in self.marks if not m.is_written)
