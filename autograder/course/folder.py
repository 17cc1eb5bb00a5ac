"""A course: its settings, and where its folders are."""

import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from autograder.course.errors import Refusal
from autograder.kit.text import Text

MB = 1024 * 1024


def loose_id(student_id: str) -> str:
    """People, spreadsheets and file systems lose an id's case and its leading zeros."""
    return student_id.casefold().lstrip("0")


@dataclass(frozen=True)
class Limits:
    notebook_mb: float = 50
    archive_mb: float = 200  # all of one student's files, unpacked
    archive_entries: int = 5000
    archive_depth: int = 3
    copies: int = 20  # of the lesson's notebook, in one submission
    notebook_cells: int = 5000
    code_mb: float = 1
    code_lines: int = 20_000
    call_seconds: float = 3
    exercise_seconds: float = 30
    wall_seconds: float = 300
    memory_mb: float = 1024
    scratch_mb: float = 64
    output_mb: float = 8  # all the results of one exercise
    value_items: int = 100_000


@dataclass(frozen=True)
class Deadline:
    due: datetime
    percent_per_day: float = 0
    grace_minutes: float = 0
    extensions: dict[str, datetime] = field(default_factory=dict)

    def due_for(self, student_id: str, extended_until: datetime | None) -> datetime:
        own = [date for id, date in self.extensions.items() if loose_id(id) == loose_id(student_id)]
        return max(filter(None, [self.due, *own, extended_until]))

    def days_late(self, submitted_at: datetime | None, due: datetime) -> int:
        if submitted_at is None or submitted_at <= due + timedelta(minutes=self.grace_minutes):
            return 0
        return math.ceil((submitted_at - due) / timedelta(days=1))


@dataclass(frozen=True)
class Course:
    root: Path
    id: str
    title: Text
    lessons: list[str]
    languages: list[str]
    zone: ZoneInfo
    deadlines: dict[str, Deadline]
    limits: Limits
    allow_no_sandbox: bool = False

    def require_lesson(self, lesson: str) -> None:
        if lesson not in self.lessons:
            known = ", ".join(self.lessons)
            raise Refusal(f"There is no lesson {lesson!r}; course_config.py lists {known}.")

    def source(self, lesson: str) -> Path:
        return self.root / "source" / lesson

    def checks(self, lesson: str) -> Path:
        return self.root / "solutions" / "checks" / lesson

    def release(self, lesson: str) -> Path:
        return self.root / "release" / lesson

    def folder(self, step: str, student_id: str, lesson: str) -> Path:
        """One of nbgrader's steps: "submitted", "autograded" or "feedback"."""
        return self.root / step / student_id / lesson

    def rubric(self, lesson: str, language: str) -> str:
        path = self.checks(lesson) / f"rubric.{language}.md"
        return path.read_text("utf-8-sig") if path.exists() else ""
