"""A course: its settings, and where its folders are."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from autograder.course.errors import Refusal
from autograder.course.lesson import Lesson, load_lesson
from autograder.course.limits import Limits
from autograder.course.wording import RECORD, read_record
from autograder.kit.libraries import Libraries
from autograder.kit.text import Text

CONFIG = "course_config.py"


@dataclass(frozen=True)
class Deadline:
    due: datetime
    percent_per_day: float
    grace_minutes: float
    extensions: dict[str, datetime]  # by student id
    cutoff: datetime | None = None
    max_percent: float = 100
    best_counts: bool = False


@dataclass(frozen=True)
class TermRule:
    weights: dict[str, float] = field(default_factory=dict)  # by lesson
    best: int | None = None
    excused: dict[str, list[str]] = field(default_factory=dict)  # lessons, by student id

    def weight(self, lesson: str) -> float:
        return self.weights.get(lesson, 1)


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
    libraries: Libraries = ()
    allow_no_sandbox: bool = False
    group_size: int = 1
    term: TermRule = field(default_factory=TermRule)

    def require_lesson(self, lesson: str) -> None:
        if lesson not in self.lessons:
            raise Refusal(
                f"There is no lesson {lesson!r}; {CONFIG} lists {', '.join(self.lessons)}."
            )

    def released(self, lesson: str) -> Lesson:
        self.require_lesson(lesson)
        earlier = read_record(self.source(lesson) / RECORD)
        return replace(load_lesson(self.release(lesson)), earlier=earlier)

    def released_lessons(self) -> list[Lesson]:
        """Those that can be loaded: a lesson that is still being written stops no other."""
        lessons = []
        for name in self.lessons:
            with suppress(Refusal):
                lessons.append(self.released(name))
        return lessons

    def language_for(self, wanted: str) -> str:
        return wanted if wanted in self.languages else self.languages[0]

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
